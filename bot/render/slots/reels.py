"""The reels in their cabinet, and the lines that won."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image, ImageChops

from bot.games.slots.machine import Machine, Run
from bot.games.slots.symbols import Grid, Symbol
from bot.render.drawing import indexed
from bot.render.drawing import palette as p
from bot.render.drawing.caches import ART, BACKDROPS
from bot.render.drawing.icons import pointer
from bot.render.drawing.lettering import HEAVY, SMALL, text
from bot.render.drawing.sketch import Point, Sketch
from bot.render.drawing.sprites import Sprite, panel, put, row, trimmed
from bot.render.slots.cabinet import BOTTOM, LEFT, RIGHT, TOP, cabinet
from bot.render.slots.symbols import symbol
from bot.render.table.felt import WIDTH
from bot.values.language import spoken, tr

LINE_COLOURS = (p.GOLD, p.TEAMS[0], p.MINT, p.TEAMS[1], p.TEAMS[2], p.CORAL, p.FELT_LINE, p.CREAM, p.MIST)
_GAP = 6
# At each end of a reel, where it curves away into shadow.
_CURVE = 12
# Above a single row there is room for the best pays.
_GLASS = 122


class Layout(NamedTuple):
    """Where the symbols are. `across` and `down` are the size of each one's cell."""

    top: int
    across: int
    down: int
    symbol: int

    def left(self, reel: int) -> int:
        return LEFT + reel * (self.across + _GAP)

    def middle(self, reel: int, row: int) -> Point:
        return self.left(reel) + self.across / 2, self.top + (row + 0.5) * self.down


def layout(machine: Machine) -> Layout:
    top = TOP + _CURVE + (_GLASS if machine.rows == 1 else 0)
    across = round((RIGHT - LEFT + _GAP) / len(machine.strips) - _GAP)
    down = (BOTTOM - _CURVE - top) // machine.rows
    return Layout(top, across, down, min(across - 36, down - 10) if machine.rows == 1 else down - 10)


def empty_reels(machine: Machine, lines: int) -> Image.Image:
    """A new picture to draw on."""
    # Only the pay glass has words, so the other machine is kept once for all languages.
    return _empty_reels(machine, lines, spoken() if machine.rows == 1 else "").copy()


