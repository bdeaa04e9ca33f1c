"""Smooth shapes. Pillow draws hard edges, so a sketch is drawn large and reduced."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from math import ceil, cos, pi, sin
from threading import Lock

from PIL import Image, ImageDraw

from bot.render.drawing.palette import Colour

Point = tuple[float, float]
Ink = Colour | tuple[int, int, int, int]

# Cuts a hole, because a sketch's shapes replace what is under them.
CLEAR = (0, 0, 0, 0)
_CURVE_STEPS = 16
# A whole table takes 12 MB while it is drawn, so threads take turns at large sketches.
_LARGE, _LARGE_PIXELS, _BAND = Lock(), 500_000, 64


class Sketch:
    """A transparent picture, `width` by `height` pixels, whose coordinates count in `unit` pixels."""

    def __init__(self, width: float, height: float, unit: float = 1, oversample: int = 4) -> None:
        self._size, self._oversample = (ceil(width), ceil(height)), oversample
        self._scale = unit * oversample
        self._marks: list[Callable[[ImageDraw.ImageDraw], None]] = []

    def shape(self, points: Sequence[Point], ink: Ink) -> None:
        corners = self._scaled(points)
        self._marks.append(lambda draw: draw.polygon(corners, ink))

    def oval(self, x: float, y: float, across: float, down: float, ink: Ink) -> None:
        box = self._scaled([(x - across, y - down), (x + across, y + down)])
        self._marks.append(lambda draw: draw.ellipse(box, ink))

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self.oval(x, y, radius, radius, ink)

    def box(self, left: float, top: float, right: float, bottom: float, radius: float, ink: Ink) -> None:
        (x0, y0), (x1, y1) = self._scaled([(left, top), (right, bottom)])
        box = x0, y0, x1 - 1, y1 - 1
        self._marks.append(lambda draw: draw.rounded_rectangle(box, radius * self._scale, ink))

    def stroke(self, points: Sequence[Point], width: float, ink: Ink) -> None:
        line = self._scaled(points)
        self._marks.append(lambda draw: draw.line(line, ink, round(width * self._scale)))
        for x, y in points:
            self.disc(x, y, width / 2, ink)

    def finish(self) -> Image.Image:
        (width, height), times = self._size, self._oversample
        with _LARGE if width * height * times**2 > _LARGE_PIXELS else nullcontext():
            large, done = Image.new("RGBA", (width * times, height * times)), Image.new("RGBA", self._size)
            draw = ImageDraw.Draw(large)
            for mark in self._marks:
                mark(draw)
            # In bands, because reducing first copies all that it is given.
            for top in range(0, height, _BAND):
                band = large.crop((0, top * times, large.width, min(top + _BAND, height) * times))
                done.paste(band.reduce(times), (0, top))
        return done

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
