"""The end of a club night."""

from itertools import accumulate
from typing import NamedTuple

from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing.icons import trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, NARROW, fitted, text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import CREAM, GOLD, INK, MIST, SLATE, TEAMS, WHITE, Colour
from bot.render.drawing.sprites import Sprite, column, panel, put, row, shadowed
from bot.render.pieces.faces import put_face
from bot.render.table.banner import BANNER_HEIGHT, banner, throw_confetti
from bot.render.table.felt import HEIGHT, WIDTH, Rail, felt
from bot.values.language import tr
from bot.values.phrases import ordinal

_TOP = BANNER_HEIGHT + 16
_FLOOR = HEIGHT - 40
_ROOM, _WIDEST_STEP, _GAP = WIDTH - 72, 440, 10
_MOST_PEOPLE = 4
_NAME_PITCH = 46
_CUP = 96
# For one or two on a step, and for more.
_LARGE_FACE, _SMALL_FACE = 128, 72
# From the best down: each step's height and colour.
_STEPS = ((214, GOLD), (182, MIST), (150, TEAMS[1]))
# By the number of steps, their order from the left.
_ORDER = {1: (0,), 2: (1, 0), 3: (1, 0, 2)}


class Step(NamedTuple):
    """Everyone who shares a place."""

    place: int
    # Each is one person, or two partners.
    sides: tuple[tuple[Sitter, ...], ...]
    score: str

    @property
    def shown(self) -> tuple[tuple[Sitter, ...], ...]:
        """The sides that there is room for. In a crowd, one line is kept to count the rest."""
        counts = list(accumulate(map(len, self.sides)))
        room = _MOST_PEOPLE - (counts[-1] > _MOST_PEOPLE)
        return self.sides[: sum(count <= room for count in counts)]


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
        x, names = WIDTH / 2 + (across - (count - 1) / 2) * pitch, _names(step, pitch - _GAP, colour)
        put(picture, shadowed(_block(step, pitch - _GAP, height, colour)), x, _FLOOR - height / 2)
        top = _FLOOR - height - _GAP - names.height
        put(picture, shadowed(names), x, top + names.height / 2)
        top -= _put_faces(picture, step, x, top - 4) + 4
        if rank == 0 and top - _CUP > _TOP + 16:
            put(picture, shadowed(trophy(_CUP, GOLD)), x, top - _CUP / 2 - 2)
    put(picture, banner(podium.headline, podium.detail, won=True), WIDTH / 2, 10 + BANNER_HEIGHT / 2)
    return picture


def _block(step: Step, width: int, height: int, colour: Colour) -> Sprite:
    block = panel(width, height, 20, colour, CREAM, 4).copy()
    place = text(ordinal(step.place), 80, INK, HEAVY)
    if len(step.sides) > 1:
        # Translators: On a podium's step, before "1st". It has room for about seven letters.
        place = row(text(tr("Tied", context="podium"), 40, INK, stretch=NARROW), place)
    put(block, place, width / 2, height / 2 - 26)
    put(block, fitted(step.score, width - 24, 44, INK), width / 2, height / 2 + 42)
    return block


def _put_faces(picture: Image.Image, step: Step, x: float, bottom: float) -> int:
    """Puts a step's faces in a row, and returns its height."""
    sitters = [sitter for side in step.shown for sitter in side]
    size = _LARGE_FACE if len(sitters) <= 2 else _SMALL_FACE
    for number, sitter in enumerate(sitters):
        put_face(picture, sitter, x + (number - (len(sitters) - 1) / 2) * (size + 4), bottom - size / 2, size)
    return size


def _names(step: Step, width: int, edge: Colour) -> Sprite:
    names = [f"{'& ' * second}{drawn_name(each)}" for side in step.shown for second, each in enumerate(side)]
    lines = [fitted(name, width - 28, 48 if len(names) == 1 else 40, WHITE) for name in names]
    if more := sum(map(len, step.sides)) - len(names):
        lines.append(
            fitted(tr("and {count} more", context="podium", count=more), width - 28, 34, MIST, MEDIUM)
        )
    sprite = panel(width, _NAME_PITCH * len(lines) + 28, 20, SLATE, edge, 3).copy()
    put(sprite, column(*lines, pitch=_NAME_PITCH), width / 2, sprite.height / 2)
    return sprite
