"""The end of a club night."""

from typing import NamedTuple

from PIL import Image

from bot.render.banner import BANNER_HEIGHT, banner, throw_confetti
from bot.render.felt import HEIGHT, WIDTH, felt
from bot.render.icons import trophy
from bot.render.lettering import HEAVY, MEDIUM, fitted, text
from bot.render.names import drawable
from bot.render.palette import BRASS, CREAM, GOLD, INK, MIST, NIGHT, TEAMS, WHITE, mix
from bot.render.sprites import Sprite, panel, put, shadowed

_TOP = BANNER_HEIGHT + 16
_FLOOR = HEIGHT - 74
_STEP_WIDTH = 268
_MOST_NAMES = 4
_NAME_PITCH = 54
# The best in the middle: each step's centre, height and colour.
_STEPS = ((500, 250, GOLD), (224, 190, MIST), (776, 140, mix(BRASS, TEAMS[1], 0.6)))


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
    picture = felt(top=_TOP)
    throw_confetti(picture, _TOP + 20, _FLOOR - 220)
    for step, (x, height, colour) in zip(podium.steps, _STEPS, strict=False):
        block = panel(_STEP_WIDTH, height, 20, colour, CREAM, 4).copy()
        put(block, text(str(step.place), 84, INK, HEAVY), _STEP_WIDTH / 2, 48)
        put(block, fitted(step.score, _STEP_WIDTH - 24, 38, INK), _STEP_WIDTH / 2, 110)
        if step.place == 1 and height > 200:
            put(block, trophy(84, INK), _STEP_WIDTH / 2, 188)
        put(picture, shadowed(block), x, _FLOOR - height / 2)
        for line, plate in enumerate(reversed(_plates(step.names))):
            put(picture, plate, x, _FLOOR - height - 36 - line * _NAME_PITCH)
    put(picture, banner(podium.headline, podium.detail, won=True), WIDTH / 2, 10 + BANNER_HEIGHT / 2)
    return picture


def _plates(names: tuple[str, ...]) -> list[Sprite]:
    shown = names if len(names) <= _MOST_NAMES else names[: _MOST_NAMES - 1]
    lines = [fitted(drawable(name), _STEP_WIDTH - 28, 38, WHITE) for name in shown]
    if more := len(names) - len(shown):
        lines.append(text(f"and {more} more", 32, MIST, MEDIUM))
    plates = [panel(_STEP_WIDTH - 8, _NAME_PITCH - 4, 16, NIGHT).copy() for _ in lines]
    for plate, line in zip(plates, lines, strict=True):
        put(plate, line, plate.width / 2, plate.height / 2)
    return plates
