"""The times at which nobody could play, so that a long deadline can be put off by just that much."""

import logging
import math
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

import msgspec

from bot.runtime.tasks import RETRY_SECONDS
from storage import notes
from storage.database import Database, Reader
from storage.errors import StorageError

# After a crash the bot is taken to have been down since it last noted that it was running.
BEAT_SECONDS = 300
# Longer than any deadline that is put off, and short of the time for which a server's data is kept.
KEPT_SECONDS = 14 * 86_400
MOST_INTERVALS = 500
_NOTE, _PLUGINS_NOTE = "downtime", "plug-ins"

log = logging.getLogger(__name__)


class DowntimeInterval(NamedTuple):
    began: float
    ended: float
    # With None, every server's.
    server_id: int | None = None
    # The game that was missing. With None, every activity's.
    plugin: str | None = None


def length_since(moment: float, intervals: Iterable[DowntimeInterval]) -> float:
    """Returns the seconds of downtime after a moment. Overlaps count once."""
    seconds = 0.0
    for interval in sorted(intervals, key=lambda interval: interval.began):
        seconds += max(0, interval.ended - max(interval.began, moment))
        moment = max(moment, interval.ended)
    return seconds


async def recorded(database: Reader, server_id: int) -> list[DowntimeInterval]:
    """Returns the stored downtime that affected a server. An interval is kept for `KEPT_SECONDS`."""
    stored = await notes.read(database, _NOTE)
    intervals = msgspec.json.decode(stored, type=tuple[float, list[DowntimeInterval]])[1] if stored else []
    return [
        interval for interval in intervals if interval.server_id in (None, server_id) and not interval.plugin
    ]


class Downtime:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._intervals: list[DowntimeInterval] = []
        # For each game that has ever been loaded: since when it has been missing, if it is.
        self._missing_since: dict[str, float | None] = {}
        self._is_read = False
        self._noted_at = -math.inf

    async def read(self, plugins: Collection[str] = ()) -> None:
        """Loads the stored intervals, and adds the time since the last run, or since a game went missing."""
        if not self._is_read:
            if stored := await notes.read(self._database, _NOTE):
                running_at, self._intervals = msgspec.json.decode(
                    stored, type=tuple[float, list[DowntimeInterval]]
                )
                self.add(running_at)
            known = msgspec.json.decode(await notes.read(self._database, _PLUGINS_NOTE) or "{}")
            now = self._clock()
            self._intervals += [
                DowntimeInterval(known[key], now, plugin=key) for key in plugins if known.get(key)
            ]
            self._missing_since = {key: since or now for key, since in known.items()} | dict.fromkeys(plugins)
            self._is_read = True
            if not stored:
                await self.note_running()

    def add(self, began: float, server_id: int | None = None) -> None:
        """Records an interval that ends now."""
        if began < (now := self._clock()):
            self._intervals.append(DowntimeInterval(began, now, server_id))
            self._noted_at = -math.inf

    def since(self, moment: float, server_id: int, plugin: str | None = None) -> list[DowntimeInterval]:
        recent = (interval for interval in self._intervals if moment < interval.ended <= self._clock())
        return [
            each for each in recent if each.server_id in (None, server_id) and each.plugin in (None, plugin)
        ]

    async def note_running(self, *, at_once: bool = False) -> None:
        now = self._clock()
        if not self._is_read or (0 <= now - self._noted_at < BEAT_SECONDS and not at_once):
            return
        self._intervals = [interval for interval in self._intervals if interval.ended > now - KEPT_SECONDS][
            -MOST_INTERVALS:
        ]
        self._noted_at = now
        try:
            async with self._database.transaction() as transaction:
                await notes.write(transaction, _NOTE, msgspec.json.encode((now, self._intervals)).decode())
                await notes.write(
                    transaction, _PLUGINS_NOTE, msgspec.json.encode(self._missing_since).decode()
                )
        except StorageError as error:
            self._noted_at += RETRY_SECONDS - BEAT_SECONDS
            log.warning("%s A crash now would count as longer downtime than it was.", error)

    async def can_write(self) -> bool:
        try:
            async with self._database.transaction() as transaction:
                await notes.write(transaction, "last test of the disk", str(self._clock()))
        except StorageError:
            return False
        return True

    @property
    def next_beat(self) -> float:
        now = self._clock()
        return (
            due if now < (due := self._noted_at + BEAT_SECONDS) <= now + BEAT_SECONDS else now + BEAT_SECONDS
        )
