"""Which hands may be reviewed, and reading them from the journal."""

import asyncio
from collections.abc import Iterable

import msgspec

from bot.features.servers import settings as server_settings
from bot.features.tables.effects import Mover, StoredEntry, standing_entries
from bot.features.tables.table import AnyTable, Table
from bot.games.euchre.review.record import HAND_ENDED, DealRecord, Made, finished_deals
from bot.runtime.activities import Activities, Unreadable
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal
from storage import daily, journal, players, tables
from storage.activities import Key
from storage.database import Reader
from storage.players import Player

GAME = "euchre"
NOT_YOURS = Phrase("You have no seat in that game, so you cannot review it in a DM.")
UNREADABLE = Phrase("That game was stored in a way that this version cannot replay, so it has no review.")


async def reviewable(
    activities: Activities, table_id: int, server_id: int
) -> tuple[AnyTable, list[DealRecord]]:
    """Returns a table and its finished deals, or refuses if they may not be shown face up."""
    row = await tables.get(activities.database, table_id)
    if row is None or row.server_id != server_id or row.game != GAME:
        raise Refusal(tr("This server has no such game of Euchre."))
    if row.status == "open":
        raise Refusal(tr("That game is still being played. You can review it once it is over."))
    if row.status == "set_aside":
        raise Refusal(UNREADABLE)
    table, deals = await _read(activities, table_id)
    if table.terms.sealed:
        raise Refusal(
            tr("Other tables are still playing those deals. You can review them once the round is over.")
        )
    if not deals:
        raise Refusal(tr("No hand was finished in that game, so there is nothing to review."))
    return table, deals


async def is_still_played(activities: Activities, table: AnyTable) -> bool:
    """Whether the table had a daily deal that someone can still begin or finish."""
    if table.terms.deals is None:
        return False
    database, day = activities.database, table.terms.deals.day
    today = (await server_settings.load(database, table.server_id)).day(activities.clock())
    return today <= day or bool(await daily.open_tables(database, table.server_id, day))


async def latest_table(database: Reader, player_ids: Iterable[int]) -> int | None:
    """Finds the latest closed table with a finished hand for any of one person's players (one a server)."""
    found = [await journal.latest_closed_table(database, each, GAME, HAND_ENDED) for each in player_ids]
    return max(filter(None, found))[1] if any(found) else None


async def own_player(database: Reader, table_id: int, user_id: int) -> Player:
    """Finds the user's player on the table's server, for a review in a DM."""
    row = await tables.get(database, table_id)
    if player := row and await players.find(database, row.server_id, user_id):
        return player
    raise Refusal(NOT_YOURS)


async def _read(activities: Activities, table_id: int) -> tuple[AnyTable, list[DealRecord]]:
    database = activities.database
    try:
        # Not through `get`, which would set aside a table that does not load: a review only reads.
        table = await activities.load(database, Key(Table.kind, table_id))
        return table, await asyncio.to_thread(deals_in, await journal.entries(database, table_id))
    except (Unreadable, msgspec.DecodeError):
        raise Refusal(UNREADABLE) from None


def deals_in(entries: Iterable[str]) -> list[DealRecord]:
    return finished_deals((_made(entry), entry.events) for entry in standing_entries(entries))


def _made(entry: StoredEntry) -> Made | None:
    if entry.seat is None or entry.move is None:
        return None
    return Made(entry.seat, entry.move, entry.player if entry.mover == Mover.PERSON else None)
