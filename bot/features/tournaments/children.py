"""A tournament's changes to its own tables."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.features.tables.records import Ending
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Batch, Unreadable
from bot.runtime.activity import Transition, TransitionContext
from storage import activities as rows
from storage.activities import Key


async def change_tables(
    batch: Batch, table_ids: Sequence[int], transition: Transition[AnyTable, []]
) -> list[AnyTable | None]:
    """Applies a transition to each table. One that will not load gives None, and holds up no other."""
    changed: list[AnyTable | None] = []
    for table_id in table_ids:
        try:
            changed.append(await batch.change(await batch.get(Table, table_id), transition))
        except Unreadable:
            changed.append(None)
    return changed


def release(table: AnyTable, change: TransitionContext) -> AnyTable:
    """Unseals a table that its tournament is done with, and closes it if it is still open."""
    table = replace(table, terms=replace(table.terms, sealed=False))
    return table.ended(Ending.WITH_ITS_OCCASION) if table.is_open else table


async def release_all(batch: Batch, parent: Key) -> None:
    await change_tables(batch, [key.id for key in await rows.children(batch.transaction, parent)], release)
