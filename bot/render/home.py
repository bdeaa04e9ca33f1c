"""The club's own pictures: the home card's, each game's poster, and the application's icon."""

import io
from collections.abc import Callable
from math import cos, pi, sin
from textwrap import wrap
from typing import NamedTuple

from PIL import Image

from bot.games.cards import Card, Rank, Suit
from bot.games.dominoes.tiles import Tile
from bot.render.dominoes import tiles
from bot.render.drawing import palette as p
from bot.render.drawing.caches import BACKDROPS
from bot.render.drawing.indexed import paletted
from bot.render.drawing.lettering import HEAVY, WIDE, shrunk, text
from bot.render.drawing.sketch import Sketch, star
from bot.render.drawing.sprites import Sprite, column, put, shadowed
from bot.render.likenesses import Look, bust
from bot.render.pieces import cards
from bot.render.pieces.chips import chip, stacks
from bot.render.slots.enamel import Enamel
from bot.render.slots.sevens import red_7

WIDTH, HEIGHT, POSTER_HEIGHT = 1000, 620, 320
_TAN, _BROWN = p.mix(p.SKIN, p.WOOD, 0.25), p.mix(p.SKIN, p.WOOD, 0.75)
# From the outside in, with the centre of each. Their colours are the fixed palette's.
_FRIENDS = (
    (Look(_BROWN, p.INK, p.GOLD, "curls", "earrings"), 112, 318),
    (Look(_TAN, p.INK, p.TEAMS[0], "short", "beard"), 888, 318),
    (Look(p.SKIN, p.BRASS, p.BLUE, "short", "glasses"), 300, 276),
    (Look(p.SKIN, p.WOOD, p.MINT, "long"), 700, 276),
)
_FAN = (
    Card(Rank.ACE, Suit.SPADES),
    Card(Rank.SEVEN, Suit.DIAMONDS),
    Card(Rank.SEVEN, Suit.CLUBS),
    Card(Rank.QUEEN, Suit.HEARTS),
)


class Poster(NamedTuple):
    name: str
    emblem: Callable[[], Sprite]


@BACKDROPS.keep
def draw_home(_: None = None) -> Image.Image:
    picture = _rays(WIDTH, HEIGHT, WIDTH / 2, 470)
    for look, x, y in _FRIENDS:
        put(picture, shadowed(bust(look, 250)), x, y)
    put(picture, _table(), WIDTH / 2, HEIGHT / 2)
    for look, x, y in _FRIENDS:
        put(picture, _held_cards(look), x + (46 if x < WIDTH / 2 else -46), y + 108)
    put(picture, _sign(), WIDTH / 2, 92)
    put(picture, stacks(400, 1, 76), 160, 536)
    for tile, x, y, turn in ((Tile(1, 6), 872, 522, -14), (Tile(3, 4), 816, 572, 10)):
        put(picture, _turned(tiles.face(tile, 70), turn), x, y)
    for place, card in enumerate(_FAN):
        off = place - (len(_FAN) - 1) / 2
        put(picture, _turned(cards.face(card, 156), -12 * off), WIDTH / 2 + 66 * off, 474 + 7 * off * off)
    return paletted(picture)


@BACKDROPS.keep
def draw_poster(poster: Poster) -> Image.Image:
    picture, middle = _rays(WIDTH, POSTER_HEIGHT, 190, POSTER_HEIGHT / 2), POSTER_HEIGHT / 2
    mat = Sketch(300, 300, unit=300, oversample=2)
    for radius, ink in ((0.49, p.GOLD), (0.47, p.FELT_EDGE), (0.44, p.FELT)):
        mat.disc(0.5, 0.5, radius, ink)
    put(picture, mat.finish(), 190, middle)
    put(picture, poster.emblem().resize((220, 220), Image.Resampling.LANCZOS), 190, middle)
    title = poster_lines(poster.name)
    for ink, drop in ((p.INK, 5), (p.GOLD, 0)):
        put(
            picture,
            column(*(shrunk(line, 600, 100, ink, HEAVY) for line in title), pitch=108),
            670,
            middle + drop,
        )
    return paletted(picture)


