"""What a player can do to the course of a game besides moving: claim the rest, undo, and give time."""

from math import inf

from msgspec.structs import replace

from bot.features.tables import deadlines
from bot.features.tables.effects import JournalEntry, Mover, TookBack
from bot.features.tables.records import Turn
from bot.features.tables.table import AnyTable
from bot.features.tables.terms import DAY_SECONDS
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.refusal import Refusal

LONGEST_TURN_SECONDS = 7 * DAY_SECONDS


def may_claim(table: AnyTable, seat: int) -> bool:
    return table.asked(seat) is not None and table.game.sure_lead(table.view(seat)) is not None


def claim(table: AnyTable, change: TransitionContext, player: int, decision: int | None) -> AnyTable:
    """Has the hand play itself out. A tap on a turn that has passed changes nothing."""
    turn = table.asked(table.seat_of(player))
    if turn is None or turn.decision != decision:
        return table
    if not may_claim(table, turn.seat):
        raise Refusal(tr("From what you have seen, someone could still take a trick."))
    table = table.with_seat(turn.seat, replace(table.seats[turn.seat], missed_turns=0, unseen_moves=0))
    return deadlines.restart_turn(replace(table, claimed_by=turn.seat), change, turn.seat)


def undo(table: AnyTable, change: TransitionContext, player: int, decision: int | None) -> AnyTable:
    """Goes back to just before the player's last choice, if that is the one which the tap names."""
    if player not in table.players or not table.allows_undo:
        raise Refusal(tr("Only a game that you play alone can be undone."))
    point = table.undo_point
    if point is None or point.decision != decision or not table.is_open:
        return table
    took_back = TookBack(point.moves_since)
    change.effects.append(
        JournalEntry(
            seat=table.seat_of(player), player=player, mover=Mover.PERSON, move="undo", events=(took_back,)
        )
    )
    table = replace(
        table,
        state=point.state,
        hands_ended=point.hands_ended,
        feats=table.feats[: point.feats],
        seats=tuple(replace(seat, decided_ahead=False) for seat in table.seats),
        turns=(),
        waits_until=None,
        claimed_by=None,
        undo_point=None,
        is_undone=True,
    )
    return deadlines.ask(table, change)


def turns_to_extend(table: AnyTable, player: int) -> list[Turn]:
    """The turns of the player's opponents that can be made longer. None may outlast a fixture's week."""
    seat, seconds = table.seat_of(player), table.pace_rules.turn_seconds
    if seat is None or table.seats[seat].away or not (seconds and table.pace_rules.adds_downtime):
        return []
    if table.is_out_of_chips(seat):
        return []
    latest = (table.terms.occasion and table.terms.occasion.begin_by) or inf
    return [
        turn
        for turn in table.turns
        if not turn.automatic
        and (turn.seat - seat) % table.sides
        and (turn.extensions + 2) * seconds <= LONGEST_TURN_SECONDS
        and turn.due + seconds <= latest
    ]


def offer_number(turns: list[Turn]) -> int:
    """A number for "Give time" that each gift changes, so that a second tap does not give twice."""
    return sum(turn.decision + turn.extensions for turn in turns)


def give_time(table: AnyTable, change: TransitionContext, player: int, offer: int | None) -> AnyTable:
    turns = turns_to_extend(table, player)
    for turn in turns if offer == offer_number(turns) else ():
        table = table.with_turn(deadlines.extended(table, change, turn))
    return table
