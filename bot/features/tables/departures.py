"""What follows when people go: by leaving, by running out of chips, or by sitting out for too long."""

from typing import Any

from msgspec.structs import replace

from bot.features.tables import deadlines
from bot.features.tables.records import Ending, Seat
from bot.features.tables.table import AnyTable
from bot.games.interface import CardRoomGame, Outcome, Step
from bot.runtime.activity import TransitionContext


def after_step(table: AnyTable, change: TransitionContext, step: Step[Any]) -> AnyTable:
    """Notes whom a game's step has paid off or knocked out. That can end the table."""
    if table.tournament:
        return won_by_last_present(table, unseen=True) if step.pauses else table
    if not (step.payments and isinstance(game := table.game, CardRoomGame)):
        return table
    for payment in step.payments:
        player = table.seats[payment.seat].player
        if player is None or not game.status(table.state, payment.seat, unseen=False).has_left:
            continue
        if table.seats[payment.seat].present:
            table = without_company(table.with_seat(payment.seat, Seat(player, away=True)), change)
        table = replace(
            table, left_with=table.left_with | {player: table.left_with.get(player, 0) + payment.chips}
        )
    # A leaver's own transition closes the table that they leave empty. This is for one who sat out.
    return table.ended(Ending.ABANDONED) if step.pauses and not table.present_seats else table


def won_by_last_present(table: AnyTable, *, unseen: bool) -> AnyTable:
    """Ends a tournament once at most one player with chips is still there. The others place as they stand."""
    assert table.tournament
    playing = [n for n, seat in enumerate(table.seats) if not (seat.away or table.is_out_of_chips(n))]
    if len(playing) > 1:
        return table
    state, standing = table.tournament.stop(table.state, unseen=unseen)
    scores = [1 if seat in playing else -place for seat, place in enumerate(standing.places)]
    return replace(table, state=state).ended(Ending.FORFEIT, Outcome.by_highest(scores).places)


def without_company(table: AnyTable, change: TransitionContext) -> AnyTable:
    """Takes the clock off a game that began alone, once it has one person left."""
    if not table.terms.began_alone or table.terms.alone or len(table.present_seats) != 1:
        return table
    seats = tuple(replace(seat, missed_turns=0) for seat in table.seats)
    return retimed(replace(table, seats=seats, terms=replace(table.terms, alone=True)), change)


def retimed(table: AnyTable, change: TransitionContext) -> AnyTable:
    for turn in table.turns:
        table = deadlines.restart_turn(table, change, turn.seat)
    return table
