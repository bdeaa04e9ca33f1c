"""Runs every table: each change is read, decided and stored in one transaction, and only then told."""

import logging
from collections.abc import Callable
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
    # Whether people's taps can reach the bot. While they cannot, nobody runs out of time.
    reachable: Callable[[], bool] = lambda: True

    async def get(self, table_id: int) -> AnyTable:
        try:
            return await snapshots.load(self.database, table_id)
        except snapshots.Unreadable as error:
            log.error("Table %s will not load, and is set aside: %s", table_id, error)
            return await self._set_aside(table_id)

    async def in_channel(self, server_id: int, channel_id: int) -> list[AnyTable]:
        ids = await tables.open_in_channel(self.database, server_id, channel_id)
        return [await self.get(table_id) for table_id in ids]

    async def open(self, wanted: Wanted, host: int) -> AnyTable:
        async with self.database.transaction() as transaction:
            table = await self._add(transaction, wanted, host)
        return self._tell(table)

    async def play_again(self, old: AnyTable, player: int) -> AnyTable:
        """Opens a lobby with an ended table's rules and seats, or joins the one that someone just did."""
        async with self.database.transaction() as transaction:
            for table_id in await tables.open_in_channel(transaction, old.server_id, old.channel_id):
                table = await snapshots.load(transaction, table_id)
                if table.follows == old.id and table.stage is Stage.LOBBY:
                    table = await self._store(transaction, table, lobby.join, player)
                    break
            else:
                table = await self._add(transaction, Wanted.again(old), player)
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
        """Takes up every table that was open, or whose end was not yet shown, when the bot stopped."""
        for table_id in await tables.unpublished(self.database):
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

    async def _ring(self, table_id: int) -> None:
        try:
            try:
                await self._meet_deadline(await self.get(table_id))
            except StorageError:
                raise
            except Exception:
                log.exception("Table %s cannot go on, and is set aside", table_id)
                await self._set_aside(table_id)
        except StorageError as error:
            log.error("%s Table %s waits, and tries again in %s s.", error, table_id, RETRY_SECONDS)
            self.chores.set_alarm(table_id, RETRY_SECONDS, partial(self._ring, table_id))

    async def _meet_deadline(self, table: AnyTable) -> None:
        turn = timeouts.overdue(table, self.clock())
        if turn is None:
            after = await self.change(table.id, timeouts.pass_time)
        elif turn.automatic or self.reachable():
            move, mover = await timeouts.decide(table, turn, self.rng, self.thinker)
            after = await self.change(table.id, timeouts.move_for, turn, move, mover)
        else:
            after = await self.change(table.id, deadlines.give_fresh_time)
        # If the clock was put back, nothing was due yet, and no change has set the next alarm.
        self._set_alarm(after)

    async def _set_aside(self, table_id: int) -> AnyTable:
        async with self.database.transaction() as transaction:
            await tables.set_aside(transaction, table_id)
            table = await snapshots.load(transaction, table_id)
            await stakes.Escrow(transaction, table, self.clock()).refund()
        return self._tell(table)


async def _commit(
    transaction: Transaction, before: AnyTable | None, table: AnyTable, change: Change
) -> AnyTable:
    table = await stakes.settle(transaction, before, table, change)
    table = await results.record(transaction, table, change)
    await snapshots.save(transaction, before, table, change)
    return table
