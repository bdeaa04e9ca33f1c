"""Runs every table: each change is read, decided and stored in one transaction, and only then told."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Concatenate, ParamSpec

from msgspec.structs import replace

from bot.games.interface import Refusal
from bot.tables import deadlines, lobby, results, snapshots, stakes, timeouts
from bot.tables.change import Change, Pace
from bot.tables.chores import Chores
from bot.tables.lobby import Wanted
from bot.tables.table import AnyTable, Stage
from bot.tables.thinking import Thinker
from storage import tables
from storage.database import Database, Transaction
from storage.errors import StorageError

MOST_OPEN_TABLES = 1000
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
    thinker: Thinker
    on_change: Callable[[AnyTable], None]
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
        """For "Play again", joins the lobby that someone else has just opened, if there is one."""
        async with self.database.transaction() as transaction:
            if rematch := await _rematch(transaction, wanted):
                table = await self._store(transaction, rematch, lobby.join, player)
            else:
                table = await self._add(transaction, wanted, player)
        return self._tell(table)

    async def change(
        self,
        table_id: int,
        transition: Callable[Concatenate[AnyTable, Change, P], AnyTable],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> AnyTable:
        """Applies a transition to the table as it now stands. A `Refusal` from it changes nothing."""
        async with self.database.transaction() as transaction:
            before = await snapshots.load(transaction, table_id)
            table = await self._store(transaction, before, transition, *args, **kwargs)
        return table if table is before else self._tell(table)

    async def resume(self) -> None:
        """After downtime: takes up every table that is open, or whose end has not been shown."""
        for table_id in await tables.unpublished(self.database):
            async with self._guarding(table_id):
                await self.get(table_id)
                self._tell(await self.change(table_id, deadlines.give_fresh_time))

    async def _add(self, transaction: Transaction, wanted: Wanted, host: int) -> AnyTable:
        if await tables.count_open(transaction, wanted.server_id) >= MOST_OPEN_TABLES:
            raise Refusal(
                f"This server has {MOST_OPEN_TABLES:,} tables open, the most it can. Try again soon."
            )
        table_id = await tables.add(transaction, wanted.server_id, wanted.channel_id, wanted.game_key)
        change = self._new_change()
        return await _commit(
            transaction, None, lobby.join(lobby.lay_out(table_id, wanted), change, host), change
        )

    async def _store(
        self,
        transaction: Transaction,
        before: AnyTable,
        transition: Callable[Concatenate[AnyTable, Change, P], AnyTable],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> AnyTable:
        change, draft = self._new_change(), replace(before, version=before.version + 1)
        table = transition(draft, change, *args, **kwargs)
        return before if table == draft else await _commit(transaction, before, table, change)

    def _new_change(self) -> Change:
        return Change(self.clock(), self.rng, self.pace)

    def _tell(self, table: AnyTable) -> AnyTable:
        self._set_alarm(table)
        self.on_change(table)
        return table

    def _set_alarm(self, table: AnyTable) -> None:
        if (due := deadlines.next_due(table)) is None:
            self.chores.cancel_alarm(table.id)
        else:
            self.chores.set_alarm(table.id, due - self.clock() + _LATE_SECONDS, partial(self._ring, table.id))

    @asynccontextmanager
    async def _guarding(self, table_id: int) -> AsyncIterator[None]:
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
            self.chores.set_alarm(table_id, RETRY_SECONDS, partial(self._ring, table_id))

    async def _ring(self, table_id: int) -> None:
        async with self._guarding(table_id):
            await self._meet_deadline(await self.get(table_id))

    async def _meet_deadline(self, table: AnyTable) -> None:
        turn = timeouts.overdue(table, self.clock())
        waits_on_people = not turn.automatic if turn else table.stage is Stage.LOBBY
        if waits_on_people and (not self.reachable() or (turn and self.hand_is_stuck(table, turn.seat))):
            after = await self.change(table.id, deadlines.give_fresh_time)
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


async def _rematch(transaction: Transaction, wanted: Wanted) -> AnyTable | None:
    if wanted.follows:
        for table_id in await tables.open_in_channel(transaction, wanted.server_id, wanted.channel_id):
            table = await snapshots.load(transaction, table_id)
            if table.follows == wanted.follows and table.stage is Stage.LOBBY:
                return table
    return None


async def _commit(
    transaction: Transaction, before: AnyTable | None, table: AnyTable, change: Change
) -> AnyTable:
    table = await stakes.settle(transaction, before, table, change)
    table = await results.record(transaction, table, change)
    await snapshots.save(transaction, before, table, change)
    return table
