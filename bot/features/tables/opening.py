"""Opening a table, within the transaction of whatever asks for it."""

from contextlib import suppress

from msgspec.structs import replace

from bot.features.tables import lobby
from bot.features.tables.records import Stage
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Batch, NotLoaded
from bot.runtime.activity import P, Transition
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage import tables

MOST_OPEN_TABLES = 1000


async def add(
    batch: Batch, draft: AnyTable, transition: Transition[AnyTable, P], *args: P.args, **kwargs: P.kwargs
) -> AnyTable:
    if await tables.count_open(batch.transaction, draft.server_id) >= MOST_OPEN_TABLES:
        raise Refusal(
            tr("This server has {most} tables open, the most it can. Try again soon.", most=MOST_OPEN_TABLES)
        )
    table_id = await tables.add(batch.transaction, draft.server_id, draft.channel_id, draft.game_key)
    return await batch.add(lobby.lay_out(replace(draft, id=table_id)), transition, *args, **kwargs)


async def open_lobby(batch: Batch, draft: AnyTable, player: int) -> AnyTable:
    """Opens a lobby and seats the player, or joins the one that another's "Play again" has opened."""
    if (table := await _rematch_like(batch, draft)) and table.stage is Stage.LOBBY:
        return await batch.change(table, lobby.join, player)
    return await add(batch, draft, lobby.join, player)


async def open_alone(batch: Batch, draft: AnyTable, player: int) -> AnyTable:
    """Deals a game against computers. A second tap on "Play again" gets the game that the first dealt."""
    return await _rematch_like(batch, draft) or await add(batch, draft, lobby.start_alone, player)


async def _rematch_like(batch: Batch, draft: AnyTable) -> AnyTable | None:
    """Returns the newest open table in the draft's channel that is a rematch of the same table."""
    if draft.follows:
        for table_id in reversed(
            await tables.open_in_channel(batch.transaction, draft.server_id, draft.channel_id)
        ):
            if table_id < draft.follows:
                break
            with suppress(NotLoaded):
                table: AnyTable = await batch.get(Table, table_id)
                if table.follows == draft.follows:
                    return table
    return None
