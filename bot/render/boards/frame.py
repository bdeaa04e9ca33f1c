"""What the boards' pictures share: a heading over a panel of felt, as tall as its content."""

from functools import cache

from PIL import Image, ImageOps

from bot.render.felt import WIDTH
from bot.render.lettering import HEAVY, MEDIUM, NARROW, SMALL, fitted, text
from bot.render.palette import BRASS, FELT, FELT_EDGE, GOLD, MIST, NIGHT, SLATE, WHITE, WOOD, mix
from bot.render.sketch import CLEAR, Sketch
from bot.render.sprites import Sprite, put

LEFT = 52
ROOM = WIDTH - 2 * LEFT
_HEADING = 112
_SHORTEST = 130
_INSET, _CORNER = 12, 62


def frame(
    content: int, sign: Sprite, title: str, label: str = "", value: str = ""
) -> tuple[Image.Image, int]:
    """A new picture with room for content of that height, and where the content starts."""
    depth = max(content, _SHORTEST) + 2 * LEFT
    picture = Image.new("RGB", (WIDTH, _HEADING + depth), NIGHT)
    picture.paste(_felt(depth), (0, _HEADING))
    middle = _HEADING / 2 + 6
    put(picture, sign, 76, middle)
    put(picture, fitted(title, 520 if value else 820, 62, WHITE, HEAVY), 140, middle, 0)
    put(picture, text(label, SMALL, MIST, MEDIUM, NARROW), WIDTH - 28, middle - 24, 1)
    put(picture, text(value, 42, GOLD), WIDTH - 28, middle + 18 * bool(label), 1)
    return picture, _HEADING + (depth - content) // 2


def _felt(depth: int) -> Image.Image:
    """A game's table has corners too round to hold rows, so this is a squarer one with the same rail."""
    light = ImageOps.colorize(Image.radial_gradient("L"), FELT, FELT_EDGE, blackpoint=110, whitepoint=255)
    table, rail = light.resize((WIDTH, depth), Image.Resampling.BILINEAR), _rail()
    half = rail.height // 2
    sides = rail.crop((0, half, WIDTH, half + 1)).resize((WIDTH, depth - 2 * half), Image.Resampling.NEAREST)
    top, bottom = rail.crop((0, 0, WIDTH, half)), rail.crop((0, half, WIDTH, 2 * half))
    for part, y in ((top, 0), (sides, half), (bottom, depth - half)):
        table.paste(part, (0, y), part)
    return table


@cache
def _rail() -> Sprite:
    height = 2 * (_INSET + _CORNER + 4)
    sketch = Sketch(WIDTH, height, oversample=3)
    sketch.box(0, 0, WIDTH + 1, height + 1, 0, NIGHT)
    rings = ((0, mix(WOOD, SLATE, 0.5)), (3, mix(WOOD, BRASS, 0.2)), (8, WOOD), (17, BRASS), (20, CLEAR))
    for step, ink in rings:
        inset = _INSET + step
        sketch.box(inset, inset, WIDTH - inset, height - inset, _CORNER - step, ink)
    return sketch.finish()
