"""The four rows. Thirteen cards must fit across a phone, so each is only its rank and suit, large."""

from collections.abc import Callable, Sequence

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

HEIGHT = 528
_CARD = 68, 108
_ACROSS, _DOWN = 73, 120


def cloth() -> Image.Image:
    """A new picture to draw on, with every place shut."""
    return _cloth().copy()


@BACKDROPS.keep
def _cloth() -> Image.Image:
    picture = mat(HEIGHT)
    for card in CARDS:
        put(picture, _empty_place(card, Marking.SHUT), *_centre(card))
    return picture


def draw_rows(onto: Image.Image, placed: Sequence[Card], marking_for: Callable[[Card], Marking]) -> None:
    """On a `cloth`."""
    for card in CARDS:
        if card in placed:
            put(onto, _face(card), *_centre(card))
        elif (marking := marking_for(card)) is not Marking.SHUT:
            put(onto, _empty_place(card, marking), *_centre(card))
    if placed:
        x, y = _centre(placed[-1])
        put(onto, _face(placed[-1], lit=True), x, y)
        put(onto, tick(32), x + 28, y - 56)


def _centre(card: Card) -> tuple[float, float]:
    across, down = RANKS.index(card.rank) - RANKS.index(Rank.SEVEN), SUITS.index(card.suit) - 1.5
    return WIDTH / 2 + across * _ACROSS, HEIGHT / 2 + down * _DOWN


@ART.keep
def _face(card: Card, *, lit: bool = False) -> Sprite:
    sprite = panel(*_CARD, 9, PAPER).copy()
    sprite.alpha_composite(_index(card, suit_colour(card.suit), 52))
    return glowing(sprite, GOLD) if lit else sprite


@ART.keep
def _empty_place(card: Card, marking: Marking) -> Sprite:
    size = {Marking.SHUT: 32, Marking.OWN: 38}.get(marking, 46)
    on_gold = suit_colour(card.suit) if marking is Marking.OWN_AND_OPEN else None
    return empty_place(marking, *_CARD, lambda colour: _index(card, on_gold or colour, size))


def _index(card: Card, colour: Colour, size: int) -> Sprite:
    sprite = blank(*_CARD)
    x, y = sprite.width / 2, sprite.height / 2
    put(sprite, tinted(rank_index(card, size).getchannel("A"), colour), x, y - size * 0.48)
    put(sprite, pip(card.suit, round(size * 0.78), colour), x, y + size * 0.5)
    return sprite
