"""Runs every table: each change is read, decided and stored in one transaction, and only then told."""

import logging
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import ParamSpec

from bot.features.tables import deadlines, lobby, snapshots, stakes, timeouts
from bot.features.tables.batch import Batch, Transition
from bot.features.tables.journal import Change, Pace
from bot.features.tables.lobby import Wanted
from bot.features.tables.table import AnyTable, Stage
from bot.refusal import Refusal
from bot.runtime.pool import Pool
from bot.runtime.tasks import Chore, Chores
from storage import tables
from storage.database import Database
from storage.errors import StorageError

RETRY_SECONDS = 10
# Timers and the clock round differently, and an alarm must not ring just before its deadline.
_LATE_SECONDS = 0.001

P = ParamSpec("P")
log = logging.getLogger(__name__)


@dataclass
class Tables:
    database: Database
    pace: Pace
    clock: Callable[[], float]
    rng: Random
    chores: Chores
    thinker: Pool
    # Told of every change, once it is stored.
    listeners: list[Callable[[AnyTable], None]]
    # Nobody runs out of time while taps cannot reach the bot, or while their hand cannot reach them.
    reachable: Callable[[], bool] = lambda: True
    hand_is_stuck: Callable[[AnyTable, int], bool] = lambda table, seat: False

    async def get(self, table_id: int) -> AnyTable:
        try:
            return await snapshots.load(self.database, table_id)
        except snapshots.Unreadable as error:
            if await tables.is_published(self.database, table_id):
                log.warning("Table %s, which is over, will not load: %s", table_id, error)
                raise Refusal("That game is over, and I can no longer open it.") from error
            log.error("Table %s will not load, and is set aside: %s", table_id, error)
            return await self._set_aside(table_id)

    async def in_channel(self, server_id: int, channel_id: int) -> list[AnyTable]:
        ids = await tables.open_in_channel(self.database, server_id, channel_id)
        return [await self.get(table_id) for table_id in ids]

    async def open(self, wanted: Wanted, player: int) -> AnyTable:
        async with self.batch() as batch:
            if rematch := await batch.rematch(wanted):
                return await batch.change(rematch, lobby.join, player)
            return await batch.add(wanted, lobby.join, player)

    async def change(
        self, table_id: int, transition: Transition[P], *args: P.args, **kwargs: P.kwargs
    ) -> AnyTable:
        """Applies a transition to the table as it now stands. A `Refusal` from it changes nothing."""
        async with self.batch() as batch:
            return await batch.change(table_id, transition, *args, **kwargs)

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[Batch]:
        async with self.database.transaction() as transaction:
            batch = Batch(transaction, lambda: Change(self.clock(), self.rng, self.pace))
            yield batch
        for table in batch.changed:
            self._tell(table)

    def set_alarm(self, key: Hashable, due: float | None, chore: Callable[[], Chore]) -> None:
        if due is None:
            self.chores.cancel_alarm(key)
        else:
            self.chores.set_alarm(key, due - self.clock() + _LATE_SECONDS, chore)

    async def resume(self) -> None:
        """After downtime: takes up every table that is open, or whose end has not been shown."""
        for table_id in await tables.unpublished(self.database):
            await self._take_up(table_id)

    async def _take_up(self, table_id: int) -> None:
        async with self._guarding(table_id, retry=self._take_up):
            await self.get(table_id)
            self._tell(await self.change(table_id, deadlines.give_fresh_time))

    def _tell(self, table: AnyTable) -> AnyTable:
        self._set_alarm(table)
        for listener in self.listeners:
            listener(table)
        return table

    def _set_alarm(self, table: AnyTable) -> None:
        self.set_alarm(table.id, deadlines.next_due(table), partial(self._ring, table.id))

    @asynccontextmanager
    async def _guarding(self, table_id: int, retry: Callable[[int], Chore]) -> AsyncIterator[None]:
        """Work that nobody asked for has nobody to fail to, and must not leave its table stalled."""
        try:
            try:
                yield
            except StorageError:
                raise
            except Exception:
                log.exception("Table %s cannot go on, and is set aside", table_id)
                await self._set_aside(table_id)
        except StorageError as error:
            log.error("%s Table %s waits, and tries again in %s s.", error, table_id, RETRY_SECONDS)
            self.chores.set_alarm(table_id, RETRY_SECONDS, partial(retry, table_id))

    async def _ring(self, table_id: int) -> None:
        async with self._guarding(table_id, retry=self._ring):
            await self._meet_deadline(await self.get(table_id))

    async def _meet_deadline(self, table: AnyTable) -> None:
        turn = timeouts.overdue(table, self.clock())
        waits_on_people = not turn.automatic if turn else table.stage is Stage.LOBBY
        if waits_on_people and not self.reachable():
            after = await self.change(table.id, deadlines.give_fresh_time)
        elif waits_on_people and turn and self.hand_is_stuck(table, turn.seat):
            after = await self.change(table.id, deadlines.restart_turn, turn.seat)
        elif turn:
            move, mover = await timeouts.decide(table, turn, self.rng, self.thinker)
            after = await self.change(table.id, timeouts.move_for, turn, move, mover)
        else:
            after = await self.change(table.id, timeouts.pass_time)
        # If the clock was put back, nothing was due yet, and no change has set the next alarm.
        self._set_alarm(after)

    async def _set_aside(self, table_id: int) -> AnyTable:
        async with self.database.transaction() as transaction:
            await tables.set_aside(transaction, table_id)
            table = await snapshots.load(transaction, table_id)
            await stakes.Escrow(transaction, table, self.clock()).refund()
        return self._tell(table)
