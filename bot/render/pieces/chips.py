"""Chips: one seen from above, and stacks that grow with what they are worth."""

from math import cos, pi, sin

from babel.numbers import format_decimal

from bot.render.drawing.caches import ART
from bot.render.drawing.palette import BLUE, BRASS, GOLD, INK, NAVY, PAPER, RED, WINE, Colour
from bot.render.drawing.sketch import Sketch
from bot.render.drawing.sprites import Sprite, shadowed
from bot.values.catalogues import customs
from bot.values.language import spoken
from bot.values.phrases import figure

# A chip's face, and its edge.
_KINDS = ((RED, WINE), (BLUE, NAVY), (GOLD, BRASS))
_TALLEST = 6
_THICKNESS = 0.15
_TILT = 0.24


def amount(chips: int) -> str:
    """Exact up to 99,999. Above that it is cut short, never rounded up."""
    if chips < 100_000:
        return figure(chips)
    if chips < 1_000_000:
        return f"{chips // 1000}k"
    return f"{format_decimal(chips // 10_000 / 100, '0.##', customs(spoken()))}M"


@ART.keep
def chip(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.disc(0.5, 0.5, 0.49, RED)
    for n in range(6):
        rays = [
            (radius, (n + side) * pi / 3)
            for radius, side in ((0.3, -0.2), (0.49, -0.2), (0.49, 0.2), (0.3, 0.2))
        ]
        sketch.shape([(0.5 + r * sin(angle), 0.5 + r * cos(angle)) for r, angle in rays], PAPER)
    for radius, colour in ((0.33, RED), (0.24, PAPER), (0.18, RED)):
        sketch.disc(0.5, 0.5, radius, colour)
    return sketch.finish()


def stacks(chips: int, unit: int, width: int = 56) -> Sprite:
    """One chip for a `unit`, and two more for each doubling, in up to three stacks `width` across."""
    count = max(((chips // unit) ** 2).bit_length(), 1)
    return _stacks(min(count, _TALLEST * len(_KINDS)), width)


@ART.keep
def _stacks(count: int, width: int) -> Sprite:
    piles = min(-(-count // 3), len(_KINDS))
    heights = [count // piles + (n < count % piles) for n in range(piles)]
    floor = heights[0] * _THICKNESS + _TILT
    sketch = Sketch(width * (1 + 0.8 * (piles - 1)), width * (floor + _TILT + 0.14 * (piles > 1)), unit=width)
    # The middle stack stands in front.
    for n in sorted(range(piles), key=lambda n: n == 1):
        for level in range(heights[n]):
            _lying(sketch, 0.5 + 0.8 * n, floor + 0.14 * (n == 1) - level * _THICKNESS, *_KINDS[n], level)
    return shadowed(sketch.finish())


def _lying(sketch: Sketch, x: float, y: float, face: Colour, edge: Colour, level: int) -> None:
    top = y - _THICKNESS
    sketch.oval(x, y, 0.49, _TILT, INK)
    sketch.oval(x, y - 0.025, 0.49, _TILT, edge)
    sketch.box(x - 0.49, top, x + 0.5, y - 0.025, 0, edge)
    for across in (-0.38, -0.06, 0.26) if level % 2 else (-0.23, 0.11):
        drop = _TILT * (1 - ((across + 0.06) / 0.49) ** 2) ** 0.5
        sketch.box(x + across, top, x + across + 0.13, y + drop - 0.03, 0, PAPER)
    for radius, colour in ((0.49, face), (0.34, PAPER), (0.27, face)):
        sketch.oval(x, top, radius, _TILT * radius / 0.49, colour)
