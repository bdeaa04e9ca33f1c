"""A channel has only so many edits, so a game that begins beside another moves to a thread."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.features.tables.table import AnyTable, Stage
from bot.runtime.activities import Activities
from bot.runtime.activity import TransitionContext
from bot.runtime.ports import DiscordPort, Undelivered
from storage import tables
from storage.database import Reader

PATIENCE_SECONDS = 8

log = logging.getLogger(__name__)


@dataclass
class Threads:
    discord_port: DiscordPort
    name: Callable[[AnyTable], str]
    # By table, until the move is stored. A full disk must not mean a new thread at every try.
    _opened: dict[int, int | None] = field(default_factory=dict)

    async def is_wanted(self, database: Reader, before: AnyTable | None, after: AnyTable) -> bool:
        begins = before is not None and before.stage is Stage.LOBBY and after.stage is Stage.PLAYING
        if not (begins and self.discord_port.may_open_thread(after.channel_id)):
            return False
        return await tables.is_being_played_in(database, after.server_id, after.channel_id)

    async def move(self, activities: Activities, table: AnyTable) -> None:
        if table.id not in self._opened:
            self._opened[table.id] = None
            with suppress(TimeoutError):
                # Shielded, since a request that is waiting out a rate limit must not be cancelled.
                self._opened[table.id] = await asyncio.wait_for(
                    asyncio.shield(self._open(table)), PATIENCE_SECONDS
                )
        await activities.change(table, _moved, self._opened[table.id])
        del self._opened[table.id]

    async def _open(self, table: AnyTable) -> int | None:
        where = table.channel_id, self.name(table)
        try:
            return self.discord_port.find_thread(*where) or await self.discord_port.open_thread(*where)
        except Undelivered as error:
            log.info("%s shares its channel: %s", table.key, error)
            return None


def _moved(table: AnyTable, change: TransitionContext, thread_id: int | None) -> AnyTable:
    if thread_id and table.awaits_thread:
        table = table.moved(thread_id, parent_channel_id=table.channel_id)
    return replace(table, awaits_thread=False)
