"""The strip along the top of a picture: scores, and what else holds for the whole table."""

from collections.abc import Sequence

from PIL import Image

from bot.render.drawing.caches import WORDS
from bot.render.drawing.lettering import BOLD, HEAVY, MEDIUM, NARROW, SMALL, fitted, number, text
from bot.render.drawing.palette import INK, MIST, SLATE, TEAMS, WHITE, Colour
from bot.render.drawing.sprites import Sprite, column, panel, put
from bot.render.table.felt import WIDTH

BAR_HEIGHT = 92
_CELL = 80
_MARGIN = 12


def draw_bar(onto: Image.Image, cells: Sequence[Sprite]) -> None:
    """Spreads two or more cells from edge to edge, narrowing them all if that is the only way they fit."""
    squeeze = (WIDTH - _MARGIN * (len(cells) + 1)) / sum(cell.width for cell in cells)
    if squeeze < 1:
        cells = [cell.resize((int(cell.width * squeeze), cell.height)) for cell in cells]
    gap = (WIDTH - 2 * _MARGIN - sum(cell.width for cell in cells)) / (len(cells) - 1)
    x: float = _MARGIN
    for cell in cells:
        put(onto, cell, x, BAR_HEIGHT / 2, 0)
        x += cell.width + gap


@WORDS.keep
def fact(label: str, value: str, colour: Colour = WHITE, align: float = 0) -> Sprite:
    lines = text(label, SMALL, MIST, MEDIUM, NARROW), text(value, 36, colour, BOLD, NARROW)
    return column(*lines, pitch=37, align=align)


@WORDS.keep
def team_score(team: int, name: str, score: int, note: str, width: int) -> Sprite:
    sprite = panel(width, _CELL, 16, SLATE).copy()
    box = min(width - 122, 88)
    put(sprite, panel(box, _CELL, 16, TEAMS[team]), width, _CELL / 2, 1)
    figures = number(score)
    size = min(58, int(box * 1.9 / len(figures)))
    put(sprite, fitted(figures, box, size, INK, HEAVY), width - box / 2, _CELL / 2)
    room = width - box - 14
    put(sprite, fitted(name, room, SMALL + 4, TEAMS[team]), 11, 23 if note else _CELL / 2, 0)
    put(sprite, fitted(note, room, SMALL, WHITE, MEDIUM), 11, 58, 0)
    return sprite
