"""A hand's buttons. Decisions go above the cards: a message grows upwards, so the cards stay put."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise, takewhile

from bot.games.cards import Card
from bot.games.euchre.model import events, moves
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.pack import LEFT_BOWER, RIGHT_BOWER
from bot.games.euchre.model.view import EuchreView, Phase
from bot.scene import Scene
from bot.text.cards import GAP, card_choice, suit_choice
from bot.text.euchre.screens import held
from bot.text.euchre.voice import is_only_joker
from bot.text.words import Choice, ChoiceRow, Menu, Tone

_MOST_ROWS = 4
_ROW = 5
_FACE_DOWN = Choice("?")
_BOWERS = {RIGHT_BOWER: " (right bower)", LEFT_BOWER: " (left bower)"}


def rows(scene: Scene[EuchreView], legal: Sequence[Move]) -> Sequence[ChoiceRow]:
    view = scene.view
    if view.seat is None or view.over:
        return ()
    stacks = len(view.stacks[view.seat])
    if held(scene):
        return (*_wrapped([GAP] * stacks), *_wrapped([GAP] * (view.tricks_in_hand - 2 * stacks)))
    taps = {
        move.card: str(move) for move in legal if isinstance(move, moves.Play | moves.Discard | moves.Give)
    }
    decisions = [] if taps else _decisions(scene, legal)
    cards = _cards(view, view.seat, taps)
    # Cards that cannot be tapped give way: they are in the picture too.
    return (*decisions, *cards) if len(decisions) + len(cards) <= _MOST_ROWS else decisions


def _wrapped(choices: Sequence[Choice]) -> list[ChoiceRow]:
    """In as few rows as will do, of even length."""
    count = -(-len(choices) // _ROW)
    ends = [-(-len(choices) * row // count) for row in range(1, count + 1)]
    return [tuple(choices[start:end]) for start, end in pairwise([0, *ends])]


def _cards(view: EuchreView, seat: int, taps: Mapping[Card, str]) -> list[ChoiceRow]:
    def button(card: Card | None) -> Choice:
        if card is None:
            return GAP
        if is_only_joker(view.pack, card):
            return suit_choice(card.suit, "Joker", taps.get(card))
        return card_choice(card, taps.get(card))

    hand = [_FACE_DOWN] * view.hand_sizes[seat] if view.blind else list(map(button, _places(view)))
    return [*_wrapped([button(stack.top) for stack in view.stacks[seat]]), *_wrapped(hand)]


def _places(view: EuchreView) -> list[Card | None]:
    """The hand in the picture's order, with None where a card has gone."""
    left = Counter(view.hand)
    places: list[Card | None] = []
    for card in view.pack.arrange((*view.hand, *_gone(view)), view.trump):
        places.append(card if left[card] > 0 else None)
        left[card] -= 1
    return places


def _gone(view: EuchreView) -> list[Card]:
    """The cards played from the hand or, in a run of discards, those put away so far."""
    history = view.history
    if view.discards_owed:
        exchanges = (event for event in reversed(history) if isinstance(event, events.Exchanged))
        return [card for event in takewhile(lambda event: not event.got, exchanges) for card in event.gave]
    played = [event.card for event in history if isinstance(event, events.Played) and event.seat == view.seat]
    # A stack's two cards: the one that uncovered the other, and that one.
    stacked = {
        card
        for top, under in pairwise(history)
        if isinstance(top, events.Played) and isinstance(under, events.Uncovered)
        for card in (top.card, under.card)
    }
    return [card for card in played if card not in stacked]


def _decisions(scene: Scene[EuchreView], legal: Sequence[Move]) -> list[ChoiceRow]:
    view = scene.view
    if view.phase is Phase.CALL_CARD:
        return _menus(view, [move for move in legal if isinstance(move, moves.CallCard)])
    legal = sorted(legal, key=lambda move: move == moves.Pass())
    if len({move.suit for move in legal if isinstance(move, moves.Call)}) == 1:
        return _wrapped([_on_offer(view, move) for move in legal])
    ways = groupby(sorted(legal, key=_way), _way)
    return [row for _, group in ways for row in _wrapped([_choice(scene, move) for move in group])]


def _way(move: Move) -> tuple[bool, bool]:
    """Each way of going alone has a row of its own."""
    return (move.alone, not move.little) if isinstance(move, moves.Call) and move.alone else (False, False)


def _on_offer(view: EuchreView, move: Move) -> Choice:
    """One suit is on offer, so the buttons need not tell suits apart."""
    if not isinstance(move, moves.Call):
        return Choice("Pass", str(move))
    if move.alone:
        return Choice("Alone", str(move), Tone.RISKY)
    if view.phase is Phase.DECLARE:
        return Choice("With partner", str(move), Tone.GOOD)
    assert move.suit
    return Choice(
        "Pick it up" if view.seat == view.dealer else f"Order up {move.suit.sign}", str(move), Tone.GOOD
    )


def _choice(scene: Scene[EuchreView], move: Move) -> Choice:
    view = scene.view
    match move:
        case moves.Call():
            return _call(view, move)
        case moves.NameSuit(suit):
            return suit_choice(suit, suit.word.title(), str(move), Tone.MAIN)
        case moves.Bid(tricks):
            label = f"Bid {tricks}"
        case moves.ChoosePartner(seat):
            label = scene.name(seat)
        case moves.Swap():
            label = "Swap Steve" if view.phase is Phase.STEVE else "Swap hand"
        case moves.Claim():
            label = "Show my hand"
        case moves.DefendAlone():
            return Choice("Defend alone", str(move), Tone.RISKY)
        case _:
            return Choice("Keep hand" if view.phase is Phase.SWAP else "Pass", str(move))
    return Choice(label, str(move), Tone.MAIN)


def _call(view: EuchreView, call: moves.Call) -> Choice:
    if call.suit is None:
        return Choice("No-trump" + " alone" * call.alone, str(call), Tone.PLAIN if call.alone else Tone.MAIN)
    if not call.alone:
        return suit_choice(call.suit, call.suit.word.title(), str(call), Tone.MAIN)
    # After an auction, those who play alone are shooters.
    shooter = "Little" if call.little else "Big"
    return suit_choice(call.suit, shooter if view.high_bid else "Alone", str(call))


def _menus(view: EuchreView, legal: Sequence[moves.CallCard]) -> list[ChoiceRow]:
    """A menu for each suit, the trumps first."""

    def option(move: moves.CallCard) -> Choice:
        label = move.card.name.capitalize() + _BOWERS.get(view.power(move.card).strength, "")
        return suit_choice(move.card.suit, label, str(move))

    return [
        Menu(f"Name one of the {suit.word}{' (trump)' * (suit is view.trump)}", tuple(map(option, group)))
        for suit, group in groupby(legal, lambda move: view.power(move.card).suit)
    ]
