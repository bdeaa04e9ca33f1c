"""Dominoes at any size. `side` is the width of one of a tile's two squares."""

from PIL import Image

from bot.games.dominoes.tiles import Tile
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import HEAVY, text
from bot.render.drawing.palette import BRASS, CREAM, GOLD, INK, MIST, PAPER, RED, WINE, Colour, mix
from bot.render.drawing.sketch import Sketch, star
from bot.render.drawing.sprites import Sprite, panel, put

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
def bare(tile: Tile, side: int, paper: Colour = PAPER) -> Sprite:
    """On its side with the low end at the left."""
    sketch = _blank(side, paper)
    _draw_pips(sketch, tile, RED if tile.is_double else INK, mix(PAPER, INK, 0.6))
    return sketch.finish()


def pips(tile: Tile, side: int, ink: Colour) -> Sprite:
    """A tile's markings alone, for its empty place."""
    sketch = Sketch(2 * side, side, unit=side)
    _draw_pips(sketch, tile, ink, ink)
    return sketch.finish()


def _draw_pips(sketch: Sketch, tile: Tile, ink: Colour, line: Colour) -> None:
    sketch.box(0.98, 0.14, 1.02, 0.84, 0, line)
    for middle, count in ((0.5, tile.low), (1.5, tile.high)):
        for across, down in _PIPS[count]:
            sketch.disc(middle + across * _STEP, 0.48 + down * _STEP, 0.103, ink)


@ART.keep
def face(tile: Tile, side: int, *, upright: bool = False, lit: bool = False, fits: bool = False) -> Sprite:
    """A `lit` tile has a gold rim. One that `fits` is all gold, as its place is, with a pale rim."""
    sprite = bare(tile, side, GOLD if fits else PAPER)
    if upright:
        sprite = sprite.transpose(Image.Transpose.TRANSPOSE)
    if not (lit or fits):
        return sprite
    rimmed = panel(
        sprite.width + 12, sprite.height + 12, round(side * 0.15) + 6, CREAM if fits else GOLD
    ).copy()
    put(rimmed, sprite, rimmed.width / 2, rimmed.height / 2)
    return rimmed


@ART.keep
def back(side: int) -> Sprite:
    """Upright."""
    sketch = _blank(side)
    sketch.box(0.08, 0.08, 1.92, 0.88, 0.1, WINE)
    for x in (0.36, 1.64):
        sketch.shape(star(x, 0.48, 0.2, 0.1, points=4), mix(WINE, RED, 0.75))
    sprite = sketch.finish().transpose(Image.Transpose.TRANSPOSE)
    put(sprite, text("7", round(side * 0.6), GOLD, HEAVY), side * 0.48, side)
    return sprite


def _blank(side: int, paper: Colour = PAPER) -> Sketch:
    """With a darker edge along one side, for its thickness."""
    sketch = Sketch(2 * side, side, unit=side)
    sketch.box(0, 0, 2, 1, 0.15, MIST if paper == PAPER else BRASS)
    sketch.box(0, 0, 2, 0.95, 0.15, paper)
    return sketch
