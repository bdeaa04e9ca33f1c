"""Small signs, so that nothing is told by colour alone."""

from bot.games.cards import Suit
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import HEAVY, text
from bot.render.drawing.palette import BRASS, GOLD, INK, PAPER, Colour
from bot.render.drawing.sketch import CLEAR, Sketch, mirrored, path
from bot.render.drawing.sprites import Sprite, put
from bot.render.drawing.suits import pip, suit_colour
from bot.values.preferences import Deck


@ART.keep
def robot(size: int, colour: Colour) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.stroke([(0.5, 0.1), (0.5, 0.3)], 0.08, colour)
    sketch.disc(0.5, 0.1, 0.09, colour)
    sketch.box(0, 0.45, 1, 0.7, 0.06, colour)
    sketch.box(0.11, 0.26, 0.89, 0.9, 0.18, colour)
    for x in (0.34, 0.66):
        sketch.disc(x, 0.51, 0.095, CLEAR)
    sketch.box(0.35, 0.7, 0.65, 0.78, 0.03, CLEAR)
    return sketch.finish()


@ART.keep
def pointer(size: int, colour: Colour) -> Sprite:
    """Whose turn it is."""
    sketch = Sketch(size * 0.8, size, unit=size)
    sketch.shape([(0.02, 0.04), (0.78, 0.5), (0.02, 0.96)], colour)
    return sketch.finish()


@ART.keep
def trophy(size: int, colour: Colour) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    for x in (0.2, 0.8):
        sketch.disc(x, 0.3, 0.18, colour)
        sketch.disc(x, 0.3, 0.1, CLEAR)
    cup = path((0.78, 0.04), (0.78, 0.4, 0.72, 0.56, 0.56, 0.63), (0.56, 0.76), (0.68, 0.84))
    sketch.shape(mirrored(cup), colour)
    sketch.box(0.24, 0.83, 0.76, 0.96, 0.04, colour)
    return sketch.finish()


@ART.keep
def tick(size: int) -> Sprite:
    """Marks the card that wins."""
    sketch = Sketch(size, size, unit=size)
    sketch.disc(0.5, 0.5, 0.49, GOLD)
    sketch.disc(0.5, 0.5, 0.41, INK)
    sketch.stroke([(0.3, 0.52), (0.44, 0.66), (0.7, 0.36)], 0.12, GOLD)
    return sketch.finish()


@ART.keep
def trump_coin(suit: Suit, size: int, deck: Deck = Deck.TWO_COLOUR) -> Sprite:
    """It bears the trump suit, which on a left bower or a joker is not the card's own.

    `Suit.JOKERS` gives a T, for a card that will be a trump whichever suit is named.
    """
    sketch = Sketch(size, size, unit=size)
    sketch.disc(0.5, 0.5, 0.49, BRASS)
    sketch.disc(0.5, 0.5, 0.44, GOLD)
    if deck is Deck.FOUR_COLOUR:
        # Amber and jade are faint on gold.
        sketch.disc(0.5, 0.5, 0.37, PAPER)
    coin = sketch.finish()
    inner = size - 2 * round(size * 0.2)
    put(
        coin,
        text("T", inner + 4, INK, HEAVY)
        if suit is Suit.JOKERS
        else pip(suit, inner, suit_colour(suit, deck)),
        size / 2,
        size / 2,
    )
    return coin