@BACKDROPS.keep
def _empty_reels(machine: Machine, lines: int, locale: str) -> Image.Image:
    picture, at = cabinet(machine), layout(machine)
    height = at.down * machine.rows + 2 * _CURVE
    reel = Sketch(at.across, height, oversample=2)
    for step in range(_CURVE // 2 + 1):
        shade = p.mix(p.PAPER, p.INK, 0.6 * (1 - 2 * step / _CURVE) ** 1.5)
        reel.box(0, 2 * step, at.across, height - 2 * step, max(0, 10 - 2 * step), shade)
    drum = reel.finish()
    for number in range(len(machine.strips)):
        put(picture, drum, at.left(number), at.top - _CURVE + height / 2, 0)
    if machine.rows == 1:
        _pay_glass(picture, machine)
    else:
        for line in range(1, len(machine.lines) + 1):
            _tag(picture, machine, line, p.MIST if line <= lines else None)
    return picture


def _pay_glass(onto: Image.Image, machine: Machine) -> None:
    at = layout(machine)
    for reel, pay in enumerate(machine.pays[: len(machine.strips)]):
        x, y = at.middle(reel, 0)[0], TOP + _GLASS / 2 - 3
        put(onto, panel(at.across, _GLASS - 8, 10, p.GOLD, p.CREAM), x, y)
        put(onto, row(*[symbol(pay.symbols[0], 66)] * 3, gap=6), x, y - 19)
        put(onto, text(tr("{times} × BET", times=pay.prizes[0]), SMALL + 2, p.INK, HEAVY), x, y + 35)
    arrow, y = pointer(44, p.CREAM), at.middle(0, 0)[1]
    put(onto, arrow, LEFT - 2, y, 1)
    put(onto, arrow.transpose(Image.Transpose.FLIP_LEFT_RIGHT), RIGHT + 2, y, 0)


def draw_reels(
    machine: Machine, lines: int, grid: Grid, wins: Mapping[int, Run], scatter: bool
) -> Image.Image:
    """What took part in a win is framed, and the rest is dimmed."""
    picture, at = indexed.paletted(empty_reels(machine, lines)), layout(machine)
    lit = {(reel, machine.lines[line - 1][reel]) for line, run in wins.items() for reel in range(run.reach)}
    cells = {(reel, place): kind for reel, shown in enumerate(grid) for place, kind in enumerate(shown)}
    if scatter:
        lit |= {cell for cell, kind in cells.items() if kind is machine.free_spins.scatter}
    for cell, kind in cells.items():
        if cell in lit:
            put(picture, panel(at.across, at.down, 0, p.dim(p.PAPER)), *at.middle(*cell))
            put(picture, panel(at.across, at.down, 14, p.CREAM, p.GOLD, 6), *at.middle(*cell))
        else:
            put(picture, _cell(kind, at, dimmed=bool(lit)), *at.middle(*cell))
    for line in wins:
        put(picture, _payline(machine, line), WIDTH / 2, (TOP + BOTTOM) / 2)
    for cell in lit:
        put(picture, symbol(cells[cell], at.symbol), *at.middle(*cell))
    if machine.rows > 1:
        for line in wins:
            _tag(picture, machine, line, LINE_COLOURS[line - 1], won=True)
    return picture


@ART.keep
def _cell(kind: Symbol, at: Layout, *, dimmed: bool) -> Sprite:
    cell = Image.new("RGB", (at.across, at.down), p.PAPER)
    put(cell, symbol(kind, at.symbol), at.across / 2, at.down / 2)
    if dimmed:
        cell = ImageChops.multiply(cell, Image.new("RGB", cell.size, p.SHADE))
    return indexed.paletted(cell)


def _ends(machine: Machine, line: int) -> list[Point]:
    """Where its number stands on each side. Lines that meet there keep apart, in the order that they part."""
    at, ends = layout(machine), []
    for reel, inwards, x in ((0, 1, LEFT - 36), (-1, -1, RIGHT + 36)):
        own = machine.lines[line - 1]
        sharing = sorted(rows[::inwards] for rows in machine.lines if rows[reel] == own[reel])
        shift = sharing.index(own[::inwards]) - (len(sharing) - 1) / 2
        ends.append((float(x), at.middle(0, own[reel])[1] + shift * 46))
    return ends


def _tag(
    onto: Image.Image, machine: Machine, line: int, colour: p.Colour | None, *, won: bool = False
) -> None:
    """A line that is not played has no colour and no number."""
    for x, y in _ends(machine, line):
        if won and colour:
            put(onto, panel(58, 46, 22, colour, p.INK, 3), x, y)
        else:
            put(onto, panel(40, 40, 19, p.NIGHT, p.BRASS if colour else None), x, y)
        if colour:
            put(onto, text(str(line), SMALL + 8 * won, p.INK if won else colour, HEAVY), x, y)


@BACKDROPS.keep
def _payline(machine: Machine, line: int) -> Sprite:
    at, (start, end) = layout(machine), _ends(machine, line)
    if machine.rows == 1:
        start, end = (LEFT, start[1]), (RIGHT, end[1])
    middles = [at.middle(reel, row) for reel, row in enumerate(machine.lines[line - 1])]
    # A little off centre, so that two lines over the same cells both show.
    shift = (start[1] - middles[0][1]) / 4
    points = [(x, y - TOP) for x, y in (start, *((x, y + shift) for x, y in middles), end)]
    sketch = Sketch(WIDTH, BOTTOM - TOP, oversample=2)
    sketch.stroke(points, 16, p.INK)
    sketch.stroke(points, 10, LINE_COLOURS[line - 1])
    return trimmed(sketch.finish())
