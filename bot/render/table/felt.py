"""The table that every game is played on."""

from enum import Enum

from PIL import Image

from bot.render.drawing import indexed
from bot.render.drawing.caches import BACKDROPS
from bot.render.drawing.palette import BRASS, FELT, NIGHT, WOOD
from bot.render.drawing.sketch import Sketch

WIDTH = 1000
HEIGHT = 780
# A hand this low leaves a phone room for a mention under it.
HAND_HEIGHT = 632

# One table is drawn, this deep. Its rows differ only near its ends, so any other is cut from it.
_DEPTH = 720
_END = 180


class Rail(Enum):
    """Its distance from the sides, its distance from the ends, its width, and its corners' radius."""

    OVAL = 8, 4, 14, 130
    # For layouts that reach into the corners.
    SQUARE = 4, 4, 14, 40


def felt(
    height: int = HEIGHT, top: int = 0, bottom: int | None = None, rail: Rail = Rail.OVAL
) -> Image.Image:
    """A new picture to draw on: a dark room, with the table between `top` and `bottom`."""
    return _room(height, top, bottom or height, rail).copy()


@BACKDROPS.keep
def _room(height: int, top: int, bottom: int, rail: Rail) -> Image.Image:
    table, room = _table(rail), Image.new("RGB", (WIDTH, height), NIGHT)
    end = min(_END, (bottom - top) // 2)
    room.paste(table.crop((0, 0, WIDTH, end)), (0, top))
    for y in range(top + end, bottom - end, _DEPTH - 2 * _END):
        room.paste(table.crop((0, end, WIDTH, end + min(_DEPTH - 2 * _END, bottom - end - y))), (0, y))
    room.paste(table.crop((0, _DEPTH - end, WIDTH, _DEPTH)), (0, bottom - end))
    return indexed.paletted(room)


@BACKDROPS.keep
def _table(rail: Rail) -> Image.Image:
    """In three flat colours, because every edge adds to every row of the file."""
    side, end, width, corner = rail.value
    table = Sketch(WIDTH, _DEPTH, oversample=2)
    table.box(0, 0, WIDTH + 1, _DEPTH + 1, 0, NIGHT)
    rings = (0, WOOD), (width - 3, BRASS), (width, FELT)
    for inset, ink in rings:
        table.box(side + inset, end + inset, WIDTH - side - inset, _DEPTH - end - inset, corner - inset, ink)
    return table.finish().convert("RGB")
