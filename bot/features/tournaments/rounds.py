"""Beginning and ending rounds. Each runs in one transaction with the tables that it opens or releases."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.features.tables.batch import Batch
from bot.features.tables.lobby import Wanted
from bot.features.tables.snapshots import Unreadable
from bot.features.tables.table import AnyTable, Fixture, Seat
from bot.features.tournaments import club_tables, sign_up
from bot.features.tournaments.night import COMPUTER, Format, Night, Phase, Points, Round
from bot.features.tournaments.scoring import standings
from bot.games.euchre.deal import Deal
from storage import nights, tables

SECONDS_A_HAND = 300
# Short enough that a no-show loses their seat well within even a one-hand round.
LONGEST_TURN_SECONDS = 90
# In the host's pauses.
BREAK_PAUSES = 30


async def begin(batch: Batch, night: Night, deals: Sequence[Deal], comparison: Points | None) -> Night:
    """Seats the first round of the night's plan. With no `deals`, each table shuffles its own."""
    seating, *later = night.plan
    table_ids = []
    for number, four in enumerate(seating):
        wanted = Wanted(
            night.server_id,
            night.table_channels[number],
            club_tables.GAME,
            club_tables.options(night.hands),
            seats=tuple([await _seat(batch, player) for player in four]),
            turn_seconds=night.turn_seconds,
            fixture=Fixture(
                night.id, len(night.rounds) + 1, number + 1, sealed=night.format is Format.DUPLICATE
            ),
        )
        table_ids.append((await batch.add(wanted, club_tables.begin, deals)).id)
    rounds = (*night.rounds, Round(seating, tuple(table_ids), comparison=comparison))
    return replace(night, phase=Phase.ROUND, rounds=rounds, plan=tuple(later))


async def score(batch: Batch, night: Night) -> Night:
    *earlier, played = night.rounds
    ended = [await _release(batch, table_id) for table_id in played.table_ids]
    points = tuple(club_tables.points(table) if table else None for table in ended)
    present = [player for table in ended if table for player in table.people]
    seated = {player for table in ended if table for player in table.players}
    night = replace(night, phase=Phase.BREAK, rounds=(*earlier, replace(played, points=points)))
    night = sign_up.carry_over(night, present, away=seated.difference(present))
    return await finish(batch, night) if night.is_last_round else night


async def finish(batch: Batch, night: Night) -> Night:
    """A round that is cut short does not count."""
    for table_id in night.rounds[-1].table_ids if night.phase is Phase.ROUND else ():
        await _release(batch, table_id)
    night = replace(night, phase=Phase.OVER, plan=())
    await nights.save_places(
        batch.transaction, night.id, {each.player: each.place for each in standings(night)}
    )
    return night


async def _release(batch: Batch, table_id: int) -> AnyTable | None:
    """A table that will not load has no result, and must not hold up the others."""
    try:
        return await batch.change(table_id, club_tables.release)
    except Unreadable:
        return None


async def _seat(batch: Batch, player: int) -> Seat:
    """The computer keeps the seat of someone who is still at another table."""
    if player == COMPUTER:
        return Seat()
    return Seat(player, away=await tables.channel_where_present(batch.transaction, player) is not None)
