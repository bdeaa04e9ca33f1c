"""What has happened in a hand, in short sentences."""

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
from bot.text.poker.results import name_at, recap, result
from bot.text.signs import card_text
from bot.values.language import Phrase, tr
from bot.values.phrases import labelled

# What the reader did, and what someone else did.
_Told = tuple[Phrase, Phrase]
_MOVES: dict[Action, _Told] = {
    Action.FOLD: (Phrase("You folded."), Phrase("{name} folded.")),
    Action.CHECK: (Phrase("You checked."), Phrase("{name} checked.")),
    Action.CALL: (Phrase("You called {chips}."), Phrase("{name} called {chips}.")),
    Action.BET: (Phrase("You bet {chips}."), Phrase("{name} bet {chips}.")),
    Action.RAISE: (Phrase("You raised to {chips}."), Phrase("{name} raised to {chips}.")),
}
_ALL_IN: dict[Action, _Told] = {
    Action.CALL: (Phrase("You called {chips}, all-in."), Phrase("{name} called {chips}, all-in.")),
    Action.BET: (Phrase("You bet {chips}, all-in."), Phrase("{name} bet {chips}, all-in.")),
    Action.RAISE: (Phrase("You raised to {chips}, all-in."), Phrase("{name} raised to {chips}, all-in.")),
}
_EVENTS: dict[type[SeatEvent], _Told] = {
    Returned: (Phrase("You took back {chips} uncalled."), Phrase("{name} took back {chips} uncalled.")),
    SatDown: (Phrase("You bought in for {chips}."), Phrase("{name} bought in for {chips}.")),
    ToppedUp: (Phrase("You topped up by {chips}."), Phrase("{name} topped up by {chips}.")),
    SatOut: (Phrase("You sat out.", context="poker"), Phrase("{name} sat out.", context="poker")),
    CameBack: (Phrase("You came back.", context="poker"), Phrase("{name} came back.", context="poker")),
    CashedOut: (Phrase("You left with {chips}."), Phrase("{name} left with {chips}.")),
}
_LEFT_WITH_NOTHING = (Phrase("You left.", context="poker"), Phrase("{name} left.", context="poker"))
# Stud's cards from the second round on: for someone who got one, and for anyone else.
_DEALT = (
    (Phrase("Third card: you got {card}."), Phrase("Third cards dealt.")),
    (Phrase("Fourth card: you got {card}."), Phrase("Fourth cards dealt.")),
    (Phrase("Fifth card: you got {card}."), Phrase("Fifth cards dealt.")),
    (Phrase("Sixth card: you got {card}."), Phrase("Sixth cards dealt.")),
    (Phrase("Last card: you got {card}."), Phrase("Last cards dealt.")),
)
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


def _packed(phrases: list[str]) -> list[str]:
    """As many to a line as a phone shows without wrapping."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and text_height(joined := f"{lines[-1]} {phrase}") == text_height("…"):
            lines[-1] = joined
        else:
            lines.append(phrase)
    return lines


def _phrase(scene: Scene[PokerView], index: int) -> str:
    hand = scene.view.table
    event = hand.history[index]
    if isinstance(event, Turned) and event.board:
        name = street(hand.rules.shared_cards[event.round - 1])
        return labelled(name, " ".join(map(card_text, event.board))) + "."
    if isinstance(event, Turned):
        yours, theirs = _DEALT[event.round - 2]
        own = scene.view.hand
        got = own and any(_is_own(scene, seat, index) for seat, _ in event.cards)
        return tr(yours, card=card_text(own[event.round])) if got else tr(theirs)
    if isinstance(event, Settled):
        return ""
    (yours, theirs), who = _told(event), name_at(scene, event.seat, hand.moment_of_event(index))
    told = yours if who is None else theirs
    return tr(told, name=who, chips=getattr(event, "chips", 0))


def _is_own(scene: Scene[PokerView], seat: int, index: int) -> bool:
    """Whether the seat is the reader's, and has been since this event of the hand under way."""
    view = scene.view
    return seat == view.seat and not scene.earlier_sitter(seat, view.table.moment_of_event(index))


def _told(event: SeatEvent) -> _Told:
    if isinstance(event, Acted):
        return (_ALL_IN if event.all_in and event.action in _ALL_IN else _MOVES)[event.action]
    return _LEFT_WITH_NOTHING if isinstance(event, CashedOut) and not event.chips else _EVENTS[type(event)]
