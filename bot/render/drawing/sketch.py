"""Smooth shapes. Pillow draws hard edges, so a sketch is drawn large and reduced."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin

from PIL import Image, ImageDraw

from bot.render.drawing.palette import Colour

Point = tuple[float, float]
Ink = Colour | tuple[int, int, int, int]

# Cuts a hole, because a sketch's shapes replace what is under them.
CLEAR = (0, 0, 0, 0)
_CURVE_STEPS = 16


class Sketch:
    """A transparent picture, `width` by `height` pixels, whose coordinates count in `unit` pixels."""

    def __init__(self, width: float, height: float, unit: float = 1, oversample: int = 4) -> None:
        self._oversample = oversample
        self._scale = unit * oversample
        self._image = Image.new("RGBA", (ceil(width) * oversample, ceil(height) * oversample))
        self._draw = ImageDraw.Draw(self._image)

    def shape(self, points: Sequence[Point], ink: Ink) -> None:
        self._draw.polygon(self._scaled(points), ink)

    def oval(self, x: float, y: float, across: float, down: float, ink: Ink) -> None:
        self._draw.ellipse(self._scaled([(x - across, y - down), (x + across, y + down)]), ink)

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self.oval(x, y, radius, radius, ink)

    def box(self, left: float, top: float, right: float, bottom: float, radius: float, ink: Ink) -> None:
        (x0, y0), (x1, y1) = self._scaled([(left, top), (right, bottom)])
        self._draw.rounded_rectangle((x0, y0, x1 - 1, y1 - 1), radius * self._scale, ink)

    def stroke(self, points: Sequence[Point], width: float, ink: Ink) -> None:
        self._draw.line(self._scaled(points), ink, round(width * self._scale))
        for x, y in points:
            self.disc(x, y, width / 2, ink)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._oversample)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def path(start: Point, *steps: Sequence[float]) -> list[Point]:
    """Each step is a line to (x, y), or a Bézier curve by way of two handles: (x1, y1, x2, y2, x, y)."""
    points = [start]
    for step in steps:
        if len(step) == 2:
            points.append((step[0], step[1]))
            continue
        xs, ys = (points[-1][0], *step[0::2]), (points[-1][1], *step[1::2])
        along = (n / _CURVE_STEPS for n in range(1, _CURVE_STEPS + 1))
        points += [(_bezier(xs, t), _bezier(ys, t)) for t in along]
    return points


def _bezier(at: Sequence[float], t: float) -> float:
    u = 1 - t
    return u**3 * at[0] + 3 * u * u * t * at[1] + 3 * u * t * t * at[2] + t**3 * at[3]


def mirrored(half: Sequence[Point], axis: float = 0.5) -> list[Point]:
    """A whole outline, from one half of it."""
    return [*half, *((2 * axis - x, y) for x, y in reversed(half))]


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> list[Point]:
    corners = ((inner if n % 2 else outer, n * pi / points) for n in range(2 * points))
    return [(x + radius * sin(angle), y - radius * cos(angle)) for radius, angle in corners]
