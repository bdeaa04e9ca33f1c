"""The art of the application's own emojis. Discord shows them at 22 px, on dark, light and coloured grounds.

So each is on paper with a dark edge, fills its square, and bears nothing but what tells it apart.
"""

from PIL import Image

from bot.games.cards import Card, Suit
from bot.games.dominoes.tiles import Tile
from bot.render.drawing.lettering import HEAVY, NARROW, text
from bot.render.drawing.palette import CREAM, GOLD, INK, PAPER, STEEL, WINE
from bot.render.drawing.sketch import Sketch, star
from bot.render.drawing.sprites import Sprite, blank, panel, put
from bot.render.drawing.suits import pip, suit_colour
from bot.render.pieces.cards import card_colour, jester_cap, joker_index, rank_index
from bot.values.preferences import Deck

SIZE = 128
_MIDDLE = SIZE / 2


def draw_card(card: Card, deck: Deck) -> Image.Image:
    emoji, colour = _paper(), card_colour(card, deck)
    if card.is_joker:
        put(emoji, _within(text(joker_index(card), 80, colour, HEAVY), 104, 52), _MIDDLE, 37)
        put(emoji, jester_cap(62, colour), _MIDDLE, 94)
    else:
        rank = rank_index(card, 112, deck)
        # A wide rank is also less tall, so that it clears the suit.
        rank = _within(rank, 72, 57) if len(card.rank.sign) > 1 else _within(rank, 51, 76)
        emoji.alpha_composite(rank, (10, 10))
        put(emoji, pip(card.suit, 60, colour), 91, 91)
    return emoji


def draw_suit(suit: Suit, deck: Deck) -> Image.Image:
    """`Suit.JOKERS` is the joker of a pack that has only one."""
    emoji, colour = _paper(radius=44), suit_colour(suit, deck)
    put(emoji, jester_cap(98, colour) if suit is Suit.JOKERS else pip(suit, 94, colour), _MIDDLE, _MIDDLE - 2)
    return emoji


def draw_tile(tile: Tile) -> Image.Image:
    """In numerals, since six pips in half of 22 px are a smudge."""
    emoji = blank(SIZE, SIZE)
    put(emoji, panel(SIZE, 112, 16, CREAM, STEEL, 4), _MIDDLE, _MIDDLE)
    put(emoji, panel(8, 104, 0, WINE), _MIDDLE, _MIDDLE)
    for end, x in ((tile.low, 32), (tile.high, 96)):
        put(emoji, _within(text(str(end), 104, INK, stretch=NARROW), 41, 72), x, _MIDDLE)
    return emoji


def draw_back() -> Image.Image:
    emoji, pattern = _paper(), Sketch(SIZE, SIZE)
    pattern.box(12, 12, SIZE - 12, SIZE - 12, 10, WINE)
    pattern.shape(star(_MIDDLE, _MIDDLE, 40, 16, points=4), GOLD)
    emoji.alpha_composite(pattern.finish())
    return emoji


def _paper(radius: int = 18) -> Sprite:
    return panel(SIZE, SIZE, radius, PAPER, STEEL, 4).copy()


def _within(sprite: Sprite, width: int, height: int) -> Sprite:
    """Its ink alone, squeezed each way if it is too large."""
    ink = sprite.crop(sprite.getbbox())
    return ink.resize((min(ink.width, width), min(ink.height, height)), Image.Resampling.BOX)
