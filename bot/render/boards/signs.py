"""The signs on badges. Each fills a square of the size given, and is light, for a dark ground."""

from bot.games.cards import Suit
from bot.render.drawing.lettering import HEAVY, text
from bot.render.drawing.palette import AMBER, BRASS, CORAL, CREAM, GOLD, INK, MIST, PAPER, RED, STEEL
from bot.render.drawing.sketch import Sketch, mirrored, path, star
from bot.render.drawing.sprites import Sprite, blank, put
from bot.render.drawing.suits import pip


def gold_star(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    corners = star(0.5, 0.52, 0.52, 0.23)
    sketch.shape(corners, GOLD)
    for tip, notch in zip(corners[::2], corners[1::2], strict=True):
        sketch.shape([(0.5, 0.52), tip, notch], CREAM)
    return sketch.finish()


def four_suits(size: int) -> Sprite:
    sprite = blank(size, size)
    for suit, x, y in (
        (Suit.SPADES, 0.5, 0.21),
        (Suit.HEARTS, 0.21, 0.52),
        (Suit.DIAMONDS, 0.8, 0.5),
        (Suit.CLUBS, 0.5, 0.79),
    ):
        put(sprite, pip(suit, round(size * 0.42), CORAL if suit.is_red else PAPER), x * size, y * size)
    return sprite


def flame(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    outline = path(
        (0.5, 0),
        (0.56, 0.2, 0.87, 0.36, 0.87, 0.64),
        (0.87, 0.86, 0.7, 1, 0.5, 1),
        (0.3, 1, 0.13, 0.86, 0.13, 0.64),
        (0.13, 0.5, 0.2, 0.38, 0.27, 0.28),
        (0.29, 0.36, 0.32, 0.41, 0.37, 0.43),
        (0.36, 0.26, 0.4, 0.12, 0.5, 0),
    )
    for scale, colour in ((1, AMBER), (0.7, GOLD), (0.38, CREAM)):
        sketch.shape([(0.5 + (x - 0.5) * scale, 0.96 + (y - 0.96) * scale) for x, y in outline], colour)
    return sketch.finish()


def crown(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.shape(mirrored([(0.5, 0.1), (0.68, 0.44), (0.92, 0.26), (0.82, 0.72)]), GOLD)
    for x, y in ((0.08, 0.26), (0.5, 0.1), (0.92, 0.26)):
        sketch.disc(x, y, 0.075, CREAM)
    sketch.box(0.17, 0.75, 0.83, 0.87, 0.04, CREAM)
    sketch.disc(0.5, 0.55, 0.09, RED)
    return sketch.finish()


def week(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.box(0.11, 0.1, 0.89, 0.92, 0.1, PAPER)
    sketch.box(0.11, 0.1, 0.89, 0.33, 0.08, RED)
    for x in (0.32, 0.68):
        sketch.stroke([(x, 0.05), (x, 0.17)], 0.09, GOLD)
    sketch.stroke([(0.31, 0.63), (0.45, 0.77), (0.7, 0.47)], 0.12, INK)
    return sketch.finish()


def owl(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    body = path((0.5, 0.16), (0.68, 0.16), (0.86, 0.04), (0.86, 0.3), (0.98, 0.66, 0.82, 0.98, 0.5, 0.98))
    sketch.shape(mirrored(body), BRASS)
    sketch.oval(0.5, 0.79, 0.22, 0.17, GOLD)
    for x in (0.32, 0.68):
        sketch.disc(x, 0.41, 0.185, PAPER)
        sketch.disc(x, 0.41, 0.09, INK)
    sketch.shape([(0.41, 0.54), (0.59, 0.54), (0.5, 0.72)], INK)
    return sketch.finish()


def broom(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.stroke([(0.83, 0.15), (0.5, 0.48)], 0.1, CREAM)
    sketch.shape(path((0.4, 0.39), (0.6, 0.59), (0.42, 0.98), (0.24, 0.92, 0.08, 0.76, 0.01, 0.57)), GOLD)
    for start, end in (((0.34, 0.55), (0.11, 0.72)), ((0.44, 0.65), (0.27, 0.88))):
        sketch.stroke([start, end], 0.04, BRASS)
    sketch.stroke([(0.4, 0.4), (0.59, 0.59)], 0.11, PAPER)
    for x, y, radius in ((0.3, 0.18, 0.14), (0.8, 0.68, 0.16)):
        sketch.shape(star(x, y, radius, radius / 3, points=4), CREAM)
    return sketch.finish()


def shield(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    half = path((0.5, 0.02), (0.62, 0.11, 0.76, 0.15, 0.89, 0.15), (0.91, 0.6, 0.78, 0.85, 0.5, 1))
    sketch.shape(mirrored(half), PAPER)
    sketch.shape(half, MIST)
    sprite = sketch.finish()
    put(sprite, pip(Suit.SPADES, round(size * 0.46)), size / 2, size * 0.47)
    return sprite


def padlock(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    shackle = path((0.31, 0.46), (0.31, 0.28), (0.31, 0.02, 0.69, 0.02, 0.69, 0.28), (0.69, 0.46))
    sketch.stroke(shackle, 0.12, PAPER)
    sketch.box(0.15, 0.41, 0.85, 0.92, 0.1, GOLD)
    sketch.disc(0.5, 0.61, 0.09, INK)
    sketch.stroke([(0.5, 0.62), (0.5, 0.78)], 0.08, INK)
    return sketch.finish()


def double(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.box(0, 0.24, 1, 0.76, 0.09, PAPER)
    sketch.stroke([(0.5, 0.3), (0.5, 0.7)], 0.035, STEEL)
    for middle in (0.25, 0.75):
        for step in (-0.125, 0, 0.125):
            sketch.disc(middle + step, 0.5 - step, 0.062, RED)
    return sketch.finish()


def last_seven(size: int) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.box(0.17, 0.04, 0.83, 0.96, 0.09, PAPER)
    sprite = sketch.finish()
    put(sprite, text("7", round(size * 0.58), RED, HEAVY), size * 0.42, size * 0.36)
    put(sprite, pip(Suit.DIAMONDS, round(size * 0.36)), size * 0.63, size * 0.72)
    return sprite
