"""What the process does for its host, connected or not: the daily backup, and the status file."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot import __version__
from bot.host import status
from bot.runtime import memory
from bot.runtime.pacer import Pacer
from storage.backups import Backups
from storage.errors import StorageError

BACKUP_CHECK_SECONDS = 3_600

log = logging.getLogger(__name__)


@dataclass
class Maintenance:
    backups: Backups
    pacer: Pacer
    is_connected: Callable[[], bool]
    failed_cogs: dict[str, str]
    _trouble: str | None = None

    async def run(self) -> None:
        """Keeps the status file and the backups current, until it is cancelled."""
        try:
            await asyncio.gather(self._keep_status(), self._keep_backups())
        finally:
            with suppress(OSError):
                status.file_of(self.backups.database).unlink()

    async def _keep_status(self) -> None:
        while True:
            is_connected, pacer = self.is_connected(), self.pacer
            found = status.Status(
                time.time(),
                is_connected,
                pacer.seconds_behind,
                pacer.is_overloaded,
                self._trouble,
                pacer.why_hands_are_light(),
                pacer.places.count_resting("upload"),
                self.failed_cogs,
                __version__,
                memory.used() // memory.MB,
                int(memory.limit / memory.MB) if math.isfinite(memory.limit) else 0,
            )
            # On a full disk the file goes stale, which is as good as saying so.
            with suppress(OSError):
                status.write(self.backups.database, found)
            await asyncio.sleep(status.EVERY_SECONDS if is_connected else 1)

    async def _keep_backups(self) -> None:
        while True:
            try:
                await asyncio.to_thread(self.backups.daily, time.time())
                self._trouble = None
            except (StorageError, OSError) as error:
                log.error("The daily backup failed. %s", error)
                self._trouble = str(error)
            await asyncio.sleep(BACKUP_CHECK_SECONDS)
