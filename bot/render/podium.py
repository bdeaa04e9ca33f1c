"""The end of a club night."""

from typing import NamedTuple

from PIL import Image

from bot.render.drawing.icons import trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, NARROW, fitted, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import CREAM, GOLD, INK, MIST, SLATE, TEAMS, WHITE, Colour
from bot.render.drawing.sprites import Sprite, column, panel, put, row, shadowed
from bot.render.table.banner import BANNER_HEIGHT, banner, throw_confetti
from bot.render.table.felt import HEIGHT, WIDTH, Rail, felt
from bot.values.boards import ordinal

_TOP = BANNER_HEIGHT + 16
_FLOOR = HEIGHT - 40
_ROOM, _WIDEST_STEP, _GAP = WIDTH - 72, 440, 10
_MOST_NAMES = 4
_NAME_PITCH = 52
_CUP = 130
# From the best down: each step's height and colour.
_STEPS = ((270, GOLD), (215, MIST), (160, TEAMS[1]))
# By the number of steps, their order from the left.
_ORDER = {1: (0,), 2: (1, 0), 3: (1, 0, 2)}


class Step(NamedTuple):
    """Everyone who shares a place."""

    place: int
    names: tuple[str, ...]
    score: str


class Podium(NamedTuple):
    headline: str
    detail: str
    steps: tuple[Step, ...]


def draw_podium(podium: Podium) -> Image.Image:
    picture, count = felt(top=_TOP, rail=Rail.SQUARE), len(podium.steps)
    throw_confetti(picture, _TOP + 20, _FLOOR - 160)
    pitch = min(_WIDEST_STEP, _ROOM // count)
    for across, rank in enumerate(_ORDER[count]):
        step, (height, colour) = podium.steps[rank], _STEPS[rank]
        x, names = WIDTH / 2 + (across - (count - 1) / 2) * pitch, _names(step.names, pitch - _GAP, colour)
        put(picture, shadowed(_block(step, pitch - _GAP, height, colour)), x, _FLOOR - height / 2)
        top = _FLOOR - height - _GAP - names.height
        put(picture, shadowed(names), x, top + names.height / 2)
        if rank == 0 and top - _CUP > _TOP + 30:
            put(picture, shadowed(trophy(_CUP, GOLD)), x, top - _CUP / 2 - 2)
    put(picture, banner(podium.headline, podium.detail, won=True), WIDTH / 2, 10 + BANNER_HEIGHT / 2)
    return picture


def _block(step: Step, width: int, height: int, colour: Colour) -> Sprite:
    block = panel(width, height, 20, colour, CREAM, 4).copy()
    place = text(ordinal(step.place), 80, INK, HEAVY)
    if len(step.names) > 1:
        place = row(text("Tied", 40, INK, stretch=NARROW), place)
    put(block, place, width / 2, height / 2 - 26)
    put(block, fitted(step.score, width - 24, 44, INK), width / 2, height / 2 + 42)
    return block


def _names(names: tuple[str, ...], width: int, edge: Colour) -> Sprite:
    shown = names if len(names) <= _MOST_NAMES else names[: _MOST_NAMES - 1]
    lines = [fitted(drawable(name), width - 28, 48 if len(names) == 1 else 40, WHITE) for name in shown]
    if more := len(names) - len(shown):
        lines.append(text(f"and {more} more", 34, MIST, MEDIUM))
    sprite = panel(width, _NAME_PITCH * len(lines) + 28, 20, SLATE, edge, 3).copy()
    put(sprite, column(*lines, pitch=_NAME_PITCH), width / 2, sprite.height / 2)
    return sprite
