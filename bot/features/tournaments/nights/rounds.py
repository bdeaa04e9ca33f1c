"""Changes to a night and its tables together, each in one transaction."""

from collections.abc import Sequence

import msgspec

from bot.features.tables import leaving, opening
from bot.features.tables.effects import Mover
from bot.features.tables.records import Seat
from bot.features.tables.table import Table
from bot.features.tournaments.children import change_tables, release
from bot.features.tournaments.nights import club_tables, phases, sign_up
from bot.features.tournaments.nights.night import COMPUTER, Night, Points, Round
from bot.games.euchre.deal import Deal
from bot.runtime.activities import Batch
from bot.values.refusal import Refusal
from storage import journal, tables


class _Move(msgspec.Struct):
    player: int | None = None
    mover: Mover | None = None


async def begin(batch: Batch, night: Night, deals: Sequence[Deal], comparison: Points | None) -> None:
    """Seats the first round of the night's plan. With no `deals`, each table shuffles its own."""
    table_ids = []
    for number, four in enumerate(night.plan[0]):
        seats = tuple([await _seat(batch, player) for player in four])
        table = await opening.add(batch, club_tables.draft(night, number, seats), club_tables.begin, deals)
        table_ids.append(table.id)
    await batch.change(
        night, phases.begin_round, Round(night.plan[0], tuple(table_ids), comparison=comparison)
    )


async def end(batch: Batch, night: Night) -> None:
    night = await batch.get(Night, night.id)
    sign_up.must_be_open(night)
    await change_tables(batch, night.table_ids, release)
    await batch.change(night, phases.end)


async def score(batch: Batch, night: Night) -> None:
    played, movers = await change_tables(batch, night.table_ids, release), set()
    # Only someone who is away can have been absent, so most journals need not be read.
    for table in (each for each in played if each and any(seat.away for seat in each.seats)):
        for text in await journal.entries(batch.transaction, table.id):
            entry = msgspec.json.decode(text, type=_Move)
            if entry.player and entry.mover is Mover.PERSON:
                movers.add(entry.player)
    await batch.change(night, phases.score_round, played, movers)


async def come_or_go(batch: Batch, night: Night, player: int, *, joins: bool) -> Night:
    in_night = sign_up.join if joins else sign_up.leave
    at_table: leaving.SeatChange = leaving.come_back if joins else leaving.leave
    night = await batch.get(Night, night.id)
    if (number := night.table_of(player)) is None:
        return await batch.change(night, lambda night, _: in_night(night, player))
    # Tried first, so that a refusal leaves their table alone.
    in_night(night, player)
    try:
        await batch.change(await batch.get(Table, night.table_ids[number]), at_table, player)
        taken = False
    except Refusal:
        # Their table has finished, or they are sitting elsewhere. After the last hand, places stand.
        if night.is_last_round:
            return night
        taken = True
    return await batch.change(
        night, lambda night, _: sign_up.take_their_word(in_night(night, player), player, taken=taken)
    )


async def _seat(batch: Batch, player: int) -> Seat:
    """Returns a player's seat, which the computer keeps if they are still at another live table."""
    if player == COMPUTER:
        return Seat()
    return Seat(
        player, away=bool(await tables.channels_where_present(batch.transaction, player, is_live=True))
    )
