"""A hand of cards, side by side where they fit and overlapping where they do not."""

from collections.abc import Sequence
from math import cos, radians, sin

from msgspec import Struct
from PIL import Image

from bot.games.cards import Card, Suit
from bot.render.drawing.caches import ART
from bot.render.drawing.sprites import Sprite, blank, put, trimmed
from bot.render.pieces.cards import INDEX, back, face
from bot.values.preferences import Deck

_GAP = 10
_SINK = 12
# How far below the cards a fan turns.
_PIVOT = 230


class Held(Struct, frozen=True):
    """A card in a hand. With no `card` it is face down."""

    card: Card | None
    trump: Suit | None = None
    dimmed: bool = False


def draw_fan(
    onto: Image.Image,
    hand: Sequence[Held],
    x: float,
    y: float,
    room: int,
    widest: int = 172,
    deck: Deck = Deck.TWO_COLOUR,
) -> None:
    """Centred on (x, y) and within `room`, with every index showing. Dimmed cards also sit lower."""
    gaps = max(len(hand) - 1, 1)
    width = min(widest, int(room / (1 + INDEX * gaps)))
    side_by_side = (room + _GAP) // (gaps + 1) - _GAP
    if side_by_side > 0.85 * widest:
        width = min(widest, side_by_side)
    # In steps, so that hands of different sizes share their sprites.
    width -= width % 4
    step = min(width + _GAP, (room - width) / gaps)
    for n, held in enumerate(hand):
        sprite = (
            face(held.card, width, trump=held.trump, dimmed=held.dimmed, deck=deck)
            if held.card
            else back(width)
        )
        put(onto, sprite, x + (n - (len(hand) - 1) / 2) * step, y + _SINK * held.dimmed)


@ART.keep
def backs(count: int) -> Sprite:
    """Someone else's cards: small, face down and fanned."""
    # The pattern would not show at this size and compresses badly.
    card = back(112, patterned=False)
    spread = blank(440, 260)
    step = min(11, 48 / max(count - 1, 1))
    for n in range(count):
        angle = (n - (count - 1) / 2) * step
        x, y = sin(radians(angle)) * _PIVOT, (1 - cos(radians(angle))) * _PIVOT
        put(spread, card.rotate(-angle, Image.Resampling.BICUBIC, expand=True), 220 + x, 118 + y)
    # Drawn at twice the size, because turning a sprite blurs it.
    return trimmed(spread.reduce(2))
