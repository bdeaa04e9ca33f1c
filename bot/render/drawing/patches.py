"""Putting a sprite on a picture that is already in the fixed colours.

Blending and choosing colours are most of the work of drawing, and a kept sprite mostly lands on the same
few grounds. So the patch that it makes there is kept too. Its opaque core is the same on any ground, and
all the cards of one size have the same rim around theirs, so they share their patches.
"""

from PIL import Image

from bot.render.drawing import indexed
from bot.render.drawing.caches import PATCHES, serial

# A sprite that is smaller than a card is not worth pasting in two parts.
_LEAST_HEIGHT = 120
# How far in from its opaque edges a core may begin, to clear round corners.
_MOST_INSET = 8

Box = tuple[int, int, int, int]


def paste(onto: Image.Image, sprite: Image.Image, corner: tuple[int, int]) -> None:
    left, top = corner
    ground = onto.crop((left, top, left + sprite.width, top + sprite.height))
    if (number := serial(sprite)) is None:
        onto.paste(_patch(sprite, ground), corner)
    elif sprite.height < _LEAST_HEIGHT:
        onto.paste(_kept_patch(number, sprite, ground), corner)
    else:
        core = _core(sprite)
        onto.paste(_kept_patch(core.info["rim"], sprite, ground), corner)
        onto.paste(core, (left + core.info["left"], top + core.info["top"]))


@PATCHES.keep_by(lambda key, sprite, ground: (key, hash(ground.tobytes())))
def _kept_patch(key: object, sprite: Image.Image, ground: Image.Image) -> Image.Image:
    return _patch(sprite, ground)


def _patch(sprite: Image.Image, ground: Image.Image) -> Image.Image:
    patch = ground.convert("RGB")
    patch.paste(sprite, mask=sprite)
    return indexed.paletted(patch)


@PATCHES.keep_by(serial)
def _core(sprite: Image.Image) -> Image.Image:
    """Its `info` says where in the sprite it lies, and stands for the pixels around it."""
    box, rim = _opaque_box(sprite), sprite.copy()
    rim.paste(0, box)
    core = indexed.paletted(sprite.crop(box).convert("RGB"))
    core.info.update(left=box[0], top=box[1], rim=(rim.size, box, hash(rim.tobytes())))
    return core


def _opaque_box(sprite: Image.Image) -> Box:
    """Empty if there is none."""
    opaque = sprite.getchannel("A").point([0] * 255 + [255])
    left, top, right, bottom = opaque.getbbox() or (0, 0, 0, 0)
    for inset in range(min(_MOST_INSET, (right - left) // 2, (bottom - top) // 2)):
        box = left + inset, top + inset, right - inset, bottom - inset
        if opaque.crop(box).getextrema() == (255, 255):
            return box
    return 0, 0, 0, 0
