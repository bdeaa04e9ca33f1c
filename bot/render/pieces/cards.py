"""Playing cards at any size. All that tells a card apart is down its left edge, so cards may overlap."""

from PIL import Image, ImageChops

from bot.games.cards import Card, Rank, Suit
from bot.render.drawing.caches import ART
from bot.render.drawing.icons import tick, trump_coin
from bot.render.drawing.lettering import BOLD, HEAVY, NARROWEST, SNUG, text
from bot.render.drawing.palette import (
    BLUE,
    CREAM,
    FELT_EDGE,
    GOLD,
    INK,
    MIST,
    PAPER,
    RED,
    SHADE,
    STEEL,
    WINE,
    Colour,
    mix,
)
from bot.render.drawing.sketch import Sketch, mirrored, path, star
from bot.render.drawing.sprites import HALO, Sprite, blank, panel, put, row
from bot.render.drawing.suits import pip, suit_colour
from bot.render.pieces.portraits import portrait
from bot.values.preferences import Deck

# The share of a card's width that must show for it to be read.
INDEX = 0.4


def card_height(width: int) -> int:
    return round(width * 1.4)


def face(
    card: Card,
    width: int,
    *,
    trump: Suit | None = None,
    dimmed: bool = False,
    winning: bool = False,
    lit: bool = False,
    bold: bool = False,
    deck: Deck = Deck.TWO_COLOUR,
) -> Sprite:
    """Give `trump` only if this card is one.

    A `lit` card has a gold rim, and a `winning` one a tick as well. A `bold` card is all index and no art,
    which suits a small one that nothing overlaps.
    """
    # However it was asked for, one look is kept once.
    return _face(card, width, trump, dimmed, winning, lit or winning, bold and not card.is_joker, deck)


@ART.keep
def _face(
    card: Card, width: int, trump: Suit | None, dimmed: bool, winning: bool, lit: bool, bold: bool, deck: Deck
) -> Sprite:
    sprite = _stock(width, CREAM if (trump and not dimmed) or (lit and not winning) else PAPER, lit).copy()

    def stamp(part: Sprite, x: float, y: float) -> None:
        put(sprite, part, HALO + x * width, HALO + y * width)

    if bold:
        stamp(rank_index(card, round(width * 0.64), deck), 0.39, 0.34)
        stamp(pip(card.suit, round(width * 0.48), card_colour(card, deck)), 0.39, 0.86)
    elif card.rank in (Rank.JACK, Rank.QUEEN, Rank.KING) or card.is_joker:
        stamp(portrait(card.rank, _robe(card_colour(card, deck), deck), round(width * 0.54)), 0.68, 0.915)
    elif card.rank is Rank.ACE:
        stamp(_ace(card.suit, round(width * 0.58), deck), 0.67, 0.94)
    else:
        stamp(pip(card.suit, round(width * 0.52), card_colour(card, deck)), 0.68, 0.94)
    if card.is_joker:
        stamp(
            text(joker_index(card), round(width * 0.3), card_colour(card, deck), HEAVY, NARROWEST), 0.21, 0.21
        )
        stamp(jester_cap(round(width * 0.32), card_colour(card, deck)), 0.21, 0.53)
        stamp(text("JOKER", round(width * 0.19), card_colour(card, deck), HEAVY, NARROWEST), 0.68, 0.36)
    elif not bold:
        stamp(rank_index(card, round(width * 0.44), deck), 0.22, 0.245)
        stamp(pip(card.suit, round(width * 0.3), card_colour(card, deck)), 0.215, 0.635)
    if trump:
        stamp(trump_coin(trump, round(width * 0.32), deck), *((0.81, 0.86) if bold else (0.21, 0.96)))
    if winning:
        stamp(tick(round(width * 0.34)), 0.87, 0.12)
    return ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, SHADE)) if dimmed else sprite


@ART.keep
def back(width: int, *, patterned: bool = True) -> Sprite:
    sketch = Sketch(width, card_height(width), unit=width)
    sketch.box(0.055, 0.055, 0.945, 1.345, 0.05, WINE)
    for down in range(9 * patterned):
        for across in range(6 - down % 2):
            x, y = 0.16 + 0.136 * across + 0.068 * (down % 2), 0.172 + 0.132 * down
            sketch.shape(star(x, y, 0.068, 0.036, points=4), mix(WINE, RED, 0.75))
    for radius, colour in ((0.27, WINE), (0.24, GOLD), (0.215, WINE)):
        sketch.disc(0.5, 0.7, radius, colour)
    sprite = _stock(width, PAPER, False).copy()
    for part in (sketch.finish(), text("7", round(width * 0.36), GOLD, HEAVY)):
        put(sprite, part, sprite.width / 2, sprite.height / 2)
    return sprite


