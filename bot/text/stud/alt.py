"""The pictures, for a screen reader. The pots and who won them are in the message's text."""

from collections.abc import Callable, Iterator

from bot.games.cards import Card
from bot.games.stud.naming import hand_name
from bot.games.stud.state import Phase
from bot.games.stud.view import HandView, StudView
from bot.scene import Scene
from bot.text.stud.story import deed, who

LONGEST = 1024


def alt_text(scene: Scene[StudView]) -> str:
    """Cards are spelt out if there is room."""
    spelt = _described(scene, lambda card: card.name, ", ")
    return spelt if len(spelt) <= LONGEST else _described(scene, lambda card: card.label, " ")


def _described(scene: Scene[StudView], say: Callable[[Card], str], between: str) -> str:
    hand = scene.view.on_show(scene.holding)
    sentences = []
    for n, seat in enumerate(hand.seats):
        cards = [between.join(map(say, seat.known))] * bool(seat.known)
        if hidden := seat.cards.count(None):
            cards.append(f"{hidden} down")
        sentences.append(f"{who(scene, hand, n)}: {'; '.join([', '.join(_standing(hand, n)), *cards])}.")
    return " ".join(sentences)


def _standing(hand: HandView, n: int) -> Iterator[str]:
    seat = hand.seats[n]
    yield "left" if seat.left else f"stack {seat.stack:,}"
    if n == hand.dealer:
        yield "dealer"
    if seat.inherited:
        yield "in next hand"
    elif seat.folded:
        yield "folded"
    elif not seat.cards:
        yield "not dealt in"
    elif hand.showdown:
        yield hand_name(seat.known)
    elif hand.phase is Phase.BETTING and (move := hand.last_move(n)):
        yield deed(move)
    elif not seat.stack:
        yield "all-in"
