"""The look that all symbols share: bright shapes in a dark outline, drawn in a unit square."""

from collections.abc import Sequence

from PIL import Image, ImageOps

from bot.render.drawing.lettering import HEAVY, SNUG, text
from bot.render.drawing.palette import BRASS, CREAM, GOLD, INK, RED, WHITE, WINE, Colour, mix
from bot.render.drawing.sketch import Point, Sketch, star
from bot.render.drawing.sprites import Sprite, blank, panel, put

# From the top of a shape to its bottom.
Finish = tuple[Colour, Colour, Colour]
GOLDEN: Finish = (CREAM, GOLD, BRASS)
RUBY: Finish = (RED, RED, WINE)
AMBER = mix(GOLD, RED, 0.4)
OUTLINE = 0.045


class Enamel:
    """Layers go on from the back to the front."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.sprite: Sprite = blank(size, size)

    def sketch(self) -> Sketch:
        return Sketch(self.size, self.size, unit=self.size)

    def add(self, sketch: Sketch) -> None:
        self.sprite.alpha_composite(sketch.finish())

    def solid(
        self,
        points: Sequence[Point],
        finish: Finish,
        edges: Sequence[tuple[float, Colour]] = ((OUTLINE, INK),),
    ) -> None:
        """`edges` are the widths and colours of the lines around it, the outermost first."""
        around, inside = self.sketch(), self.sketch()
        for width, colour in edges:
            around.stroke([*points, points[0]], width, colour)
        self.add(around)
        inside.shape(points, WHITE)
        top, bottom = (round(edge(y for _, y in points) * self.size) for edge in (min, max))
        light = Image.new("L", self.sprite.size, 255)
        light.paste(0, (0, 0, self.size, top))
        light.paste(Image.linear_gradient("L").resize((self.size, bottom - top)), (0, top))
        fill = ImageOps.colorize(light, finish[0], finish[2], finish[1], midpoint=100)
        fill.putalpha(inside.finish().getchannel("A"))
        self.sprite.alpha_composite(fill)

    def glint(self, x: float, y: float, radius: float) -> None:
        sketch = self.sketch()
        sketch.shape(star(x, y, radius + 0.03, radius * 0.42, 4), BRASS)
        sketch.shape(star(x, y, radius, radius * 0.24, 4), WHITE)
        self.add(sketch)

    def ribbon(self, word: str, colour: Colour, y: float = 0.87) -> None:
        letters = text(word, round(self.size * 0.22), WHITE, HEAVY, SNUG)
        height = round(self.size * 0.25)
        ground = panel(
            letters.width + height // 2 + 4, height, height // 3, colour, INK, max(1, height // 14)
        )
        for sprite in (ground, letters):
            put(self.sprite, sprite, self.size / 2, self.size * y)


def placed(points: Sequence[Point], scale: float, x: float = 0.5, y: float = 0.5) -> list[Point]:
    """Scaled about the middle of the square, which then moves to (x, y)."""
    return [(x + (px - 0.5) * scale, y + (py - 0.5) * scale) for px, py in points]
