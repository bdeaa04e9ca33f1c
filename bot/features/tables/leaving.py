"""Leaving a table, coming back, and ending a game early."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.features.tables import admission, deadlines, departures, lobby, play
from bot.features.tables.effects import Mover
from bot.features.tables.records import Ending, Seat, Stage
from bot.features.tables.table import AnyTable
from bot.runtime.activity import TransitionContext
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal

SeatChange = Callable[[AnyTable, TransitionContext, int], AnyTable]
NO_SEAT = Phrase("You have no seat at that table.")


class WouldCost(Exception):
    """Raised when leaving would cost chips, a rating or the game, so that the player is asked first."""

    def __init__(self, table: AnyTable, seat: int) -> None:
        # As it stands, which may be newer than the one that was tapped.
        self.table, self.seat = table, seat


def own_seat(table: AnyTable, player: int) -> int:
    table.must_be_open()
    if (seat := table.seat_of(player)) is None:
        raise Refusal(NO_SEAT)
    return seat


def leave(table: AnyTable, change: TransitionContext, player: int, *, sure: bool = True) -> AnyTable:
    seat = own_seat(table, player)
    if table.stage is Stage.LOBBY:
        return _done_by(player, lobby.leave(table, seat))
    after = step_away(table, change, seat, Mover.PERSON)
    has_won = after.ending is Ending.FORFEIT and seat in after.winners
    is_out = table.tournament and table.is_out_of_chips(seat)
    is_free = after is table or has_won or is_out or (after.is_open and not table.terms.counts)
    if not (sure or is_free):
        raise WouldCost(table, seat)
    return _done_by(player, after)


def step_away(table: AnyTable, change: TransitionContext, seat: int, mover: Mover) -> AnyTable:
    """Hands a seat to the computer until its owner is back. A cash game cashes them out instead."""
    if table.seats[seat].away:
        return table
    if seat in last_side(table):
        return _won_by_last_side(table)
    timed_out = table.version if mover is Mover.TIMEOUT else None
    table = table.with_seat(seat, Seat(table.seats[seat].player, away=True, timed_out=timed_out))
    if table.cash_game:
        table = cash_out(table, change, seat, mover)
    if table.stage is Stage.ENDED:
        return table
    if not table.terms.hosted:
        return deadlines.restart_turn(table, change, seat)
    if not table.present_seats:
        return table.ended(Ending.ABANDONED)
    if table.tournament:
        table = departures.won_by_last_present(table, unseen=table.is_holding)
        if not table.is_open:
            return table
    table = deadlines.restart_turn(departures.without_company(table, change), change, seat)
    # Walking out is no way to agree to a draw with someone who could now take the win.
    return table if last_side(table) else _end_if_agreed(table)


def come_back(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    seat = own_seat(table, player)
    if table.stage is Stage.LOBBY or table.seats[seat].present or table.cash_game:
        return table
    table = admission.with_company(table, change, player)
    return deadlines.restart_turn(table.with_seat(seat, Seat(player)), change, seat)


def last_side(table: AnyTable) -> tuple[int, ...]:
    """The seats that may take the win, because every opponent has gone."""
    if table.stage is not Stage.PLAYING or not table.can_be_forfeited:
        return ()
    return table.present_seats if len({seat % table.sides for seat in table.present_seats}) == 1 else ()


def take_the_win(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    if own_seat(table, player) not in last_side(table):
        raise Refusal(tr("Only the last side with people at the table can take the win."))
    return _done_by(player, _won_by_last_side(table))


def _won_by_last_side(table: AnyTable) -> AnyTable:
    winners = last_side(table)
    return table.ended(Ending.FORFEIT, tuple(int(n not in winners) for n in range(len(table.seats))))


def ask_to_end(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    seat = own_seat(table, player)
    _must_stand_alone(table)
    if player == table.host and (table.stage is Stage.LOBBY or not table.terms.counts):
        return _done_by(player, table.ended(Ending.BY_HOST))
    if table.stage is Stage.LOBBY:
        raise Refusal(tr("Only the host can close the lobby. You can leave it with `/table leave`."))
    if table.seats[seat].away:
        raise Refusal(tr("You have left that game, so it is for those still playing to end it."))
    if seat in last_side(table):
        return _done_by(player, _won_by_last_side(table))
    if a_leaver_has_chips_in(table):
        raise Refusal(
            tr("Someone who is away still has chips, so the tournament cannot be called off.")
            if table.tournament
            else tr("Someone who has left still has chips in this pot, so the hand must be finished first.")
        )
    is_new = not any(each.agrees_to_end for each in table.seats)
    table = table.with_seat(seat, replace(table.seats[seat], agrees_to_end=True))
    for other in table.yet_to_agree if is_new else ():
        table = table.with_seat(other, replace(table.seats[other], asked_to_end=table.version))
    return _done_by(player, _end_if_agreed(table))


def play_on(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    """Declines a proposal to end, or withdraws one's own."""
    seat = own_seat(table, player)
    if table.stage is Stage.LOBBY:
        return table
    if not (seat in table.yet_to_agree or table.seats[seat].agrees_to_end):
        raise Refusal(tr("It is for those still playing to decide that."))
    return replace(table, seats=tuple(replace(each, agrees_to_end=False) for each in table.seats))


def end_as_moderator(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    table.must_be_open()
    _must_stand_alone(table)
    if table.stage is Stage.PLAYING and player in table.players:
        raise Refusal(tr("You have a seat in that game, so you cannot end it as a moderator."))
    return _done_by(player, table.ended(Ending.BY_MODERATOR))


def _done_by(player: int, table: AnyTable) -> AnyTable:
    """Notes who has ended the table, if it has ended, since they need not be told."""
    return table if table.is_open else replace(table, ended_by=player)


def _must_stand_alone(table: AnyTable) -> None:
    if occasion := table.terms.occasion:
        raise Refusal(occasion.words.why_it_plays_on())


def _end_if_agreed(table: AnyTable) -> AnyTable:
    agreed = any(seat.agrees_to_end for seat in table.seats) and not table.yet_to_agree
    if agreed and not a_leaver_has_chips_in(table):
        return table.ended(Ending.BY_AGREEMENT)
    return table


def cash_out(table: AnyTable, change: TransitionContext, seat: int, mover: Mover) -> AnyTable:
    assert table.cash_game
    step = table.cash_game.cash_out(table.state, seat, change.rng, unseen=table.is_holding)
    table = replace(table, turns=tuple(turn for turn in table.turns if turn.seat != seat))
    return play.take_step(table, change, seat, "cash out", step, mover)


def a_leaver_has_chips_in(table: AnyTable) -> bool:
    """Whether a player who has left still has chips in the pot. The others may not then agree to void it."""
    if table.tournament:
        return any(seat.away and not table.is_out_of_chips(n) for n, seat in enumerate(table.seats))
    owed = table.cash_game.call_off(table.state) if table.cash_game else ()
    return any(table.seats[payment.seat].away for payment in owed)
