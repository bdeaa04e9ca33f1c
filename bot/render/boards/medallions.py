"""A badge as a medallion: in gold if it has been earned, and otherwise as its empty place."""

from math import cos, pi, sin

from PIL import ImageOps

from bot.render.drawing.caches import ART
from bot.render.drawing.palette import BLUE, BRASS, FELT_EDGE, GOLD, NAVY, NIGHT, PLUM, STEEL, WINE, WOOD
from bot.render.drawing.sketch import Sketch
from bot.render.drawing.sprites import Sprite, put
from bot.values.boards import Badge

# By family. All are dark, so that a light sign shows on any.
_GROUNDS = NAVY, WINE, FELT_EDGE, PLUM, NIGHT, BLUE, WOOD
_SCALLOPS = 16
_SIGN = 0.6


@ART.keep
def medallion(badge: Badge, size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    for radius, colour in ((0.085, BRASS), (0.062, GOLD)):
        for angle in (2 * pi * n / _SCALLOPS for n in range(_SCALLOPS)):
            sketch.disc(0.5 + 0.41 * sin(angle), 0.5 + 0.41 * cos(angle), radius, colour)
    for radius, colour in ((0.44, GOLD), (0.405, BRASS), (0.38, _GROUNDS[badge.family % len(_GROUNDS)])):
        sketch.disc(0.5, 0.5, radius, colour)
    sprite = sketch.finish()
    put(sprite, badge.draw_sign(round(size * _SIGN)), size / 2, size / 2)
    return sprite


@ART.keep
def empty_place(badge: Badge, size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.disc(0.5, 0.5, 0.42, NIGHT)
    sprite, sign = sketch.finish(), badge.draw_sign(round(size * _SIGN)).convert("RGBA")
    faint = ImageOps.colorize(sign.convert("L"), NIGHT, STEEL)
    faint.putalpha(sign.getchannel("A"))
    put(sprite, faint, size / 2, size / 2)
    return sprite
