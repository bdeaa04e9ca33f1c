"""The one path that every move takes, be it tapped, typed, a computer's or a timeout's."""

from typing import Any

from msgspec.structs import replace

from bot.features.tables import deadlines, departures
from bot.features.tables.effects import JournalEntry, Mover, Payout
from bot.features.tables.records import Ending, Stage, UndoPoint
from bot.features.tables.table import AnyTable
from bot.games.interface import Step
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.refusal import Refusal

# A person has really played after this many moves of their own choosing. Until then a win is a walkover.
MOVES_EACH = 3


class Stale(Refusal):
    """Raised for a move that answers a turn which has passed."""


def move(
    table: AnyTable, change: TransitionContext, seat: int, decision: int, text: str, mover: Mover
) -> AnyTable:
    turn = table.turn_of(seat)
    if turn is None or turn.decision != decision or turn.automatic != mover.is_automatic:
        raise Stale(tr("That turn has passed."))
    game = table.game
    chosen = game.parse(table.view(seat), text)
    step = game.apply(table.state, seat, chosen, change.rng)
    # An only card is no choice to go back to.
    if table.allows_undo and mover is Mover.PERSON and len(game.legal(table.view(seat))) > 1:
        point = UndoPoint(decision, table.state, table.hands_ended, len(table.feats))
        table = replace(table, undo_point=point)
    ends_a_hand = bool(step.pauses or step.outcome)
    table = _count_move(table, seat, ends_a_hand=ends_a_hand, is_chosen=mover is Mover.PERSON)
    if not turn.automatic:
        # The turn's own message has told of any proposal.
        table = table.with_seat(seat, replace(table.seats[seat], asked_to_end=None))
    if mover in (Mover.PERSON, Mover.AHEAD):
        table = table.with_seat(
            seat, replace(table.seats[seat], missed_turns=0, unseen_moves=0, decided_ahead=False)
        )
    elif table.pace_rules.sounds_each_turn and (sitter := table.seats[seat]).present:
        table = table.with_seat(seat, replace(sitter, unseen_moves=sitter.unseen_moves + 1))
    table = replace(table, turns=tuple(other for other in table.turns if other != turn))
    return take_step(table, change, seat, str(chosen), step, mover)


def take_step(
    table: AnyTable,
    change: TransitionContext,
    seat: int,
    move: str,
    step: Step[Any],
    mover: Mover = Mover.PERSON,
) -> AnyTable:
    """Writes what a seat did in the journal, be it a move or a buy-in, and applies its step."""
    player = table.seats[seat].player
    change.effects.append(JournalEntry(seat=seat, player=player, mover=mover, move=move, events=step.events))
    if point := table.undo_point:
        table = replace(table, undo_point=replace(point, moves_since=point.moves_since + 1))
    return advance(table, change, step)


def decide_ahead(table: AnyTable, change: TransitionContext, player: int, hand: int | None) -> AnyTable:
    """Has the player's next turn in `hand` take the timeout's move at once. With None, takes that back.

    Naming the hand keeps a late tap from throwing away the next deal unseen.
    """
    seat = table.seat_of(player)
    if seat is None or seat not in table.present_seats or table.stage is not Stage.PLAYING:
        return table
    if hand is not None and not (hand == table.hands_ended and may_decide_ahead(table, seat)):
        return table
    if table.seats[seat].decided_ahead == (hand is not None):
        return table
    table = table.with_seat(seat, replace(table.seats[seat], decided_ahead=hand is not None))
    return deadlines.restart_turn(table, change, seat)


def may_decide_ahead(table: AnyTable, seat: int) -> bool:
    return not table.is_holding and table.game.may_decide_ahead(table.view(seat))


def advance(table: AnyTable, change: TransitionContext, step: Step[Any]) -> AnyTable:
    """Applies a game's step: ends the table, holds a result on screen, or asks for the next moves."""
    before, table = table, replace(_start_counting(table) if table.state is None else table, state=step.state)
    for payment in step.payments:
        if (player := table.seats[payment.seat].player) is not None:
            change.effects.append(Payout(player, payment.chips))
    if step.outcome:
        return table.ended(Ending.PLAYED_OUT, placed(table, step.outcome.places))
    if step.pauses:
        # A proposal to end that a whole hand has not settled is dropped.
        seats = tuple(replace(seat, agrees_to_end=False, decided_ahead=False) for seat in table.seats)
        table = replace(table, seats=seats, turns=(), claimed_by=None, hands_ended=table.hands_ended + 1)
    if not (table := departures.after_step(table, change, step)).is_open:
        return table
    if seconds := deadlines.result_seconds(table, change, step.pauses):
        return replace(table, waits_until=change.now + seconds)
    # Seats that decide at the same time keep their turns while what they are asked stays the same.
    legal = table.game.legal
    standing = tuple(t for t in table.turns if legal(table.view(t.seat)) == legal(before.view(t.seat)))
    pauses = deadlines.SIGHT_PAUSES if has_a_sight(before, table) else deadlines.MOVE_PAUSES
    return deadlines.ask(replace(table, turns=standing), change, pauses)


def has_a_sight(before: AnyTable, after: AnyTable) -> bool:
    """Whether a move has brought something to see, such as a finished trick, to a person in the hand."""
    game = after.game
    if before.state is None or game.must_show_key(before.view(None)) == game.must_show_key(after.view(None)):
        return False
    return any(game.is_in_hand(after.view(seat)) for seat in after.present_seats)


def placed(table: AnyTable, places: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the final places. In a game that can be forfeited, whoever is away comes last."""
    if not table.can_be_forfeited:
        return places
    keys = [(1, 0) if seat.away else (0, place) for seat, place in zip(table.seats, places, strict=True)]
    return tuple(sorted(set(keys)).index(key) for key in keys)


def decision_of(table: AnyTable, seat: int) -> int:
    """The decision that a typed move answers. Raises `Refusal` if there is none."""
    if turn := table.asked(seat):
        return turn.decision
    if table.seats[seat].away:
        raise Refusal(tr("You have left this game, so that move was not made."))
    if table.stage is Stage.ENDED:
        raise Refusal(tr("That game is over."))
    if table.is_holding:
        raise Refusal(tr("The next hand is about to be dealt."))
    if table.turn_of(seat):
        raise Refusal(tr("Your move for this turn is already settled, and makes itself."))
    raise Refusal(tr("It is not your turn."))


def _start_counting(table: AnyTable) -> AnyTable:
    can_be_handed_over = table.terms.counts and not table.cash_game
    return replace(table, moves_short=(MOVES_EACH,) * len(table.seats)) if can_be_handed_over else table


def _count_move(table: AnyTable, seat: int, *, ends_a_hand: bool, is_chosen: bool) -> AnyTable:
    """Counts a move towards real play. Only a chosen move counts, and a finished hand is always enough."""
    short = list(table.moves_short)
    for each in table.present_seats if short else ():
        if ends_a_hand:
            short[each] = 0
        elif each == seat and is_chosen:
            short[each] = max(0, short[each] - 1)
    return replace(table, moves_short=tuple(short) if any(short) else ())


def is_walkover(table: AnyTable) -> bool:
    """Whether the game was handed over before people on two sides had really played."""
    played = {seat % table.sides for seat, short in enumerate(table.moves_short) if not short}
    return bool(table.moves_short) and len(played) < 2
