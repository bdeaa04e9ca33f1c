"""Avatars of the kinds that people have, drawn here: grainy portraits, cartoons, logos and plain noise."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageFilter

from bot.render.drawing.palette import mix
from bot.render.drawing.photos import prepared
from bot.render.drawing.sketch import Sketch, star

SIDE = 128
SKINS = (244, 204, 178), (112, 72, 50), (214, 160, 118), (166, 112, 76), (232, 184, 150)
HAIRS = (150, 70, 30), (22, 18, 18), (214, 178, 104), (58, 38, 28), (170, 170, 176), (40, 30, 34)


def _colour(rng):
    return tuple(rng.randrange(20, 240) for _ in range(3))


def _patches(rng, across, mode="RGB"):
    small = Image.frombytes(mode, (across, across), rng.randbytes(len(mode) * across**2))
    return small.resize((SIDE, SIDE), Image.Resampling.BICUBIC).convert("RGB")


def noise(number):
    rng = Random(number)
    return Image.blend(_patches(rng, 8), _patches(rng, SIDE, "L"), 0.1)


def portrait(number):
    rng, skin, hair = Random(number), SKINS[number % 5], HAIRS[number % 6]
    head = Sketch(SIDE, SIDE, unit=SIDE, oversample=2)
    head.oval(0.5, 0.52 if number % 2 else 0.36, 0.3, 0.44 if number % 2 else 0.28, hair)
    head.oval(0.5, 1.08, 0.46, 0.28, _colour(rng))
    head.oval(0.5, 0.76, 0.11, 0.14, mix(skin, (40, 10, 0), 0.3))
    for step in range(8):
        lit = mix(mix(skin, (50, 16, 6), 0.35), skin, step / 6.5)
        head.oval(0.5 - step / 200, 0.48, 0.23 - step / 60, 0.29 - step / 70, lit)
    head.oval(0.45, 0.23, 0.21, 0.09, hair)
    for x in (0.41, 0.59):
        head.oval(x, 0.45, 0.045, 0.022, (232, 226, 220))
        head.disc(x, 0.45, 0.022, (44, 32, 28))
        head.stroke([(x - 0.05, 0.4), (x, 0.385), (x + 0.05, 0.4)], 0.018, mix(hair, (0, 0, 0), 0.3))
    head.stroke([(0.52, 0.47), (0.535, 0.56), (0.48, 0.57)], 0.016, mix(skin, (60, 20, 10), 0.4))
    head.oval(0.5, 0.65, 0.08, 0.032, mix(skin, (170, 30, 50), 0.6))
    head.oval(0.5, 0.643, 0.055, 0.012, (236, 230, 224))
    picture = Image.blend(_patches(rng, 5), Image.new("RGB", (SIDE, SIDE), _colour(rng)), 0.6)
    picture.paste(drawn := head.finish(), mask=drawn)
    picture = picture.filter(ImageFilter.GaussianBlur(0.7))
    for across, strength in ((14, 0.25), (SIDE, 0.25)):
        picture = Image.blend(picture, ImageChops.overlay(picture, _patches(rng, across, "L")), strength)
    return picture


def cartoon(number):
    rng, ink = Random(number), (24, 20, 30)
    cat, fur = Sketch(SIDE, SIDE, unit=SIDE), _colour(rng)
    cat.box(0, 0, 1.1, 1.1, 0, mix(_colour(rng), (255, 255, 255), 0.6))
    for grow, colour in ((0.02, ink), (0, fur)):
        for x in (0.28, 0.72):
            cat.shape(star(x, 0.3, 0.2 + 2 * grow, 0.1 + grow, 3), colour)
        cat.oval(0.5, 0.58, 0.36 + grow, 0.3 + grow, colour)
    for x, out in ((0.36, -1), (0.64, 1)):
        cat.disc(x, 0.52, 0.08, (250, 240, 90))
        cat.oval(x, 0.52, 0.025, 0.065, ink)
        cat.stroke([(x + out * 0.28, 0.64), (x, 0.69), (x + out * 0.27, 0.76)], 0.012, ink)
    cat.oval(0.5, 0.66, 0.045, 0.03, (250, 120, 160))
    return cat.finish()


def logo(number):
    """On a clear ground."""
    rng, badge = Random(number), Sketch(SIDE, SIDE, unit=SIDE)
    badge.shape(star(0.5, 0.5, 0.46, 0.34, 8), _colour(rng))
    badge.disc(0.5, 0.5, 0.26, (255, 255, 255))
    badge.shape(star(0.5, 0.51, 0.23, 0.09), _colour(rng))
    return badge.finish()


def as_png(image):
    image.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


class Photos(dict):
    """Stands in for the fetched avatars. A path such as `portrait/3` is drawn when it is first asked for."""

    def __contains__(self, path):
        return path.partition("/")[0] in _KINDS

    def __missing__(self, path):
        return _photo(path)


@cache
def _photo(path):
    kind, number = path.split("/")
    return prepared(as_png(_KINDS[kind](int(number))))


_KINDS = {draw.__name__: draw for draw in (noise, portrait, cartoon, logo)}
