"""Changes to tables within one transaction: each is read, decided, settled and stored."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec

from msgspec.structs import replace

from bot.features.tables import lobby, results, snapshots, stakes
from bot.features.tables.journal import Change
from bot.features.tables.lobby import Wanted
from bot.features.tables.table import AnyTable, Stage
from bot.refusal import Refusal
from storage import tables
from storage.database import Transaction

MOST_OPEN_TABLES = 1000

P = ParamSpec("P")
Transition = Callable[Concatenate[AnyTable, Change, P], AnyTable]


@dataclass
class Batch:
    transaction: Transaction
    new_change: Callable[[], Change]
    # To be told of, once the transaction has been committed.
    changed: list[AnyTable] = field(default_factory=list)

    async def add(
        self, wanted: Wanted, transition: Transition[P], *args: P.args, **kwargs: P.kwargs
    ) -> AnyTable:
        if await tables.count_open(self.transaction, wanted.server_id) >= MOST_OPEN_TABLES:
            raise Refusal(
                f"This server has {MOST_OPEN_TABLES:,} tables open, the most it can. Try again soon."
            )
        table_id = await tables.add(self.transaction, wanted.server_id, wanted.channel_id, wanted.game_key)
        change = self.new_change()
        return await self._store(
            None, transition(lobby.lay_out(table_id, wanted), change, *args, **kwargs), change
        )

    async def change(
        self, table_id: int, transition: Transition[P], *args: P.args, **kwargs: P.kwargs
    ) -> AnyTable:
        before = await snapshots.load(self.transaction, table_id)
        change, draft = self.new_change(), replace(before, version=before.version + 1)
        table = transition(draft, change, *args, **kwargs)
        return before if table == draft else await self._store(before, table, change)

    async def rematch(self, wanted: Wanted) -> int | None:
        """The lobby that someone else's "Play again" has already opened."""
        if wanted.follows:
            for table_id in await tables.open_in_channel(
                self.transaction, wanted.server_id, wanted.channel_id
            ):
                table = await snapshots.load(self.transaction, table_id)
                if table.follows == wanted.follows and table.stage is Stage.LOBBY:
                    return table.id
        return None

    async def _store(self, before: AnyTable | None, table: AnyTable, change: Change) -> AnyTable:
        table = await stakes.settle(self.transaction, before, table, change)
        table = await results.record(self.transaction, table, change)
        await snapshots.save(self.transaction, before, table, change)
        self.changed.append(table)
        return table
