"""The signs on the badges of poker's feats. Each fits a square of the given size."""

from bot.games.cards import Rank, Suit
from bot.render.boards.emblems import fanned
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import HEAVY, text
from bot.render.drawing.palette import GOLD, WINE
from bot.render.drawing.sketch import Sketch, star
from bot.render.drawing.sprites import Sprite, blank, put
from bot.render.pieces.chips import stacks


@ART.keep
def seven(size: int) -> Sprite:
    burst = Sketch(size, size, unit=size)
    burst.shape(star(0.5, 0.5, 0.49, 0.37, points=12), GOLD)
    sprite = burst.finish()
    put(sprite, text("7", size * 2 // 3, WINE, HEAVY), size / 2, size / 2)
    return sprite


def huge_pot(size: int) -> Sprite:
    square = blank(size, size)
    put(square, stacks(1_000, 1, size * 3 // 8), size / 2, size / 2)
    return square


def rare_hand(size: int) -> Sprite:
    suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
    return fanned(*((Rank.ACE, suit) for suit in suits), width=96, gap=36, tilt=12).resize((size, size))
