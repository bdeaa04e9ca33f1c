"""Drawn people, head and shoulders: the friends on the home card, and the practice room's avatars."""

from typing import Literal, NamedTuple

from bot.render.drawing.palette import GOLD, INK, PAPER, WHITE, WINE, WOOD, Colour, mix
from bot.render.drawing.sketch import Sketch, mirrored, path
from bot.render.drawing.sprites import Sprite

Cut = Literal["short", "long", "curls", "bun", "bald", "cap"]
Extra = Literal["glasses", "beard", "earrings"]


class Look(NamedTuple):
    skin: Colour
    hair: Colour
    shirt: Colour
    cut: Cut
    extra: Extra | None = None


def bust(look: Look, size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size, oversample=3)
    shade = mix(look.skin, WOOD, 0.25)
    _hair_behind(sketch, look)
    sketch.shape(mirrored(path((0.58, 0.73), (0.8, 0.76, 0.9, 0.82, 0.92, 1.01))), look.shirt)
    sketch.oval(0.5, 0.75, 0.125, 0.095, PAPER)
    sketch.box(0.415, 0.55, 0.585, 0.81, 0.085, shade)
    for x in (0.295, 0.705):
        sketch.disc(x, 0.47, 0.042, shade)
    sketch.oval(0.5, 0.45, 0.205, 0.24, look.skin)
    if look.extra == "beard":
        chin = path((0.5, 0.53), (0.6, 0.5, 0.66, 0.58, 0.705, 0.44), (0.73, 0.64, 0.62, 0.73, 0.5, 0.73))
        sketch.shape(mirrored(chin), look.hair)
    _features(sketch, look, shade)
    _hair_in_front(sketch, look)
    return sketch.finish()


def _features(sketch: Sketch, look: Look, shade: Colour) -> None:
    for x in (0.415, 0.585):
        if look.extra == "glasses":
            sketch.disc(x, 0.45, 0.076, INK)
            sketch.disc(x, 0.45, 0.06, mix(look.skin, WHITE, 0.5))
        else:
            sketch.stroke(
                path((x - 0.035, 0.39), (x - 0.02, 0.37, x + 0.02, 0.37, x + 0.035, 0.39)), 0.016, INK
            )
        sketch.oval(x, 0.45, 0.037, 0.031, WHITE)
        sketch.oval(x, 0.45, 0.024, 0.03, INK)
        sketch.disc(x + 0.007, 0.44, 0.008, WHITE)
        if look.extra == "earrings":
            sketch.disc(0.5 + (x - 0.5) * 2.45, 0.54, 0.03, GOLD)
    sketch.oval(0.5, 0.51, 0.028, 0.018, shade)
    sketch.shape(mirrored(path((0.585, 0.56), (0.575, 0.62, 0.54, 0.64, 0.5, 0.64))), WINE)
    sketch.shape(mirrored([(0.572, 0.566), (0.558, 0.593)]), WHITE)


def _hair_behind(sketch: Sketch, look: Look) -> None:
    if look.cut == "long":
        sketch.shape(mirrored(path((0.5, 0.15), (0.84, 0.15, 0.74, 0.5, 0.8, 0.8))), look.hair)
    elif look.cut == "bun":
        sketch.disc(0.5, 0.15, 0.1, look.hair)
    elif look.cut == "curls":
        for across, y in ((0.25, 0.45), (0.25, 0.32), (0.18, 0.21), (0.07, 0.15)):
            for x in (0.5 - across, 0.5 + across):
                sketch.disc(x, y, 0.1, look.hair)


def _hair_in_front(sketch: Sketch, look: Look) -> None:
    crown = (0.22, 0.1, 0.78, 0.1, 0.71, 0.45)
    if look.cut == "short":
        fringe = (0.68, 0.38, 0.66, 0.34, 0.64, 0.3), (0.54, 0.35, 0.42, 0.34, 0.35, 0.31)
        sketch.shape(path((0.29, 0.45), crown, *fringe), look.hair)
        sketch.oval(0.45, 0.22, 0.17, 0.07, look.hair)
    elif look.cut in ("long", "bun"):
        parting = (0.66, 0.38, 0.58, 0.34, 0.54, 0.27), (0.48, 0.34, 0.34, 0.36, 0.29, 0.45)
        sketch.shape(path((0.29, 0.45), crown, *parting), look.hair)
    elif look.cut == "curls":
        for x, y in ((0.34, 0.28), (0.44, 0.24), (0.56, 0.24), (0.66, 0.28)):
            sketch.disc(x, y, 0.08, look.hair)
    elif look.cut == "cap":
        sketch.shape(path((0.285, 0.34), (0.28, 0.08, 0.72, 0.08, 0.715, 0.34)), look.shirt)
        sketch.box(0.27, 0.28, 0.73, 0.35, 0.03, PAPER)
        sketch.disc(0.5, 0.12, 0.045, PAPER)
