"""A league's standings, and its play-off bracket."""

from textwrap import wrap
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.games.scene import Sitter
from bot.render.boards.frame import LEFT, ROOM, frame
from bot.render.drawing.icons import tick, trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, NARROW, fitted, text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import CREAM, GOLD, INK, MIST, NIGHT, SLATE, STEEL, WHITE, Colour
from bot.render.drawing.sprites import Sprite, column, panel, put
from bot.render.pieces.faces import put_face
from bot.render.table.badges import pill
from bot.values.language import Phrase, tr

# As many as leave the picture no taller than a table's.
MOST_ROWS = 6
_FACE, _CHAMPIONS_FACE = 72, 128
# Where a pair's name breaks into two lines.
_NAME_COLUMNS = 11
_ROW, _GAP, _LABELS, _CUT = 80, 4, 36, 28
_COLUMNS = ROOM - 270, ROOM - 210, ROOM - 150, ROOM - 62
_HEADINGS = (
    Phrase("W", context="won"),
    Phrase("D", context="drawn"),
    Phrase("L", context="lost"),
    Phrase("Pts", context="points"),
)
_SLOT_WIDTH, _SLOT, _BRACKET = 424, 80, 540


class Entrant(NamedTuple):
    """One person or a pair, and the name that a pair has given itself."""

    sitters: tuple[Sitter, ...]
    name: str | None = None

    @property
    def lines(self) -> list[str]:
        """Its name, or else each person's. Theirs also stand in for a name that the font cannot draw."""
        members = [drawn_name(sitter) for sitter in self.sitters]
        if not self.name:
            return members
        first, *rest = wrap(
            drawn_name(Sitter(self.name, username=" & ".join(members))), _NAME_COLUMNS, break_long_words=False
        )
        return [first, " ".join(rest)] if rest else [first]


class Row(NamedTuple):
    place: int
    entrant: Entrant
    # Won, drawn, lost, and points.
    figures: tuple[int, int, int, int]
    is_champion: bool = False


class Standings(NamedTuple):
    title: str
    stage: str
    rows: tuple[Row, ...]
    # The rows above the line for the play-offs, or 0 for no line.
    cut: int = 0


class Side(NamedTuple):
    seed: int
    entrant: Entrant
    # None until the tie is decided.
    won: bool | None = None


Tie = tuple[Side | None, Side | None]


class Bracket(NamedTuple):
    title: str
    stage: str
    # The two semi-finals, then the final.
    ties: tuple[Tie, ...]
    champion: Entrant | None = None


def draw_standings(standings: Standings) -> Image.Image:
    height = _LABELS + len(standings.rows) * (_ROW + _GAP) - _GAP + _CUT * bool(standings.cut)
    picture, y = frame(height, trophy(72, GOLD), standings.title, value=standings.stage)
    for heading, x in zip(_HEADINGS, _COLUMNS, strict=True):
        put(picture, text(tr(heading), 34, CREAM), LEFT + x, y + 12)
    y += _LABELS
    for number, row in enumerate(standings.rows, 1):
        put(picture, _row(row), LEFT, y + _ROW / 2, 0)
        _put_entrant(
            picture,
            row.entrant,
            LEFT + 76,
            y + _ROW / 2,
            _COLUMNS[0] - 110,
            INK if row.is_champion else WHITE,
        )
        y += _ROW + _GAP
        if number == standings.cut:
            middle = y + (_CUT - _GAP) // 2
            ImageDraw.Draw(picture).line((LEFT + 8, middle, LEFT + ROOM - 8, middle), GOLD, 4)
            put(
                picture,
                pill(fitted(tr("Top four play off"), ROOM - 80, 28, INK), 32, GOLD, padding=18),
                LEFT + ROOM / 2,
                middle,
            )
            y += _CUT
    return picture


def _row(row: Row) -> Sprite:
    fill, edge, strong, faint = (CREAM, GOLD, INK, INK) if row.is_champion else (SLATE, STEEL, WHITE, MIST)
    sprite, middle = panel(ROOM, _ROW, 18, fill, edge, 3).copy(), _ROW / 2
    put(
        sprite,
        trophy(44, INK) if row.is_champion else text(str(row.place), 38, faint, stretch=NARROW),
        42,
        middle,
    )
    for figure, x in zip(row.figures, _COLUMNS, strict=True):
        is_points = x == _COLUMNS[-1]
        put(
            sprite,
            text(str(figure), 44, strong, HEAVY) if is_points else text(str(figure), 38, faint, MEDIUM),
            x,
            middle,
        )
    return sprite


