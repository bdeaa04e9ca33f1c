"""The table that every game is played on."""

from functools import lru_cache

from PIL import Image, ImageFilter, ImageOps

from bot.render.palette import BRASS, FELT, FELT_EDGE, NIGHT, SLATE, WOOD, mix
from bot.render.sketch import CLEAR, Sketch

WIDTH = 1000
HEIGHT = 780

_INSET = 22
_RAIL = 20
_CORNER = 150


def felt(height: int = HEIGHT, top: int = 0, bottom: int | None = None) -> Image.Image:
    """A new picture to draw on: a dark room, with the table between `top` and `bottom`."""
    return _room(height, top, bottom or height).copy()


@lru_cache(8)
def _room(height: int, top: int, bottom: int) -> Image.Image:
    depth = bottom - top
    light = Image.radial_gradient("L").resize((WIDTH, depth), Image.Resampling.BILINEAR)
    table = ImageOps.colorize(light, FELT, FELT_EDGE, blackpoint=30, whitepoint=220)

    surround = Sketch(WIDTH, depth, oversample=2)
    surround.box(0, 0, WIDTH + 1, depth + 1, 0, NIGHT)
    rings = (
        (0, mix(WOOD, SLATE, 0.5)),
        (3, mix(WOOD, BRASS, 0.2)),
        (8, WOOD),
        (_RAIL - 3, BRASS),
        (_RAIL, CLEAR),
    )
    for step, ink in rings:
        inset = _INSET + step
        surround.box(inset, inset - 12, WIDTH - inset, depth - inset + 12, _CORNER - step, ink)
    rail = surround.finish()
    table.paste(mix(FELT_EDGE, NIGHT, 0.7), mask=rail.getchannel("A").filter(ImageFilter.GaussianBlur(12)))
    table.paste(rail, mask=rail)

    room = Image.new("RGB", (WIDTH, height), NIGHT)
    room.paste(table, (0, top))
    return room
