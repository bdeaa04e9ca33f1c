"""The four rows. Thirteen cards must fit across a phone, so each is only its rank and suit, large."""

from collections.abc import Callable, Sequence
from math import copysign

from PIL import Image

from bot.games.cards import Card, Rank
from bot.games.fantan.rules import CARDS, RANKS, SUITS
from bot.render.drawing.caches import ART, BACKDROPS
from bot.render.drawing.icons import tick
from bot.render.drawing.palette import GOLD, PAPER, Colour
from bot.render.drawing.sketch import Point
from bot.render.drawing.sprites import Sprite, blank, panel, put, tinted
from bot.render.drawing.suits import pip, suit_colour
from bot.render.pieces.cards import rank_index
from bot.render.shedding.mat import Cloth, Marking, blank_place, marked_place
from bot.render.table.felt import WIDTH, Rail, felt
from bot.values.preferences import Deck

_WIDE, _ACROSS = 68, 73
_MARGIN, _GAP = 20, 6
_SHADES = [round(cover / 85) * 85 for cover in range(256)]


def rows(
    cloth: Cloth, placed: Sequence[Card], marking_for: Callable[[Card], Marking], deck: Deck
) -> Image.Image:
    picture, tall = _printed(cloth).copy(), _tall(cloth)
    for card in CARDS:
        if card in placed:
            put(picture, _face(card, tall, deck), *_centre(cloth, card))
        elif (marking := marking_for(card)) is not Marking.SHUT:
            ink = suit_colour(card.suit, deck) if marking is Marking.OWN_AND_OPEN else None
            put(picture, _marked_place(card, marking, tall, ink), *_centre(cloth, card))
    if placed:
        x, y = _centre(cloth, placed[-1])
        put(picture, _face(placed[-1], tall, deck, lit=True), x, y)
        # On the edge that ends its row, between the rank and the suit, where it hides neither.
        put(picture, tick(28), x + copysign(_ACROSS / 2, x - WIDTH / 2), y + 2)
    return picture


@BACKDROPS.keep
def _printed(cloth: Cloth) -> Image.Image:
    picture = felt(cloth.height, cloth.top, cloth.bottom, Rail.SQUARE)
    lane = blank_place(_ACROSS * (len(RANKS) - 1) + _WIDE, _tall(cloth))
    for suit in SUITS:
        put(picture, lane, *_centre(cloth, Card(Rank.SEVEN, suit)))
    return picture


def _tall(cloth: Cloth) -> int:
    """A card's height on this cloth."""
    return (cloth.bottom - cloth.top - 2 * _MARGIN) // len(SUITS) - _GAP


def _centre(cloth: Cloth, card: Card) -> Point:
    across, down = RANKS.index(card.rank) - RANKS.index(Rank.SEVEN), SUITS.index(card.suit) - 1.5
    return WIDTH / 2 + across * _ACROSS, (cloth.top + cloth.bottom) / 2 + down * (_tall(cloth) + _GAP)


@ART.keep
def _face(card: Card, tall: int, deck: Deck, *, lit: bool = False) -> Sprite:
    sprite = panel(_WIDE, tall, 9, PAPER, GOLD if lit else None, 5).copy()
    sprite.alpha_composite(_index(card, suit_colour(card.suit, deck), tall, min(52, tall * 0.53)))
    return sprite


@ART.keep
def _marked_place(card: Card, marking: Marking, tall: int, ink: Colour | None) -> Sprite:
    size = 38 if marking is Marking.OWN else min(46, tall * 0.48)
    return marked_place(marking, _WIDE, tall, lambda colour: _index(card, ink or colour, tall, size))


def _index(card: Card, colour: Colour, tall: int, size: float) -> Sprite:
    sprite = blank(_WIDE, tall)
    x, y = sprite.width / 2, sprite.height / 2
    put(sprite, tinted(rank_index(card, round(size)).getchannel("A"), colour), x, y - size * 0.45)
    put(sprite, pip(card.suit, round(size * 0.78), colour), x, y + size * 0.45)
    # With up to 52 on show, fewer shades on their edges make a much smaller file.
    return tinted(sprite.getchannel("A").point(_SHADES), colour)
