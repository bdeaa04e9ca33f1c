"""The medals, the emblems of the boards that are no game's, and what games make their own from."""

from collections.abc import Callable

from PIL import Image

from bot.games.cards import Card, Rank, Suit
from bot.render.drawing.caches import ART
from bot.render.drawing.icons import trophy
from bot.render.drawing.lettering import HEAVY, text
from bot.render.drawing.palette import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    MIST,
    PAPER,
    RED,
    STEEL,
    TEAMS,
    WHITE,
    WOOD,
    mix,
)
from bot.render.drawing.sketch import Sketch
from bot.render.drawing.sprites import Sprite, blank, panel, put
from bot.render.pieces import cards
from bot.render.pieces.chips import stacks

MEDAL = 52
# Emblems are drawn on a square of this size, and then reduced.
SIDE = 240
_METALS = {
    1: (GOLD, BRASS),
    2: (mix(MIST, WHITE, 1 / 3), mix(STEEL, MIST, 0.5)),
    3: (TEAMS[1], mix(WOOD, BRASS, 0.6)),
}


@ART.keep
def emblem(draw: Callable[[], Sprite], size: int) -> Sprite:
    return draw().resize((size, size), Image.Resampling.LANCZOS)


@ART.keep
def medal(rank: int) -> Sprite:
    face, rim = _METALS[rank]
    sketch = Sketch(MEDAL, MEDAL, unit=MEDAL)
    sketch.disc(0.5, 0.5, 0.49, rim)
    sketch.disc(0.5, 0.5, 0.41, face)
    sprite = sketch.finish()
    put(sprite, text(str(rank), 34, INK, HEAVY), MEDAL / 2, MEDAL / 2)
    return sprite


def spread(*parts: Sprite, gap: int, tilt: int) -> Sprite:
    square = blank(SIDE, SIDE)
    for n, part in enumerate(parts):
        off = n - (len(parts) - 1) / 2
        turned = part.rotate(-off * tilt, Image.Resampling.BICUBIC, expand=True)
        put(square, turned, SIDE / 2 + off * gap, SIDE / 2 + abs(off) * 6)
    return square


def fanned(*held: tuple[Rank, Suit], width: int, gap: int, tilt: int) -> Sprite:
    return spread(*(cards.face(Card(*each), width) for each in held), gap=gap, tilt=tilt)


def calendar() -> Sprite:
    square = blank(SIDE, SIDE)
    put(square, panel(196, 208, 26, PAPER, CREAM), SIDE / 2, 126)
    put(square, panel(196, 60, 22, RED, RED), SIDE / 2, 52)
    for x in (72, 168):
        put(square, panel(20, 52, 10, GOLD, BRASS), x, 28)
    put(square, text("5", 160, INK, HEAVY), SIDE / 2, 154)
    return square


def club_trophy() -> Sprite:
    return spread(trophy(200, GOLD), gap=0, tilt=0)


def chip_stacks() -> Sprite:
    return spread(stacks(400, 1, 88), gap=0, tilt=0)
