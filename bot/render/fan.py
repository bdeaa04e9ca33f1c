"""A hand of cards, side by side where they fit and overlapping where they do not."""

from collections.abc import Sequence

from msgspec import Struct
from PIL import Image

from bot.games.cards import Card, Suit
from bot.render.cards import INDEX, back, face
from bot.render.sprites import put

_GAP = 10
_SINK = 12


class Held(Struct, frozen=True):
    """A card in a hand. With no `card` it is face down."""

    card: Card | None
    trump: Suit | None = None
    dimmed: bool = False


def draw_fan(
    onto: Image.Image, hand: Sequence[Held], x: float, y: float, room: int, widest: int = 172
) -> None:
    """Centred on (x, y) and within `room`, with every index showing. Dimmed cards also sit lower."""
    gaps = max(len(hand) - 1, 1)
    width = min(widest, int(room / (1 + INDEX * gaps)))
    step = min(width + _GAP, (room - width) / gaps)
    for n, held in enumerate(hand):
        sprite = face(held.card, width, trump=held.trump, dimmed=held.dimmed) if held.card else back(width)
        put(onto, sprite, x + (n - (len(hand) - 1) / 2) * step, y + _SINK * held.dimmed)


def draw_backs(onto: Image.Image, count: int, x: float, y: float) -> None:
    """Someone else's cards, small and face down."""
    step = min(24, 110 / max(count - 1, 1))
    for n in range(count):
        put(onto, back(56), x + (n - (count - 1) / 2) * step, y)
