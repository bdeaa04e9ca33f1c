"""Every symbol as a sprite, and the art of those that are not sevens."""

from collections.abc import Callable
from functools import partial

from bot.games.slots.symbols import Symbol
from bot.render.drawing import palette as p
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import HEAVY, WIDE, text
from bot.render.drawing.sketch import mirrored, path, star
from bot.render.drawing.sprites import Sprite, panel, put
from bot.render.slots import sevens
from bot.render.slots.enamel import AMBER, GOLDEN, RUBY, Enamel


@ART.keep
def symbol(kind: Symbol, size: int) -> Sprite:
    art = Enamel(size)
    _ARTISTS[kind](art)
    return art.sprite


def _crown(art: Enamel) -> None:
    art.solid(mirrored(path((0.5, 0.3), (0.7, 0.26, 0.86, 0.38, 0.8, 0.7))), RUBY)
    points = path(
        (0.5, 0.18), (0.54, 0.4, 0.58, 0.54, 0.66, 0.54), (0.76, 0.54, 0.84, 0.44, 0.91, 0.31), (0.81, 0.76)
    )
    art.solid(mirrored(points), GOLDEN)
    art.solid([(0.17, 0.72), (0.83, 0.72), (0.83, 0.87), (0.17, 0.87)], GOLDEN)
    jewels = art.sketch()
    for x, y in ((0.09, 0.28), (0.5, 0.15), (0.91, 0.28)):
        jewels.disc(x, y, 0.075, p.INK)
        jewels.disc(x, y, 0.052, p.CREAM)
    jewels.shape(star(0.5, 0.56, 0.1, 0.065, 2), p.RED)
    for x, colour in ((0.3, p.BLUE), (0.5, p.RED), (0.7, p.BLUE)):
        jewels.oval(x, 0.795, 0.055, 0.043, colour)
    art.add(jewels)


def _bell(art: Enamel) -> None:
    behind = art.sketch()
    for y, radius in ((0.12, 0.085), (0.85, 0.115)):
        behind.disc(0.5, y, radius, p.INK)
        behind.disc(0.5, y, radius - 0.024, p.BRASS)
    art.add(behind)
    body = path((0.5, 0.15), (0.7, 0.15, 0.74, 0.3, 0.75, 0.46), (0.76, 0.6, 0.8, 0.66, 0.88, 0.73))
    art.solid(mirrored(body), GOLDEN)
    art.solid(mirrored(path((0.5, 0.71), (0.86, 0.71), (0.93, 0.72, 0.93, 0.81, 0.86, 0.82))), GOLDEN)
    shine = art.sketch()
    shine.stroke(path((0.42, 0.25), (0.35, 0.29, 0.35, 0.42, 0.33, 0.54)), 0.045, p.WHITE)
    art.add(shine)


def _coin(art: Enamel) -> None:
    face = art.sketch()
    for x, radius, colour in ((0.53, 0.42, p.INK), (0.53, 0.397, p.BRASS), (0.47, 0.42, p.INK)):
        face.disc(x, 0.5, radius, colour)
    for radius, colour in ((0.397, p.GOLD), (0.33, p.WOOD), (0.312, p.mix(p.BRASS, p.GOLD, 0.33))):
        face.disc(0.47, 0.5, radius, colour)
    art.add(face)
    art.solid(star(0.47, 0.52, 0.26, 0.115), (p.WHITE, p.CREAM, p.GOLD), ((0.028, p.WOOD),))


def _hat(art: Enamel) -> None:
    felt, edges = (p.SLATE, p.INK, p.BLACK), ((0.055, p.BLACK), (0.022, p.STEEL))
    brim = path((0.5, 0.68), (0.7, 0.68, 0.8, 0.68, 0.9, 0.62), (1.02, 0.7, 0.9, 0.91, 0.5, 0.91))
    art.solid(mirrored(brim), felt, edges)
    crown = path(
        (0.5, 0.16), (0.79, 0.16), (0.74, 0.36, 0.73, 0.56, 0.73, 0.73), (0.68, 0.79, 0.58, 0.8, 0.5, 0.8)
    )
    art.solid(mirrored(crown), felt, edges)
    band = path(
        (0.5, 0.64), (0.58, 0.64, 0.68, 0.63, 0.735, 0.57), (0.73, 0.72), (0.68, 0.78, 0.58, 0.79, 0.5, 0.79)
    )
    art.solid(mirrored(band), RUBY, ())
    top = art.sketch()
    top.oval(0.5, 0.16, 0.315, 0.095, p.BLACK)
    top.oval(0.5, 0.16, 0.29, 0.072, p.STEEL)
    top.stroke([(0.33, 0.31), (0.35, 0.53)], 0.04, p.mix(p.STEEL, p.MIST, 0.5))
    art.add(top)


def _orange(art: Enamel) -> None:
    fruit = art.sketch()
    fruit.disc(0.5, 0.56, 0.4, p.INK)
    fruit.disc(0.5, 0.56, 0.377, p.mix(p.GOLD, p.RED, 0.6))
    fruit.disc(0.475, 0.535, 0.34, AMBER)
    fruit.stroke(path((0.24, 0.5), (0.25, 0.42, 0.29, 0.36, 0.35, 0.33)), 0.05, p.CREAM)
    for x, y in ((0.62, 0.68), (0.7, 0.58), (0.52, 0.76), (0.58, 0.56), (0.42, 0.68)):
        fruit.disc(x, y, 0.014, p.mix(p.GOLD, p.RED, 0.8))
    fruit.stroke([(0.5, 0.24), (0.46, 0.1)], 0.05, p.WOOD)
    art.add(fruit)
    leaf = path((0.5, 0.22), (0.54, 0.04, 0.72, 0.03, 0.86, 0.09), (0.8, 0.26, 0.62, 0.3, 0.5, 0.22))
    art.solid(leaf, (p.FELT_LINE, p.FELT, p.FELT), ((0.035, p.INK),))


def _star(art: Enamel) -> None:
    art.solid(star(0.5, 0.5, 0.46, 0.23), GOLDEN)
    art.glint(0.84, 0.16, 0.09)
    art.ribbon("BONUS", p.FELT, 0.58)


def _bars(count: int, colour: p.Colour, art: Enamel) -> None:
    size = art.size
    height = round(size * (0.36 if count == 1 else 0.29))
    plate = panel(round(size * 0.94), height, height // 5, colour, p.INK, max(1, size // 50)).copy()
    put(plate, text("BAR", round(height * 0.92), p.WHITE, HEAVY, WIDE), plate.width / 2, height / 2)
    for n in range(count):
        put(art.sprite, plate, size / 2, size / 2 + (n - (count - 1) / 2) * size * 0.32)


_ARTISTS: dict[Symbol, Callable[[Enamel], None]] = {
    Symbol.RED_7: sevens.red_7,
    Symbol.FLAMING_7: sevens.flaming_7,
    Symbol.GOLD_7: sevens.gold_7,
    Symbol.LIT_7: sevens.lit_7,
    Symbol.LUCKY_7: sevens.lucky_7,
    Symbol.DOUBLE_7: sevens.double_7,
    Symbol.TRIPLE_7: sevens.triple_7,
    Symbol.CROWN: _crown,
    Symbol.BELL: _bell,
    Symbol.COIN: _coin,
    Symbol.HAT: _hat,
    Symbol.BAR: partial(_bars, 1, p.SLATE),
    Symbol.DOUBLE_BAR: partial(_bars, 2, p.BLUE),
    Symbol.TRIPLE_BAR: partial(_bars, 3, p.WINE),
    Symbol.STAR: _star,
    Symbol.ORANGE: _orange,
}
