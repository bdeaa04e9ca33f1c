"""What a table leaves for the boards and statistics, stored in the transaction of the move that caused it."""

from msgspec.structs import replace

from bot.features.leaderboards import ratings, standings
from bot.features.tables.effects import Entry
from bot.features.tables.table import AnyTable, Stage
from bot.games.figures import FIGURES
from bot.runtime.activity import Change
from storage import results, skills
from storage.database import Transaction
from storage.results import Result


async def record(transaction: Transaction, table: AnyTable, change: Change) -> AnyTable:
    """Gives the table back with the ratings that moved. A result that comes again changes nothing."""
    if table.state is None or not table.terms.counts:
        return table
    if table.stage is not Stage.ENDED:
        await _count_figures(transaction, table, change)
        return table
    if not (recorded := await results.of_table(transaction, table.id)):
        await _count_figures(transaction, table, change)
        if table.can_be_forfeited:
            recorded = await _rate(transaction, table, change.now)
        else:
            recorded = _cash_results(table, change.now)
        await results.add(transaction, recorded)
        await standings.count_results(transaction, table.server_id, recorded)
    moved = {
        each.player_id: (each.rating - each.gain, each.rating)
        for each in recorded
        if each.rating is not None and each.gain is not None
    }
    return replace(table, ratings=moved)


async def _count_figures(transaction: Transaction, table: AnyTable, change: Change) -> None:
    """As each event is journalled, so it goes to whoever has the seat then: seats can change hands."""
    if (figures_of := FIGURES.get(table.game_key)) is None:
        return
    earned = [
        (table.players[seat], figure)
        for entry in change.each(Entry)
        for event in entry.events
        for seat, figure in figures_of(event)
        # What the computer does in a kept seat is not its owner's doing.
        if table.cash_game or table.seats[seat].present
    ]
    if earned:
        await results.count_figures(transaction, table.game_key, earned)


async def _rate(transaction: Transaction, table: AnyTable, now: float) -> list[Result]:
    if not table.places:
        return []
    game, teams = table.game_key, table.seating.teams
    before = [await skills.get(transaction, player, game) or ratings.NEWCOMER for player in table.players]
    forfeits = [number for number, seat in enumerate(table.seats) if seat.away]
    after = ratings.rate(before, table.places, teams, forfeits)
    await skills.save(transaction, game, dict(zip(table.players, after, strict=True)))
    return [
        Result(
            table.id,
            player,
            game,
            now,
            # A tie among everyone is nobody's win.
            won=table.places[seat] == 0 and any(table.places),
            team=seat % teams if teams else None,
            rating=ratings.rating(after[seat]),
            gain=ratings.rating(after[seat]) - ratings.rating(before[seat]),
        )
        for seat, player in enumerate(table.players)
    ]


def _cash_results(table: AnyTable, now: float) -> list[Result]:
    """However it ended, unless it was called off before anything had been won."""
    if not (table.places or any(table.nets.values())):
        return []
    return [Result(table.id, player, table.game_key, now, won=net > 0) for player, net in table.nets.items()]
