"""What has happened in a hand, in phrases. The past tense reads the same for "you" as for a name."""

from bot.games.poker.events import (
    Acted,
    CameBack,
    CashedOut,
    Returned,
    SatDown,
    SatOut,
    SeatEvent,
    Settled,
    ToppedUp,
    Turned,
)
from bot.games.poker.hand import Phase
from bot.games.poker.moves import Action
from bot.games.poker.progress import street
from bot.games.poker.view import PokerView
from bot.games.scene import Scene
from bot.text.phone import text_height
from bot.text.poker.results import recap, result, who_at
from bot.text.signs import card_text

_VERBS = {
    Action.FOLD: "folded",
    Action.CHECK: "checked",
    Action.CALL: "called {:,}",
    Action.BET: "bet {:,}",
    Action.RAISE: "raised to {:,}",
}
_ORDINALS = ("Third", "Fourth", "Fifth", "Sixth")
_FOR_THE_CHANNEL = 3


def news(scene: Scene[PokerView], opening: str) -> list[str]:
    """`opening` tells of a new hand and its forced bets."""
    view, hand = scene.view, scene.view.on_show(scene.holding)
    if hand.phase is Phase.OVER:
        return result(scene, hand)
    moves = [n for n, e in enumerate(hand.history) if isinstance(e, Acted) and _is_own(scene, e.seat, n)]
    # Someone who is waiting sees their own move too, as its receipt.
    start = moves[-1] + (view.seat in scene.to_act) if moves else 0
    phrases = [phrase for n in range(start, len(hand.history)) if (phrase := _phrase(scene, n))]
    if moves:
        return _packed(phrases)
    if view.seat is None and len(phrases) >= _FOR_THE_CHANNEL:
        return _packed(phrases[-_FOR_THE_CHANNEL:])
    return [*(recap(scene, view.last_hand) if view.last_hand else ()), *_packed([opening, *phrases])]


def deed(event: Acted) -> str:
    return _VERBS[event.action].format(event.chips) + ", all-in" * event.all_in


def _packed(phrases: list[str]) -> list[str]:
    """As many to a line as a phone shows without wrapping."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and text_height(joined := f"{lines[-1]} {phrase}") == text_height("One line"):
            lines[-1] = joined
        else:
            lines.append(phrase)
    return lines


def _phrase(scene: Scene[PokerView], index: int) -> str:
    hand = scene.view.table
    event = hand.history[index]
    if isinstance(event, Turned) and event.board:
        return f"{street(hand.rules.shared_cards[event.round - 1])}: {' '.join(map(card_text, event.board))}."
    if isinstance(event, Turned):
        dealt = f"{'Last' if event.round == hand.rules.rounds else _ORDINALS[event.round - 2]} card"
        own = scene.view.hand
        got = own and any(_is_own(scene, seat, index) for seat, _ in event.cards)
        return f"{dealt}: you got {card_text(own[event.round])}." if got else f"{dealt}s dealt."
    if isinstance(event, Settled):
        return ""
    return f"{who_at(scene, event.seat, hand.moment_of_event(index))} {_did(event)}."


def _is_own(scene: Scene[PokerView], seat: int, index: int) -> bool:
    """Whether the seat is the reader's, and has been since this event of the hand under way."""
    view = scene.view
    return seat == view.seat and not scene.earlier_sitter(seat, view.table.moment_of_event(index))


def _did(event: SeatEvent) -> str:
    match event:
        case Acted():
            return deed(event)
        case Returned():
            return f"took back {event.chips:,} uncalled"
        case SatDown():
            return f"bought in for {event.chips:,}"
        case ToppedUp():
            return f"topped up by {event.chips:,}"
        case SatOut():
            return "sat out"
        case CameBack():
            return "came back"
        case CashedOut():
            return "left" + f" with {event.chips:,}" * bool(event.chips)
