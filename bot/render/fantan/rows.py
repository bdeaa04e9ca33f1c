"""The four rows. Thirteen cards must fit across a phone, so each is only its rank and suit, large."""

from collections.abc import Callable, Sequence
from math import copysign

from PIL import Image

from bot.games.cards import Card, Rank
from bot.games.fantan.rules import CARDS, RANKS, SUITS
from bot.render.drawing.caches import ART, BACKDROPS
from bot.render.drawing.icons import tick
from bot.render.drawing.palette import GOLD, PAPER, Colour
from bot.render.drawing.sprites import Sprite, blank, glowing, panel, put, tinted
from bot.render.drawing.suits import pip, suit_colour
from bot.render.pieces.cards import rank_index
from bot.render.shedding.mat import Marking, empty_place, mat
from bot.render.table.felt import WIDTH
from bot.values.preferences import Deck

_WIDE, _ACROSS = 68, 73
_MARGIN, _GAP = 20, 8


def cloth(height: int) -> Image.Image:
    """A new picture to draw on, with every place shut."""
    return _cloth(height).copy()


@BACKDROPS.keep
def _cloth(height: int) -> Image.Image:
    picture = mat(height)
    for card in CARDS:
        put(picture, _empty_place(card, Marking.SHUT, _tall(height), None), *_centre(card, height))
    return picture


def draw_rows(
    onto: Image.Image, placed: Sequence[Card], marking_for: Callable[[Card], Marking], deck: Deck
) -> None:
    """On a `cloth`."""
    tall = _tall(onto.height)
    for card in CARDS:
        if card in placed:
            put(onto, _face(card, tall, deck), *_centre(card, onto.height))
        elif (marking := marking_for(card)) is not Marking.SHUT:
            ink = suit_colour(card.suit, deck) if marking is Marking.OWN_AND_OPEN else None
            put(onto, _empty_place(card, marking, tall, ink), *_centre(card, onto.height))
    if placed:
        x, y = _centre(placed[-1], onto.height)
        put(onto, _face(placed[-1], tall, deck, lit=True), x, y)
        # On the edge that ends its row, between the rank and the suit, where it hides neither.
        put(onto, tick(28), x + copysign(_ACROSS / 2, x - WIDTH / 2), y + 2)


def _tall(height: int) -> int:
    """A card's height on a cloth of this one."""
    return (height - 2 * _MARGIN) // len(SUITS) - _GAP


def _centre(card: Card, height: int) -> tuple[float, float]:
    across, down = RANKS.index(card.rank) - RANKS.index(Rank.SEVEN), SUITS.index(card.suit) - 1.5
    return WIDTH / 2 + across * _ACROSS, height / 2 + down * (_tall(height) + _GAP)


@ART.keep
def _face(card: Card, tall: int, deck: Deck, *, lit: bool = False) -> Sprite:
    sprite = panel(_WIDE, tall, 9, PAPER).copy()
    sprite.alpha_composite(_index(card, suit_colour(card.suit, deck), tall, min(52, tall * 0.53)))
    return glowing(sprite, GOLD) if lit else sprite


@ART.keep
def _empty_place(card: Card, marking: Marking, tall: int, ink: Colour | None) -> Sprite:
    size = {Marking.SHUT: 32, Marking.OWN: 38}.get(marking, min(46, tall * 0.48))
    return empty_place(marking, _WIDE, tall, lambda colour: _index(card, ink or colour, tall, size))


def _index(card: Card, colour: Colour, tall: int, size: float) -> Sprite:
    sprite = blank(_WIDE, tall)
    x, y = sprite.width / 2, sprite.height / 2
    put(sprite, tinted(rank_index(card, round(size)).getchannel("A"), colour), x, y - size * 0.45)
    put(sprite, pip(card.suit, round(size * 0.78), colour), x, y + size * 0.45)
    return sprite
