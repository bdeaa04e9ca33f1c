"""The sevens. Each kind has an outline of its own, so that none is told by colour alone."""

from math import cos, radians, sin

from bot.render.drawing import palette as p
from bot.render.drawing.sketch import Point, path
from bot.render.slots.enamel import AMBER, GOLDEN, RUBY, Enamel, Finish, placed

_SEVEN = path(
    (0.16, 0.09),
    (0.86, 0.09),
    (0.86, 0.26),
    (0.7, 0.44, 0.6, 0.64, 0.6, 0.91),
    (0.29, 0.91),
    (0.31, 0.66, 0.42, 0.48, 0.57, 0.31),
    (0.32, 0.31),
    (0.29, 0.41),
    (0.16, 0.41),
)
_BULBS = (
    (0.24, 0.2),
    (0.41, 0.2),
    (0.58, 0.2),
    (0.75, 0.2),
    (0.65, 0.36),
    (0.55, 0.5),
    (0.48, 0.66),
    (0.45, 0.82),
)
_FLAMES = path(
    (0.5, 0.95),
    (0.2, 0.95, 0.0, 0.78, 0.04, 0.5),
    (0.07, 0.56, 0.1, 0.58, 0.12, 0.58),
    (0.04, 0.4, 0.14, 0.3, 0.13, 0.14),
    (0.2, 0.18, 0.24, 0.24, 0.27, 0.28),
    (0.27, 0.16, 0.36, 0.12, 0.36, 0.03),
    (0.44, 0.08, 0.48, 0.14, 0.5, 0.2),
    (0.54, 0.12, 0.62, 0.1, 0.63, 0.02),
    (0.72, 0.1, 0.74, 0.18, 0.74, 0.26),
    (0.8, 0.22, 0.85, 0.18, 0.87, 0.11),
    (0.95, 0.3, 0.9, 0.42, 0.88, 0.54),
    (0.92, 0.52, 0.95, 0.48, 0.97, 0.43),
    (1.0, 0.78, 0.8, 0.95, 0.5, 0.95),
)


def _seven(
    art: Enamel, scale: float, x: float = 0.5, y: float = 0.5, finish: Finish = RUBY, trim: p.Colour = p.WHITE
) -> None:
    trim_width = 0.03 + 0.025 * scale
    art.solid(placed(_SEVEN, scale, x, y), finish, ((trim_width + 0.042, p.INK), (trim_width, trim)))


def red_7(art: Enamel) -> None:
    _seven(art, 1)
    shine = art.sketch()
    shine.stroke([(0.22, 0.145), (0.62, 0.145)], 0.03, p.CORAL)
    art.add(shine)


def gold_7(art: Enamel) -> None:
    art.solid(placed(_SEVEN, 0.98, 0.53, 0.52), (p.BRASS, p.WOOD, p.WOOD))
    art.solid(placed(_SEVEN, 0.98, 0.48, 0.48), GOLDEN, ((0.05, p.INK), (0.018, p.CREAM)))
    art.glint(0.82, 0.7, 0.12)
    art.glint(0.15, 0.62, 0.08)


def flaming_7(art: Enamel) -> None:
    art.solid(_FLAMES, (p.RED, AMBER, AMBER), ((0.03, p.WINE),))
    art.solid(placed(_FLAMES, 0.8, 0.5, 0.56), (p.GOLD, p.GOLD, p.CREAM), ())
    _seven(art, 0.6, 0.51, 0.52, trim=p.CREAM)
    art.ribbon("WILD", p.WINE)


def lit_7(art: Enamel) -> None:
    sign = art.sketch()
    sign.box(0.03, 0.02, 0.97, 0.98, 0.16, p.INK)
    sign.box(0.05, 0.04, 0.95, 0.96, 0.14, p.TEAMS[0])
    sign.box(0.075, 0.065, 0.925, 0.935, 0.115, p.NAVY)
    art.add(sign)
    art.solid(placed(_SEVEN, 0.88), (p.RED, p.RED, p.RED), ((0.035, p.CORAL),))
    bulbs = art.sketch()
    for x, y in placed(_BULBS, 0.88):
        bulbs.disc(x, y, 0.056, p.GOLD)
        bulbs.disc(x, y, 0.04, p.WHITE)
    art.add(bulbs)


def _around(degrees: float, radius: float) -> Point:
    """Clockwise from the bottom of the horseshoe."""
    return 0.5 - radius * sin(radians(degrees)), 0.44 + 1.06 * radius * cos(radians(degrees))


def lucky_7(art: Enamel) -> None:
    sweep = range(-128, 129, 8)
    heel = [(0.2, 0.12), (0.14, 0.1), (0.17, 0.03), (0.35, 0.07)]
    shoe = [
        *(_around(angle, 0.46) for angle in sweep),
        *heel,
        *(_around(-angle, 0.29) for angle in sweep),
        *((1 - x, y) for x, y in reversed(heel)),
    ]
    art.solid(shoe, (p.WHITE, p.MIST, p.mix(p.MIST, p.STEEL, 0.5)))
    nails = art.sketch()
    for angle in (-122, -92, -62, 62, 92, 122):
        nails.disc(*_around(angle, 0.375), 0.027, p.INK)
    art.add(nails)
    art.solid(placed(_SEVEN, 0.58, 0.5, 0.44), (p.FELT_LINE, p.FELT, p.FELT_EDGE))
    art.ribbon("FREE", p.FELT)


def _in_a_row(art: Enamel, places: tuple[Point, ...], across: float, down: float, trim: p.Colour) -> None:
    for x, y in places:
        narrow = [(x + (px - 0.5) * across, y + (py - 0.5) * down) for px, py in _SEVEN]
        art.solid(narrow, RUBY, ((0.064, p.INK), (0.032, trim)))


def double_7(art: Enamel) -> None:
    _in_a_row(art, ((0.27, 0.45), (0.72, 0.55)), 0.64, 0.86, p.WHITE)


def triple_7(art: Enamel) -> None:
    _in_a_row(art, ((0.19, 0.41), (0.495, 0.5), (0.8, 0.59)), 0.45, 0.8, p.GOLD)
