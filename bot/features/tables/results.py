"""Stores a table's results, ratings, figures and badges, in the transaction of the move that caused them."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.features.badges import earning
from bot.features.games import Figures, GameSpec
from bot.features.leaderboards import ratings, standings, streaks
from bot.features.servers import settings as server_settings
from bot.features.tables import play
from bot.features.tables.effects import JournalEntry
from bot.features.tables.records import Ending, Stage
from bot.features.tables.table import AnyTable
from bot.runtime.activity import TransitionContext
from storage import boards, personal, practice, results, skills
from storage.database import Transaction
from storage.practice import PracticeResult
from storage.results import Result
from storage.standings import is_proven


async def record(
    transaction: Transaction, table: AnyTable, change: TransitionContext, figures: Figures
) -> AnyTable:
    """Stores what the change adds to the boards, and returns the table with any ratings that moved.

    A result that has already been stored is not counted again.
    """
    if table.state is None or not table.terms.counts:
        await _record_practice(transaction, table)
        return table
    if table.stage is not Stage.ENDED:
        await _count_figures(transaction, table, change, figures)
        return table
    if not (recorded := await results.of_table(transaction, table.id)):
        await _count_figures(transaction, table, change, figures)
        if table.can_be_forfeited:
            recorded = await _rate(transaction, table, change.now)
        elif table.tournament:
            recorded = _tournament_results(table, change.now)
        else:
            recorded = _cash_results(table, change.now)
        await results.add(transaction, recorded)
        await standings.count_results(transaction, table.server_id, recorded)
    moved = {
        each.player_id: (each.rating - each.gain, each.rating)
        for each in recorded
        if each.rating is not None and each.gain is not None
    }
    board = boards.rating(table.game_key)
    provisional = [player for player in moved if not await is_proven(transaction, player, board)]
    return replace(table, ratings=moved, provisional=tuple(provisional))


async def award_badges(
    transaction: Transaction, before: AnyTable | None, table: AnyTable, games: Mapping[str, GameSpec]
) -> AnyTable:
    """Awards badges as a table first shows its result, and returns it with the new ones.

    It comes after `record`. Waiting for the end keeps sealed deals secret, and lets an Undo count against it.
    """
    if not table.is_final or (before and before.is_final) or table.state is None or table.is_undone:
        return table
    settings, deals = await server_settings.load(transaction, table.server_id), table.terms.deals
    playable = [key for key, spec in games.items() if spec.presentation and key not in settings.games_off]
    # Others have yet to play a daily deal, and chips that cost nothing make any pot huge.
    feats = () if deals or (table.buy_in_game and not table.terms.counts) else table.feats
    new = {}
    for player in dict.fromkeys((*table.players, *table.nets, *(each.player for each in feats))):
        if player is not None:
            streak = await streaks.streak(transaction, table.server_id, player, deals.day) if deals else 0
            keys = [each.key for each in feats if each.player == player]
            keys += await earning.landmarks(transaction, player, playable, streak)
            new[player] = await earning.award(transaction, player, keys)
    return replace(table, badges={player: keys for player, keys in new.items() if keys})


async def _record_practice(transaction: Transaction, table: AnyTable) -> None:
    """Stores a practice result for each player who finished a game with computers, outside any event."""
    has_computer = any(seat.player is None for seat in table.seats)
    if table.ending is Ending.PLAYED_OUT and has_computer and not (table.terms.occasion or table.is_undone):
        level, teams = getattr(table.rules, "level", None), table.seating.teams
        await practice.add(
            transaction,
            [
                PracticeResult(
                    player,
                    table.id,
                    table.game_key,
                    level,
                    _has_won(table, seat),
                    seat % teams if teams else None,
                )
                for seat, player in zip(table.present_seats, table.present_players, strict=True)
            ],
        )


def _has_won(table: AnyTable, seat: int) -> bool:
    """Whether the seat came first. A tie among everyone is nobody's win."""
    return table.places[seat] == 0 and any(table.places)


async def _count_figures(
    transaction: Transaction, table: AnyTable, change: TransitionContext, figures: Figures
) -> None:
    """Credits the figures of the change's events to whoever has each seat now, as seats can change hands."""
    earned = [
        (table.players[seat], figure)
        for entry in change.each(JournalEntry)
        for event in entry.events
        for seat, figure in figures.earned(event)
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
    # Walking out always costs in full, and before any real play it gives the others nothing.
    stayed = () if play.is_walkover(table) else table.present_seats
    for seat in stayed:
        after[seat] = ratings.damped(before[seat], after[seat], await _repeats(transaction, table, seat, now))
    rated = {seat: table.players[seat] for seat in sorted((*stayed, *forfeits))}
    await skills.save(transaction, game, {player: after[seat] for seat, player in rated.items()})
    return [
        Result(
            table.id,
            player,
            game,
            now,
            won=_has_won(table, seat),
            team=seat % teams if teams else None,
            rating=ratings.rating(after[seat]),
            gain=ratings.rating(after[seat]) - ratings.rating(before[seat]),
        )
        for seat, player in rated.items()
    ]


async def _repeats(transaction: Transaction, table: AnyTable, seat: int, now: float) -> int:
    """Counts a player's games today with the person at this table whom they have met least.

    Nothing says which former player someone was, so all who have deleted their data count as one person.
    """
    settings, player = await server_settings.load(transaction, table.server_id), table.players[seat]
    games = await results.games_with_each(transaction, player, table.game_key, settings.day_began(now))
    others = [other for other in table.players if other != player]
    deleters = await personal.deleters_among(transaction, table.server_id, {*games, *others})
    with_deleters = sum(games.get(each, 0) for each in deleters)
    return min(with_deleters if other in deleters else games.get(other, 0) for other in others)


def _tournament_results(table: AnyTable, now: float) -> list[Result]:
    """Only first place is a win. A walkover is a result only for those who walked out."""
    return [
        Result(table.id, table.players[seat], table.game_key, now, won=_has_won(table, seat))
        for seat in range(len(table.places))
        if table.seats[seat].away or not play.is_walkover(table)
    ]


def _cash_results(table: AnyTable, now: float) -> list[Result]:
    """Returns a cash game's results, or none if it was called off before anything had been won."""
    if not (table.places or any(table.nets.values())):
        return []
    return [Result(table.id, player, table.game_key, now, won=net > 0) for player, net in table.nets.items()]
