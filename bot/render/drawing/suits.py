"""The suit signs, which the font lacks."""

from bot.games.cards import Suit
from bot.render.drawing.caches import ART
from bot.render.drawing.palette import AMBER, AZURE, INK, JADE, PLUM, RED, Colour
from bot.render.drawing.sketch import CLEAR, Sketch, mirrored, path, star
from bot.render.drawing.sprites import Sprite
from bot.values.preferences import Deck

_HEART = path(
    (0.5, 0.27),
    (0.55, 0.11, 0.64, 0.05, 0.74, 0.05),
    (0.89, 0.05, 0.98, 0.17, 0.98, 0.33),
    (0.98, 0.58, 0.66, 0.72, 0.5, 0.98),
)
_DIAMOND = path((0.5, 0), (0.62, 0.19, 0.75, 0.35, 0.91, 0.5), (0.75, 0.65, 0.62, 0.81, 0.5, 1))
_SPADE = path(
    (0.5, 0),
    (0.64, 0.22, 0.95, 0.35, 0.95, 0.58),
    (0.95, 0.72, 0.85, 0.8, 0.74, 0.8),
    (0.63, 0.8, 0.55, 0.74, 0.5, 0.63),
)
_STEM = path((0.53, 0.5), (0.53, 0.78, 0.57, 0.9, 0.69, 0.99))
_OUTLINES = {
    Suit.HEARTS: [mirrored(_HEART)],
    Suit.DIAMONDS: [mirrored(_DIAMOND)],
    Suit.SPADES: [mirrored(_SPADE), mirrored(_STEM)],
    Suit.CLUBS: [mirrored(_STEM), [(0.5, 0.3), (0.66, 0.58), (0.34, 0.58)]],
    Suit.STARS: [star(0.5, 0.55, 0.525, 0.235)],
}


_FOUR_COLOURS = {Suit.DIAMONDS: AZURE, Suit.CLUBS: JADE, Suit.STARS: AMBER, Suit.CRESCENTS: PLUM}


def suit_colour(suit: Suit, deck: Deck = Deck.TWO_COLOUR) -> Colour:
    if deck is Deck.FOUR_COLOUR and suit in _FOUR_COLOURS:
        return _FOUR_COLOURS[suit]
    return RED if suit.is_red else INK


@ART.keep
def pip(suit: Suit, size: int, colour: Colour | None = None) -> Sprite:
    """A suit's sign in a square, by default in the suit's own colour."""
    ink = colour or suit_colour(suit)
    sketch = Sketch(size, size, unit=size)
    for outline in _OUTLINES.get(suit, ()):
        sketch.shape(outline, ink)
    if suit is Suit.CLUBS:
        for x, y in ((0.5, 0.235), (0.235, 0.585), (0.765, 0.585)):
            sketch.disc(x, y, 0.22, ink)
    if suit is Suit.CRESCENTS:
        sketch.disc(0.53, 0.5, 0.48, ink)
        sketch.disc(0.76, 0.41, 0.38, CLEAR)
    return sketch.finish()
