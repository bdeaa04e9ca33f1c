"""Runs club nights: what people ask of one, and what happens when its tables end or its time is up."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from bot.features.tables import leaving
from bot.features.tables.batch import Batch
from bot.features.tables.service import RETRY_SECONDS, Tables
from bot.features.tables.table import AnyTable, Stage
from bot.features.tournaments import club_tables, preparing, rounds, sign_up
from bot.features.tournaments.night import Night, Phase
from bot.features.tournaments.standings_message import NightDisplay, NightShowing
from bot.refusal import Refusal
from bot.runtime.pacer import Pacer
from bot.runtime.ports import Courier
from bot.screen import Screen
from storage import nights
from storage.errors import StorageError

SIGN_UP_SECONDS = 12 * 3600

log = logging.getLogger(__name__)


@dataclass
class Nights:
    """Shares the tables' database, clock, pace, random source and chores."""

    tables: Tables
    courier: Courier
    screen: Callable[[NightShowing], Screen]
    pacer: Pacer = field(default_factory=Pacer)
    _displays: dict[int, NightDisplay] = field(default_factory=dict)
    # A change can wait on Discord for threads, which a transaction must not.
    _locks: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def get(self, night_id: int) -> Night:
        try:
            return msgspec.json.decode(
                await nights.snapshot(self.tables.database, night_id) or "", type=Night
            )
        except msgspec.DecodeError as error:
            raise Refusal("That club night can no longer be opened.") from error

    def display(self, night: Night) -> NightDisplay:
        if night.id not in self._displays:
            self._displays[night.id] = NightDisplay(
                night, self.tables, self.courier, self.pacer, self.screen, self._forget
            )
        return self._displays[night.id]

    async def open(self, night: Night) -> Night:
        sign_up.check(night)
        if (night.turn_seconds or self.tables.pace.turn_seconds) > rounds.LONGEST_TURN_SECONDS:
            night = replace(night, turn_seconds=rounds.LONGEST_TURN_SECONDS)
        async with self.tables.batch() as batch:
            if channel_id := await nights.open_channel(batch.transaction, night.server_id):
                raise Refusal(
                    f"This server already has a club night, in <#{channel_id}>. `/club standings` shows it."
                )
            night_id = await nights.add(batch.transaction, night.server_id)
            night = await self._save(
                batch, self._timed(sign_up.join(replace(night, id=night_id), night.organiser))
            )
        return self._tell(night)

    async def join(self, night_id: int, player: int) -> Night:
        async with self._holding(night_id) as night:
            return await self._come_or_go(night, sign_up.join(night, player), player, leaving.come_back)

    async def leave(self, night_id: int, player: int) -> Night:
        async with self._holding(night_id) as night:
            return await self._come_or_go(night, sign_up.leave(night, player), player, leaving.leave)

    async def forget(self, player: int) -> None:
        """After a player's data is deleted: they drop out, and their name goes from the message."""
        for display in list(self._displays.values()):
            if player in display.night.everyone:
                with suppress(Refusal):
                    await self.leave(display.night.id, player)
                display.message.refresh()

    async def start(self, night_id: int) -> Night:
        """Begins the first round, or cuts a break short."""
        async with self._holding(night_id) as night:
            sign_up.must_be_open(night)
            if night.phase is Phase.ROUND:
                raise Refusal(
                    "A round is being played. The next begins by itself once every table has finished."
                )
            return await self._begin_round(sign_up.close(night) if night.phase is Phase.SIGN_UP else night)

    async def end(self, night_id: int) -> Night:
        async with self._holding(night_id) as night:
            sign_up.must_be_open(night)
            return await self._change(night, rounds.finish)

    async def resume(self) -> None:
        """After downtime, which costs a night none of its time."""
        for night_id in await nights.unpublished(self.tables.database):
            await self._take_up(night_id)

    async def _take_up(self, night_id: int) -> None:
        try:
            await self._give_fresh_time(night_id)
        except StorageError as error:
            log.error("Club night %s tries again in %s s: %s", night_id, RETRY_SECONDS, error)
            self.tables.chores.set_alarm(
                ("resume", night_id), RETRY_SECONDS, partial(self._take_up, night_id)
            )

    async def _give_fresh_time(self, night_id: int) -> None:
        try:
            async with self._holding(night_id) as night:
                await self._store(self._timed(night))
        except Refusal as error:
            log.error("Club night %s will not load, and is put away: %s", night_id, error.__cause__)
            async with self.tables.database.transaction() as transaction:
                await nights.put_away(transaction, night_id)
        else:
            self.tables.chores.begin(self._ring(night_id))

    def notice(self, table: AnyTable) -> None:
        """Hears of every change to every table. One that was set aside no longer knows its night."""
        if table.stage is Stage.ENDED:
            for night in (display.night for display in self._displays.values()):
                if night.phase is Phase.ROUND and table.id in night.rounds[-1].table_ids:
                    self.tables.chores.begin(self._ring(night.id))

    async def _ring(self, night_id: int) -> None:
        """A night that cannot go on now is tried again, and its organiser can always end it."""
        try:
            async with self._holding(night_id) as night:
                await self._move_on(night)
        except Exception as error:
            is_bug = not isinstance(error, StorageError | Refusal)
            log.error(
                "Club night %s tries again in %s s: %s", night_id, RETRY_SECONDS, error, exc_info=is_bug
            )
            self.tables.chores.set_alarm(("retry", night_id), RETRY_SECONDS, partial(self._ring, night_id))

    async def _move_on(self, night: Night) -> None:
        is_due = night.due is not None and night.due <= self.tables.clock()
        if is_due and not self.tables.reachable():
            await self._store(replace(night, due=self.tables.clock() + RETRY_SECONDS))
        elif night.phase is Phase.ROUND:
            await self._watch_round(night, is_due)
        elif is_due and night.phase is Phase.BREAK:
            await self._begin_round(night)
        elif is_due:
            await self._change(night, rounds.finish)
        elif night.phase is not Phase.OVER:
            self._tell(night)

    async def _watch_round(self, night: Night, is_due: bool) -> None:
        table_ids = night.rounds[-1].table_ids
        playing = [table_id for table_id in table_ids if await self._is_playing(table_id)]
        self.display(night).finished = frozenset(table_ids).difference(playing)
        if not playing:
            await self._change(night, rounds.score)
        elif is_due:
            for table_id in playing:
                await self.tables.change(table_id, club_tables.hurry)
            await self._store(replace(night, due=None))
        else:
            self._tell(night)

    async def _is_playing(self, table_id: int) -> bool:
        try:
            return (await self.tables.get(table_id)).stage is not Stage.ENDED
        except Refusal:
            return False

    async def _begin_round(self, night: Night) -> Night:
        rng = Random(self.tables.rng.getrandbits(256))
        night = await preparing.seating(self.tables.database, night, rng)
        if not night.people:
            return await self._change(night, rounds.finish)
        night = await preparing.threads(self.courier, night)
        deals, comparison = await preparing.deals(night, rng)
        return await self._change(night, lambda batch, ready: rounds.begin(batch, ready, deals, comparison))

    async def _come_or_go(self, old: Night, new: Night, player: int, at_table: leaving.SeatChange) -> Night:
        if (number := old.table_of(player)) is None:
            return await self._store(new)
        try:
            await self.tables.change(old.rounds[-1].table_ids[number], at_table, player)
        except Refusal:
            # Their table has finished, or they are sitting elsewhere. After the last hand, places stand.
            if old.is_last_round:
                return old
            return await self._store(sign_up.take_their_word(new, player, taken=True))
        return await self._store(sign_up.take_their_word(new, player, taken=False))

    async def _change(self, night: Night, transition: Callable[[Batch, Night], Awaitable[Night]]) -> Night:
        """Into another phase."""
        async with self.tables.batch() as batch:
            changed = await self._save(batch, self._timed(await transition(batch, night)))
        if changed.phase is not Phase.ROUND and changed.scored_rounds:
            self.display(changed).message.buried = True
        return self._tell(changed)

    async def _store(self, night: Night) -> Night:
        async with self.tables.batch() as batch:
            await self._save(batch, night)
        return self._tell(night)

    async def _save(self, batch: Batch, night: Night) -> Night:
        snapshot = msgspec.json.encode(night).decode()
        await nights.save(batch.transaction, night.id, snapshot, is_open=night.phase is not Phase.OVER)
        return night

    def _timed(self, night: Night) -> Night:
        seconds = {
            Phase.SIGN_UP: SIGN_UP_SECONDS,
            Phase.ROUND: rounds.SECONDS_A_HAND * night.hands,
            Phase.BREAK: rounds.BREAK_PAUSES * self.tables.pace.pause_seconds,
        }.get(night.phase)
        return replace(night, due=None if seconds is None else self.tables.clock() + seconds)

    def _tell(self, night: Night) -> Night:
        display = self.display(night)
        display.night = night
        display.message.refresh()
        self.tables.set_alarm(("night", night.id), night.due, partial(self._ring, night.id))
        return night

    def _forget(self, night_id: int) -> bool:
        return self._displays.pop(night_id, None) is not None

    @asynccontextmanager
    async def _holding(self, night_id: int) -> AsyncIterator[Night]:
        async with self._locks.setdefault(night_id, asyncio.Lock()):
            yield await self.get(night_id)