@ART.keep
def slot(width: int, *, awaited: bool = False) -> Sprite:
    """The place where a card will go."""
    edge = GOLD if awaited else None
    return panel(width, card_height(width), _corner(width), FELT_EDGE, edge, 4)


@ART.keep
def token(card: Card, height: int = 52, *, winning: bool = False, deck: Deck = Deck.TWO_COLOUR) -> Sprite:
    """A card as just its rank and suit, to stand in a line of words."""
    size = round(height * 0.7)
    if card.is_joker:
        signs = (
            text(joker_index(card), size, card_colour(card, deck), BOLD, NARROWEST),
            jester_cap(size - 8, card_colour(card, deck)),
        )
    else:
        signs = rank_index(card, size, deck), pip(card.suit, size - 8, card_colour(card, deck))
    width, mark = round(height * 1.4), round(height * 0.6) * winning
    # Amber and jade are faint on gold.
    fill = GOLD if winning and deck is Deck.TWO_COLOUR else PAPER
    paper = panel(width + mark, height, 9, fill, GOLD if winning else None, 4).copy()
    put(paper, row(*signs, gap=0), width / 2, height / 2)
    if winning:
        put(paper, tick(mark), paper.width - 4, height / 2, 1)
    return paper


@ART.keep
def _stock(width: int, paper: Colour, lit: bool) -> Sprite:
    """A blank card, with `HALO` round it for a gold rim. It has no shadow, which would cost 1 kB."""
    height, sprite = card_height(width), blank(width + 2 * HALO, card_height(width) + 2 * HALO)
    if lit:
        card = panel(width + 10, height + 10, _corner(width) + 5, paper, GOLD, 7)
    else:
        card = panel(width, height, _corner(width), paper, mix(STEEL, MIST, 0.5), 2)
    put(sprite, card, sprite.width / 2, sprite.height / 2)
    return sprite


def _corner(width: int) -> int:
    return round(width * 0.09)


def card_colour(card: Card, deck: Deck) -> Colour:
    return RED if card.is_joker and card.rank is Rank.HIGH else suit_colour(card.suit, deck)


def _robe(ink: Colour, deck: Deck) -> Colour:
    """The colour of a card's art. A black suit's is blue, unless blue means diamonds."""
    if ink != INK:
        return ink
    return STEEL if deck is Deck.FOUR_COLOUR else BLUE


@ART.keep
def rank_index(card: Card, size: int, deck: Deck = Deck.TWO_COLOUR) -> Sprite:
    if card.rank is Rank.TEN:
        one, nought = (text(digit, size, card_colour(card, deck), BOLD, NARROWEST) for digit in "10")
        ten = blank(one.width + nought.width - round(size * 0.08) - 2, one.height)
        put(ten, one, 0, ten.height / 2, 0)
        put(ten, nought, ten.width, ten.height / 2, 1)
        return ten
    if card.rank is Rank.JACK:
        return _hooked_j(size, card_colour(card, deck))
    return text(card.rank.sign, size, card_colour(card, deck), BOLD, SNUG)


def _hooked_j(size: int, colour: Colour) -> Sprite:
    """The font's J hangs below the line, where it would run into the suit."""
    sketch = Sketch(size * 0.56, size, unit=size)
    outer = (0.47, 0.8, 0.37, 0.87, 0.25, 0.87), (0.12, 0.87, 0.03, 0.8, 0.03, 0.62)
    inner = (0.17, 0.71, 0.2, 0.74, 0.25, 0.74), (0.3, 0.74, 0.32, 0.71, 0.32, 0.62)
    sketch.shape(path((0.47, 0.143), (0.47, 0.63), *outer, (0.17, 0.62), *inner, (0.32, 0.143)), colour)
    return sketch.finish()


def joker_index(card: Card) -> str:
    return "HI" if card.rank is Rank.HIGH else "LO"


@ART.keep
def _ace(suit: Suit, size: int, deck: Deck) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.shape(
        star(0.5, 0.5, 0.5, 0.44, points=16), mix(PAPER, _robe(suit_colour(suit, deck), deck), 1 / 7)
    )
    seal = sketch.finish()
    put(seal, pip(suit, round(size * 0.72), suit_colour(suit, deck)), size / 2, size / 2)
    return seal


def jester_cap(size: int, colour: Colour) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.shape(
        mirrored(path((0.5, 0.12), (0.61, 0.5), (0.7, 0.3, 0.88, 0.28, 0.92, 0.5), (0.8, 0.5), (0.76, 0.9))),
        colour,
    )
    for x, y in ((0.1, 0.56), (0.5, 0.13), (0.9, 0.56)):
        sketch.disc(x, y, 0.095, colour)
    return sketch.finish()