def poster_lines(name: str) -> list[str]:
    """Breaks a name into at most two lines. The second takes all the rest, and is narrowed to fit."""
    first, *rest = wrap(name, 13)
    return [first, " ".join(rest)] if rest else [first]


def icon_png(size: int) -> bytes:
    """Draws the icon: a red seven on a chip. Discord shows it round, and as small as 24 px."""
    rim = Sketch(size, size, unit=size, oversample=2)
    rim.box(0, 0, 1.1, 1.1, 0, p.FELT)
    for n in range(8):
        rim.shape(_wedge(0.5, 0.5, 0.52, n * pi / 4, 0.3), p.PAPER)
    for radius, ink in ((0.405, p.FELT_EDGE), (0.385, p.GOLD), (0.35, p.CREAM)):
        rim.disc(0.5, 0.5, radius, ink)
    icon, seven, file = rim.finish(), Enamel(round(size * 0.58)), io.BytesIO()
    red_7(seven)
    put(icon, seven.sprite, size / 2, size * 0.52)
    icon.convert("RGB").save(file, "PNG")
    return file.getvalue()


def _wedge(x: float, y: float, reach: float, angle: float, spread: float) -> list[tuple[float, float]]:
    edges = (angle - spread / 2, angle + spread / 2)
    return [(x, y), *((x + reach * cos(edge), y + reach * sin(edge)) for edge in edges)]


def _rays(width: int, height: int, x: float, y: float) -> Image.Image:
    wall = Sketch(width, height, oversample=2)
    wall.box(0, 0, width + 1, height + 1, 0, p.WINE)
    for n in range(18):
        wall.shape(_wedge(x, y, width, n * pi / 9, pi / 18), p.mix(p.WINE, p.RED, 0.25))
    return wall.finish().convert("RGB")


def _table() -> Sprite:
    table = Sketch(WIDTH, HEIGHT, oversample=2)
    rings = ((0, p.mix(p.WOOD, p.BRASS, 0.4)), (7, p.WOOD), (28, p.GOLD), (33, p.FELT_EDGE), (46, p.FELT))
    for inset, ink in rings:
        table.oval(WIDTH / 2, 640, 690 - inset * 1.6, 278 - inset, ink)
    for x, y, radius in ((52, 70, 26), (92, 150, 15), (948, 84, 24), (908, 36, 14), (500, 262, 30)):
        table.shape(star(x, y, radius, radius * 0.3, points=4), p.GOLD)
    return table.finish()


def _held_cards(look: Look) -> Sprite:
    held = Sketch(150, 130)
    sprite = held.finish()
    for off in (-1, 0, 1):
        put(sprite, _turned(cards.back(48), -20 * off), 75 + 21 * off, 56 + 5 * abs(off))
    held.oval(75, 94, 22, 17, look.skin)
    sprite.alpha_composite(held.finish())
    return sprite


def _sign() -> Sprite:
    width, height = 760, 150
    board = Sketch(width, height, oversample=3)
    for inset, ink in ((0, p.BRASS), (4, p.GOLD), (24, p.BRASS), (27, p.NIGHT)):
        board.box(inset, inset, width - inset, height - inset, height / 2 - inset, ink)
    reach, left, right = height / 2 - 14, height / 2, width - height / 2
    ends = [(right + reach * sin(n * pi / 6), height / 2 + reach * cos(n * pi / 6)) for n in range(1, 6)]
    sides = [(left + (right - left) * n / 17, y) for n in range(18) for y in (14, height - 14)]
    for x, y in (*ends, *((width - x, y) for x, y in ends), *sides):
        board.disc(x, y, 8, p.BRASS)
        board.disc(x, y, 6.5, p.WHITE)
    sign = board.finish()
    put(sign, text("SEVENS CLUB", 74, p.CREAM, HEAVY, WIDE), width / 2, height / 2)
    for x in (80, width - 80):
        put(sign, chip(48), x, height / 2)
    return shadowed(sign)


def _turned(sprite: Sprite, degrees: float) -> Sprite:
    return sprite.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
