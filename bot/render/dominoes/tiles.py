"""Dominoes at any size. `side` is the width of one of a tile's two squares."""

from PIL import Image, ImageChops

from bot.games.dominoes.tiles import Tile
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import HEAVY, text
from bot.render.drawing.palette import BRASS, GOLD, INK, MIST, PAPER, RED, SHADE, WINE, mix
from bot.render.drawing.sketch import Sketch, star
from bot.render.drawing.sprites import Sprite, glowing, put, shadowed

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
# For a tile that lies on its side, in steps from the middle of a square.
_PIPS = (
    (),
    ((0, 0),),
    _CORNERS[2:],
    (*_CORNERS[2:], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (0, -1), (0, 1)),
)
_STEP = 0.255


@ART.keep
def bare(tile: Tile, side: int) -> Sprite:
    """On its side with the low end at the left, and no shadow."""
    sketch = _blank(side)
    sketch.stroke([(1, 0.12), (1, 0.84)], 0.04, mix(PAPER, INK, 0.6))
    sketch.disc(1, 0.48, 0.055, BRASS)
    for middle, pips in ((0.5, tile.low), (1.5, tile.high)):
        for across, down in _PIPS[pips]:
            sketch.disc(middle + across * _STEP, 0.48 + down * _STEP, 0.103, RED if tile.is_double else INK)
    return sketch.finish()


@ART.keep
def face(tile: Tile, side: int, *, upright: bool = False, lit: bool = False, dimmed: bool = False) -> Sprite:
    sprite = bare(tile, side)
    if upright:
        sprite = sprite.transpose(Image.Transpose.TRANSPOSE)
    if dimmed:
        sprite = ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, SHADE))
    return glowing(sprite, GOLD) if lit else shadowed(sprite)


@ART.keep
def back(side: int) -> Sprite:
    """Upright."""
    sketch = _blank(side)
    sketch.box(0.08, 0.08, 1.92, 0.88, 0.1, WINE)
    for x in (0.36, 1.64):
        sketch.shape(star(x, 0.48, 0.2, 0.1, points=4), mix(WINE, RED, 0.75))
    sprite = sketch.finish().transpose(Image.Transpose.TRANSPOSE)
    put(sprite, text("7", round(side * 0.6), GOLD, HEAVY), side * 0.48, side)
    return shadowed(sprite)


def _blank(side: int) -> Sketch:
    """With a darker edge along one side, for its thickness."""
    sketch = Sketch(2 * side, side, unit=side)
    sketch.box(0, 0, 2, 1, 0.15, MIST)
    sketch.box(0, 0, 2, 0.95, 0.15, PAPER)
    return sketch
