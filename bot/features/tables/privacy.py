"""The export of a person's games, and their leaving of every table when their data is deleted."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.features.personal_data import PersonalData
from bot.features.tables import leaving
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Activities, Batch, NotLoaded
from bot.runtime.displays import Displays
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage import export, tables
from storage.activities import Key
from storage.players import Player


@asynccontextmanager
async def _leave_tables(activities: Activities, displays: Displays, player: Player) -> AsyncIterator[None]:
    """Takes the player from each table as "Leave" would, and afterwards removes their hands' messages."""
    assert player.user_id
    seats = await tables.seats_of_user(activities.database, player.user_id)
    own: list[AnyTable] = []
    for table_id in (table_id for table_id, seated in seats if seated == player.id):
        try:
            own.append(await activities.get(Table, table_id))
        except NotLoaded:
            # Nobody can leave a game whose rules are missing, so it closes and its chips go back.
            await activities.quarantine(Key(Table.kind, table_id))
        except Refusal:
            continue
    async with displays.forgetting(player.id, own):
        for table in own:
            with suppress(Refusal):
                await activities.change(table, leaving.leave, player.id)
        yield


async def _must_have_no_seat(batch: Batch, player: Player) -> None:
    places = partial(tables.channels_where_present, batch.transaction, player.id)
    if await places(is_live=True) or await places(is_live=False):
        raise Refusal(tr("You have just sat down at a table, so nothing was deleted. Please try again."))


TABLE_DATA = PersonalData(
    export=export.exporters("chips_in_play", "practice_results", "seats", "tables", "moves"),
    forget=_must_have_no_seat,
    around_forgetting=_leave_tables,
    order=10,
)
