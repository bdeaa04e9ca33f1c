"""The reels turning, as a GIF. Every part is put into the palette once, so a frame is only pasting."""

from io import BytesIO

from msgspec import Struct
from PIL import Image

from bot.games.slots.machine import Machine
from bot.games.slots.symbols import Grid, Symbol, Symbols
from bot.games.slots.view import Turning
from bot.render.drawing import palette as p
from bot.render.drawing.caches import ART
from bot.render.drawing.indexed import paletted
from bot.render.drawing.sprites import put
from bot.render.slots.cabinet import announce, meters
from bot.render.slots.enamel import AMBER
from bot.render.slots.reels import Layout, empty_reels, layout
from bot.render.slots.symbols import symbol
from bot.values.language import tr

# Of a still's size.
SCALE = 0.55
_FRAMES = 21
_FIRST_STOP = 6
# In rows a frame. At half a row or more, a reel would seem to run backwards.
_SPEED = 0.45
# How far a reel is past its stop, in rows, in the frames in which it arrives.
_ARRIVAL = (-0.4, 0.1, 0)
# Browsers slow shorter frames down, and a GIF can hold none longer.
_SHORTEST_MS, _LONGEST_MS = 20, 655_350
# A symbol that flies past is drawn in these alone, with hard edges, which keeps the file small.
_IN_MOTION = (
    p.PAPER,
    p.RED,
    p.GOLD,
    AMBER,
    p.SLATE,
    p.BLUE,
    p.NAVY,
    p.MIST,
    p.FELT,
    p.WINE,
    p.BRASS,
    p.STEEL,
)
# Speed lines: how far across a cell each one is, and how far down it starts and ends.
_STREAKS = ((0.07, 0.1, 0.7), (0.16, 0.55, 1), (0.84, 0, 0.45), (0.93, 0.3, 0.9))


class Animation(Struct, frozen=True):
    before: Turning
    grid: Grid
    seconds: float


def draw_animation(animation: Animation) -> bytes:
    machine = animation.before.rules.machine
    at, backdrop = layout(machine), _backdrop(animation.before)
    between = (_FRAMES - 1 - _FIRST_STOP) / (len(machine.strips) - 1)
    frames = []
    for frame in range(_FRAMES):
        picture = backdrop.copy()
        for reel, shown in enumerate(animation.grid):
            to_go = round(_FIRST_STOP + reel * between) - frame
            window = _window(machine, reel, shown, frame, to_go)
            picture.paste(window, (round(at.left(reel) * SCALE) + 1, round(at.top * SCALE)))
        frames.append(picture)
    each = min(_LONGEST_MS, max(_SHORTEST_MS, round(animation.seconds * 100 / _FRAMES) * 10))
    file = BytesIO()
    # No `loop`, and the last frame is held, in case a client plays it again all the same.
    durations = [each] * (_FRAMES - 1) + [_LONGEST_MS]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, optimize=False)
    return file.getvalue()


def _backdrop(before: Turning) -> Image.Image:
    rules, free = before.rules, before.free_spin
    picture = empty_reels(rules.machine, rules.lines)
    count = before.free_spins_won
    announce(
        picture, tr("Free spin {number} of {count}", number=free, count=count) if free else tr("Good luck!")
    )
    meters(picture, rules.cost, before.won if free else None, before.balance)
    size = round(picture.width * SCALE), round(picture.height * SCALE)
    return paletted(picture.resize(size, Image.Resampling.BOX))


def _window(machine: Machine, reel: int, shown: Symbols, frame: int, to_go: int) -> Image.Image:
    """One reel, `to_go` frames before it is at rest. Until it arrives, nothing in it depends on `shown`."""
    at, strip = layout(machine), machine.strips[reel]
    if flying := to_go >= len(_ARRIVAL):
        position = -frame * _SPEED - reel * 0.3
    else:
        position = -_ARRIVAL[-1 - max(0, to_go)]
        strip = _turned_to(strip, shown)
    first, part = divmod(position, 1)
    cells = [_cell(strip[(int(first) + n) % len(strip)], at, flying) for n in range(machine.rows + 1)]
    width, height = cells[0].size
    window = Image.new("P", (width, height * machine.rows))
    for n, cell in enumerate(cells):
        window.paste(cell, (0, n * height - round(part * height)))
    return window


def _turned_to(strip: Symbols, shown: Symbols) -> Symbols:
    """A spin that was stored before the strips were changed may show what they no longer can."""
    turnings = (strip[stop:] + strip[:stop] for stop in range(len(strip)))
    return next((turned for turned in turnings if turned[: len(shown)] == shown), shown)


@ART.keep
def _cell(kind: Symbol, at: Layout, flying: bool) -> Image.Image:
    width, height = round(at.across * SCALE) - 2, round(at.down * SCALE)
    cell = Image.new("RGB", (width, height), p.PAPER)
    if not flying:
        put(cell, symbol(kind, round(at.symbol * SCALE)), width / 2, height / 2)
        return paletted(cell)
    for across, top, bottom in _STREAKS:
        left = round(across * width) - 1
        cell.paste(p.MIST, (left, round(top * height), left + 2, round(bottom * height)))
    stretched = round(at.symbol * SCALE * 0.8), round(height * 1.05)
    put(cell, symbol(kind, at.symbol).resize(stretched, Image.Resampling.NEAREST), width / 2, height / 2)
    inks = Image.new("P", (1, 1))
    inks.putpalette([channel for colour in _IN_MOTION for channel in colour])
    flat = cell.quantize(palette=inks, dither=Image.Dither.NONE)
    return paletted(flat.convert("RGB"))
