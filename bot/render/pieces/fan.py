"""A hand of cards, side by side where they fit and overlapping where they do not."""

from collections.abc import Sequence

from msgspec import Struct
from PIL import Image

from bot.games.cards import Card, Suit
from bot.render.drawing.caches import ART
from bot.render.drawing.palette import GOLD, PAPER, WINE
from bot.render.drawing.sprites import Sprite, blank, panel, put
from bot.render.pieces.cards import INDEX, back, card_height, face
from bot.values.preferences import Deck

_GAP = 10
_SINK, _RISE = 10, 26


class Held(Struct, frozen=True):
    """A card in a hand. With no `card` it is face down."""

    card: Card | None
    trump: Suit | None = None
    dimmed: bool = False
    lit: bool = False


def draw_fan(
    onto: Image.Image,
    hand: Sequence[Held],
    x: float,
    y: float,
    room: int,
    widest: int = 172,
    deck: Deck = Deck.TWO_COLOUR,
) -> None:
    """Centred on (x, y) and within `room`, with every index showing. Dimmed cards sink, and lit ones rise."""
    gaps = max(len(hand) - 1, 1)
    width = min(widest, int(room / (1 + INDEX * gaps)))
    side_by_side = (room + _GAP) // (gaps + 1) - _GAP
    if side_by_side > 0.85 * widest:
        width = min(widest, side_by_side)
    # In steps, so that hands of different sizes share their sprites.
    width -= width % 4
    step = min(width + _GAP, (room - width) / gaps)
    # However narrow the cards are, their tops are where the widest would have them.
    y -= (card_height(widest) - card_height(width)) / 2
    for n, held in enumerate(hand):
        sprite = (
            face(held.card, width, trump=held.trump, dimmed=held.dimmed, lit=held.lit, deck=deck)
            if held.card
            else back(width)
        )
        put(onto, sprite, x + (n - (len(hand) - 1) / 2) * step, y + _SINK * held.dimmed - _RISE * held.lit)


@ART.keep
def backs(count: int) -> Sprite:
    """Someone else's cards, small and face down. They are upright, since slanted edges compress badly."""
    step = min(18, 72 // max(count - 1, 1))
    spread = blank(46 + step * (count - 1), 64)
    for n in range(count):
        put(spread, panel(46, 64, 7, WINE, PAPER, 3), n * step, 32, 0)
    put(spread, panel(22, 22, 11, WINE, GOLD, 3), spread.width - 23, 32)
    return spread