def draw_bracket(bracket: Bracket) -> Image.Image:
    picture, top = frame(_BRACKET, trophy(72, GOLD), bracket.title, value=bracket.stage)
    right, turn, pen = LEFT + ROOM - _SLOT_WIDTH, LEFT + ROOM // 2, ImageDraw.Draw(picture)
    *semis, final = bracket.ties
    middles, centre = (top + 135, top + _BRACKET - 85), top + _BRACKET // 2 + 25
    for middle, way in zip(middles, (-1, 1), strict=True):
        lands = centre + way * (_SLOT + _GAP) // 2
        pen.line([(turn - 60, middle), (turn, middle), (turn, lands), (right + 20, lands)], CREAM, 6, "curve")
    for tie, x, middle in (
        (semis[0], LEFT, middles[0]),
        (semis[1], LEFT, middles[1]),
        (final, right, centre),
    ):
        put(picture, panel(_SLOT_WIDTH, 2 * _SLOT + _GAP, 20, NIGHT), x, middle, 0)
        label = tr("Final", context="league") if x == right else tr("Semi-final")
        put(picture, fitted(label, _SLOT_WIDTH, 36, CREAM), x + 12, middle - _SLOT - 30, 0)
        for side, way in zip(tie, (-1, 1), strict=True):
            _put_slot(picture, side, x, middle + way * (_SLOT + _GAP) / 2)
    if bracket.champion:
        _put_champion(picture, bracket.champion, right + _SLOT_WIDTH / 2, top)
    return picture


def _put_champion(picture: Image.Image, champion: Entrant, x: float, top: int) -> None:
    """Puts the faces beside a cup above the final, and the name below it."""
    pitch = _CHAMPIONS_FACE + 8
    first = x - pitch * len(champion.sitters) / 2
    put(picture, trophy(_CHAMPIONS_FACE, GOLD), first, top + 75)
    for number, sitter in enumerate(champion.sitters, 1):
        put_face(picture, sitter, first + number * pitch, top + 75, _CHAMPIONS_FACE)
    put(picture, fitted(tr("Champion", context="league"), _SLOT_WIDTH, 36, CREAM), x, top + _BRACKET - 112)
    name = fitted((" " if champion.name else " & ").join(champion.lines), _SLOT_WIDTH - 50, 48, INK, HEAVY)
    put(picture, pill(name, 80, GOLD, padding=24, edge=CREAM), x, top + _BRACKET - 48)


def _put_slot(picture: Image.Image, side: Side | None, x: float, y: float) -> None:
    has_won = bool(side and side.won)
    fill, edge = (CREAM, GOLD) if has_won else (SLATE, STEEL)
    put(picture, panel(_SLOT_WIDTH, _SLOT, 20, fill, edge, 3), x, y, 0)
    if side is None:
        put(
            picture, fitted(tr("To come", context="league"), _SLOT_WIDTH - 68, 36, MIST, MEDIUM), x + 56, y, 0
        )
        return
    put(picture, tick(42) if has_won else text(str(side.seed), 36, GOLD, HEAVY), x + 30, y)
    colour = INK if has_won else WHITE if side.won is None else MIST
    _put_entrant(picture, side.entrant, x + 56, y, _SLOT_WIDTH - 68, colour)


def _put_entrant(
    picture: Image.Image, entrant: Entrant, x: float, y: float, room: int, colour: Colour
) -> None:
    """Puts the faces and then the name from `x`, within `room`."""
    for number, sitter in enumerate(entrant.sitters):
        put_face(picture, sitter, x + number * (_FACE + 2) + _FACE / 2, y, _FACE)
    indent, lines = len(entrant.sitters) * (_FACE + 2) + 8, entrant.lines
    names = (fitted(line, room - indent, 40 if len(lines) == 1 else 33, colour) for line in lines)
    put(picture, column(*names, pitch=35, align=0), x + indent, y, 0)
