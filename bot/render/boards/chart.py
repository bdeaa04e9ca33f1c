"""A rating over a player's latest games."""

from collections.abc import Sequence

from bot.render.drawing.lettering import MEDIUM, NARROW, SMALL, text
from bot.render.drawing.palette import GOLD, MIST, NIGHT, SLATE, STEEL, mix
from bot.render.drawing.sketch import Sketch
from bot.render.drawing.sprites import Sprite, panel, put
from bot.values.language import tr
from bot.values.phrases import figure

CHART_HEIGHT = 226
_TOP, _BOTTOM = 72, CHART_HEIGHT - 32
_LEFT = 112


def chart(title: str, ratings: Sequence[int], width: int) -> Sprite:
    """Of two ratings or more. The scale runs from the lowest to the highest."""
    low, high, right = min(ratings), max(ratings), width - 34

    def height(rating: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * ((rating - low) / (high - low) if high > low else 0.5)

    points = [(_LEFT + (right - _LEFT) * n / (len(ratings) - 1), height(r)) for n, r in enumerate(ratings)]
    sketch = Sketch(width, CHART_HEIGHT, oversample=3)
    sketch.shape([(_LEFT, _BOTTOM), *points, (right, _BOTTOM)], mix(SLATE, STEEL, 2 / 3))
    for rating in (low, high):
        sketch.stroke([(_LEFT, height(rating)), (right, height(rating))], 2, STEEL)
    sketch.stroke(points, 6, GOLD)
    sketch.disc(*points[-1], 15, NIGHT)
    sketch.disc(*points[-1], 11, GOLD)

    sprite = panel(width, CHART_HEIGHT, 22, SLATE, STEEL, 3).copy()
    sprite.alpha_composite(sketch.finish())
    put(sprite, text(title, 32, GOLD), 22, 32, 0)
    games = tr("last game", "last {n} games", n=len(ratings) - 1)
    put(sprite, text(games, SMALL, MIST, MEDIUM), width - 24, 32, 1)
    for rating in {low, high}:
        put(sprite, text(figure(rating), SMALL, MIST, MEDIUM, NARROW), _LEFT - 14, height(rating) + 2, 1)
    return sprite
