"""The table that every game is played on."""

from enum import Enum

from PIL import Image, ImageChops, ImageFilter, ImageOps

from bot.render.drawing.caches import BACKDROPS
from bot.render.drawing.palette import BRASS, FELT, FELT_EDGE, NIGHT, SLATE, WOOD, mix
from bot.render.drawing.sketch import CLEAR, Sketch

WIDTH = 1000
HEIGHT = 780

# One table is drawn, this deep. Its rows differ only near its ends, so any other is cut from it.
_DEPTH = 720
_END = 240


class Rail(Enum):
    """Its distance from the sides, its distance from the ends, its width, and its corners' radius."""

    OVAL = 22, 10, 20, 150
    # For layouts that reach into the corners.
    SQUARE = 4, 4, 14, 40


def felt(
    height: int = HEIGHT, top: int = 0, bottom: int | None = None, rail: Rail = Rail.OVAL
) -> Image.Image:
    """A new picture to draw on: a dark room, with the table between `top` and `bottom`."""
    table, bottom = _table(rail), bottom or height
    room = Image.new("RGB", (WIDTH, height), NIGHT)
    end = min(_END, (bottom - top) // 2)
    room.paste(table.crop((0, 0, WIDTH, end)), (0, top))
    for y in range(top + end, bottom - end, _DEPTH - 2 * _END):
        room.paste(table.crop((0, end, WIDTH, end + min(_DEPTH - 2 * _END, bottom - end - y))), (0, y))
    room.paste(table.crop((0, _DEPTH - end, WIDTH, _DEPTH)), (0, bottom - end))
    return room


@BACKDROPS.keep
def _table(rail: Rail) -> Image.Image:
    side, end, width, corner = rail.value
    surround = Sketch(WIDTH, _DEPTH, oversample=2)
    surround.box(0, 0, WIDTH + 1, _DEPTH + 1, 0, NIGHT)
    rings = (
        (0, mix(WOOD, SLATE, 0.5)),
        (width * 0.15, mix(WOOD, BRASS, 0.2)),
        (width * 0.4, WOOD),
        (width - 3, BRASS),
        (width, CLEAR),
    )
    for step, ink in rings:
        inset = round(step)
        surround.box(
            side + inset, end + inset, WIDTH - side - inset, _DEPTH - end - inset, corner - inset, ink
        )
    wood = surround.finish()
    table = ImageOps.colorize(_light(), FELT_EDGE, FELT)
    table.paste(
        mix(FELT_EDGE, NIGHT, 0.7), mask=wood.getchannel("A").filter(ImageFilter.GaussianBlur(width / 2))
    )
    table.paste(wood, mask=wood)
    return table


def _light() -> Image.Image:
    """Brightest in the middle. Rows that are alike also cost next to nothing to send."""

    def fading(length: int, reach: int) -> bytes:
        shares = (min(1, min(n, length - 1 - n) / reach) for n in range(length))
        return bytes(round(255 - 200 * (1 - share) ** 2) for share in shares)

    size = WIDTH, _DEPTH
    across = Image.frombytes("L", (WIDTH, 1), fading(WIDTH, WIDTH // 2)).resize(size)
    down = Image.frombytes("L", (1, _DEPTH), fading(_DEPTH, _END)).resize(size)
    return ImageChops.multiply(across, down)
