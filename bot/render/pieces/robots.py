"""The computers' faces: robots with a screen, each with its own colours, head, aerial and expression."""

from random import Random
from typing import NamedTuple

from bot.render.drawing import palette as p
from bot.render.drawing.caches import ART
from bot.render.drawing.sketch import Sketch, path, star
from bot.render.drawing.sprites import Sprite, panel

_SKY, _PEACH, _LILAC = p.TEAMS
_EYES = (0.385, 0.615)
# The radius of a head's corners.
_SQUARE, _SOFT, _ROUND = 0.07, 0.16, 0.26


class _Robot(NamedTuple):
    ground: p.Colour
    shell: p.Colour
    corners: float
    aerial: str
    eyes: str


_ROBOTS = {
    "Pip": _Robot(p.BLUE, _SKY, _SOFT, "bulb", "round"),
    "Dot": _Robot(p.WINE, p.CORAL, _ROUND, "feelers", "round"),
    "Gus": _Robot(p.STEEL, p.MINT, _SQUARE, "propeller", "sleepy"),
    "Kit": _Robot(p.PLUM, _PEACH, _SOFT, "ears", "glad"),
    "Bix": _Robot(p.NAVY, _LILAC, _SQUARE, "feelers", "single"),
    "Ivy": _Robot(p.JADE, p.PAPER, _ROUND, "sprout", "glad"),
    "Zed": _Robot(p.RED, p.MIST, _SQUARE, "bolt", "visor"),
    "Fen": _Robot(p.WOOD, p.MINT, _ROUND, "ears", "wink"),
    "Lux": _Robot(p.AZURE, p.CREAM, _SOFT, "star", "wink"),
    "Moe": _Robot(p.AMBER, p.PAPER, _SQUARE, "bulb", "sleepy"),
}


@ART.keep
def robot_face(name: str, size: int) -> Sprite:
    ground, shell, corners, aerial, eyes = _ROBOTS.get(name) or _from_spares(name)
    sketch = Sketch(size, size, unit=size)
    sketch.box(0, 0, 1.1, 1.1, 0, ground)
    _draw_aerial(sketch, aerial, shell)
    sketch.box(0.42, 0.7, 0.58, 0.9, 0, p.SLATE)
    sketch.box(0.26, 0.85, 0.74, 1.2, 0.1, shell)
    sketch.box(0.1, 0.45, 0.9, 0.63, 0.05, p.SLATE)
    sketch.box(0.17, 0.27, 0.83, 0.81, corners, shell)
    sketch.box(0.24, 0.35, 0.76, 0.74, corners * 0.65, p.SLATE)
    _draw_eyes(sketch, eyes)
    sketch.stroke(path((0.44, 0.64), (0.47, 0.675, 0.53, 0.675, 0.56, 0.64)), 0.032, shell)
    face = sketch.finish()
    face.putalpha(panel(size, size, size // 2, ground).getchannel("A"))
    return face


def _from_spares(name: str) -> _Robot:
    """For any other name: always the same parts, taken from different robots."""
    paint, *donors = Random(name).sample(list(_ROBOTS.values()), 4)
    return paint._replace(corners=donors[0].corners, aerial=donors[1].aerial, eyes=donors[2].eyes)


def _draw_aerial(sketch: Sketch, aerial: str, ink: p.Colour) -> None:
    if aerial in ("bulb", "propeller", "sprout", "star"):
        sketch.stroke([(0.5, 0.3), (0.5, 0.16)], 0.04, ink)
    if aerial == "bulb":
        sketch.disc(0.5, 0.13, 0.07, ink)
    elif aerial == "star":
        sketch.shape(star(0.5, 0.14, 0.11, 0.05), ink)
    elif aerial == "bolt":
        sketch.shape([(0.57, 0.03), (0.39, 0.19), (0.49, 0.2), (0.44, 0.31), (0.63, 0.15), (0.52, 0.14)], ink)
    for side in (-1, 1):
        if aerial == "feelers":
            sketch.stroke([(0.5 + side * 0.1, 0.3), (0.5 + side * 0.17, 0.17)], 0.035, ink)
            sketch.disc(0.5 + side * 0.17, 0.16, 0.055, ink)
        elif aerial == "ears":
            sketch.shape([(0.5 + side * x, y) for x, y in ((0.31, 0.45), (0.27, 0.14), (0.05, 0.3))], ink)
        elif aerial == "propeller":
            sketch.oval(0.5 + side * 0.115, 0.15, 0.115, 0.04, ink)
        elif aerial == "sprout":
            curve = (0.5, 0.08, 0.5 + side * 0.1, 0.07, 0.5 + side * 0.19, 0.09)
            back = (0.5 + side * 0.18, 0.18, 0.5 + side * 0.1, 0.22, 0.5, 0.2)
            sketch.shape(path((0.5, 0.2), curve, back), p.MINT)


def _draw_eyes(sketch: Sketch, eyes: str) -> None:
    if eyes == "visor":
        sketch.box(0.31, 0.45, 0.69, 0.54, 0.045, p.CORAL)
        return
    if eyes == "single":
        sketch.disc(0.5, 0.49, 0.1, p.WHITE)
        sketch.disc(0.52, 0.49, 0.045, p.SLATE)
        return
    for x in _EYES:
        if eyes == "glad" or (eyes == "wink" and x > 0.5):
            arch = path((x - 0.055, 0.53), (x - 0.04, 0.44, x + 0.04, 0.44, x + 0.055, 0.53))
            sketch.stroke(arch, 0.045, p.WHITE)
        else:
            sketch.disc(x, 0.5, 0.068, p.WHITE)
        if eyes == "sleepy":
            sketch.box(x - 0.08, 0.42, x + 0.08, 0.485, 0, p.SLATE)
