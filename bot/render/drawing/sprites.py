"""Putting small pictures together.

Sprites are cached and shared between threads, so only `put` changes an image, and only the one it is
given to draw on. A shadow widens a sprite equally on all sides, so it is placed by its centre.
"""

from PIL import Image, ImageFilter

from bot.render.drawing import indexed, patches
from bot.render.drawing.caches import ART
from bot.render.drawing.palette import BLACK, Colour
from bot.render.drawing.sketch import Ink, Sketch

Sprite = Image.Image

# The room on each side of a sprite for its shadow.
HALO = 10


def put(onto: Image.Image, sprite: Sprite, x: float, y: float, align: float = 0.5) -> None:
    """Centres `sprite` on (x, y). With `align` 0 it starts at x, and with 1 it ends there."""
    corner = round(x - sprite.width * align), round(y - sprite.height / 2)
    if sprite.mode != "RGBA":
        onto.paste(sprite, corner)
    elif onto.mode == "RGBA":
        onto.alpha_composite(sprite, corner)
    elif onto.mode == "P":
        patches.paste(onto, sprite, corner)
    else:
        onto.paste(sprite, corner, sprite)


def blank(width: int, height: int) -> Sprite:
    return Image.new("RGBA", (width, height))


def row(*sprites: Sprite, gap: int = 8) -> Sprite:
    width = sum(sprite.width + gap for sprite in sprites) - gap
    joined = blank(width, max(sprite.height for sprite in sprites))
    x = 0
    for sprite in sprites:
        joined.paste(sprite, (x, (joined.height - sprite.height) // 2))
        x += sprite.width + gap
    return joined


def column(*sprites: Sprite, pitch: int, align: float = 0.5) -> Sprite:
    """One under another, with their centres `pitch` apart."""
    tallest = max(sprite.height for sprite in sprites)
    joined = blank(max(sprite.width for sprite in sprites), tallest + pitch * (len(sprites) - 1))
    for n, sprite in enumerate(sprites):
        put(joined, sprite, joined.width * align, tallest / 2 + n * pitch, align)
    return joined


def trimmed(sprite: Sprite) -> Sprite:
    """Without the clear margin that it can spare and keep its centre. Clear pixels cost as much to put."""
    left, top, right, bottom = sprite.getbbox() or (0, 0, *sprite.size)
    across, down = min(left, sprite.width - right), min(top, sprite.height - bottom)
    return sprite.crop((across, down, sprite.width - across, sprite.height - down))


def on_ground(sprite: Sprite, ground: Colour) -> Sprite:
    """For a flat ground that is known: trimmed, opaque and a quarter of the bytes, and quick to put."""
    flat = Image.new("RGB", (sprite.width, trimmed(sprite).height), ground)
    put(flat, sprite, flat.width / 2, flat.height / 2)
    return indexed.paletted(flat)


def tinted(mask: Image.Image, colour: Colour) -> Sprite:
    sprite = Image.new("RGBA", mask.size, colour)
    sprite.putalpha(mask)
    return sprite


@ART.keep
def panel(width: int, height: int, radius: int, fill: Ink, edge: Ink | None = None, rim: int = 2) -> Sprite:
    """A rounded rectangle, with a `rim` of `edge` if that is given."""
    sketch = Sketch(width, height, oversample=3)
    sketch.box(0, 0, width, height, radius, edge or fill)
    if edge:
        sketch.box(rim, rim, width - rim, height - rim, radius - rim, fill)
    return sketch.finish()


def shadowed(sprite: Sprite) -> Sprite:
    mask = Image.new("L", (sprite.width + 2 * HALO, sprite.height + 2 * HALO))
    mask.paste(sprite.getchannel("A"), (HALO, HALO + 2))
    mask = mask.filter(ImageFilter.GaussianBlur(HALO / 3)).point(lambda a: round(a / 2))
    halo = tinted(mask, BLACK)
    halo.alpha_composite(sprite, (HALO, HALO))
    return halo
