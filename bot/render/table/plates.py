"""A seat: a face in a ring, and a label that says who it is, how they stand and whether it is their turn."""

from enum import Enum, auto
from itertools import product

from msgspec import Struct
from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing.caches import ART, LINES, WORDS
from bot.render.drawing.icons import pointer
from bot.render.drawing.lettering import BOLD, HEAVY, NARROW, NARROWEST, SMALL, SNUG, fitted, text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import GOLD, INK, MIST, SLATE, STEEL, TEAMS, WHITE, Colour
from bot.render.drawing.sprites import Sprite, on_ground, panel, put, row
from bot.render.pieces.faces import put_face
from bot.render.table.badges import Tag, badge
from bot.values.language import tr

FACE, RING, LABEL_HEIGHT = 88, 100, 76
# Of a plate whose face is beside its label, with the tags that stand on that.
PLATE_WIDTH, PLATE_HEIGHT = 252, 108
# From the middle of a label to that of a face above or below it. The ring overlaps the label's edge.
FACE_RISE = (RING + LABEL_HEIGHT) // 2 - 6
_PADDING = 6
# With less room than this, a name is set smaller.
_ROOMY = 150


class Pose(Enum):
    """Where the face is, from the label."""

    BESIDE = auto()
    ABOVE = auto()
    BELOW = auto()
    # Above its left end, which leaves room for a card.
    CORNER = auto()


class Plate(Struct, frozen=True):
    sitter: Sitter
    # The two parts of the line under the name.
    left: str = ""
    right: str = ""
    # Those that do not fit are left off, so the most important comes first.
    tags: tuple[Tag, ...] = ()
    team: int | None = None
    to_act: bool = False
    out: bool = False
    # Named "You".
    is_viewer: bool = False
    right_colour: Colour = WHITE
    # Stands for `left` where the line would be too long.
    short_left: str = ""
    # Shown on a counter, unless it is 0.
    tricks: int = 0


def draw_plate(
    onto: Image.Image, seat: Plate, x: float, y: float, width: int = PLATE_WIDTH, pose: Pose = Pose.BESIDE
) -> None:
    """Draws a seat on the whole picture. (x, y) is its middle, or in any other `pose` its label's.

    It is put together from kept parts, since no two tables have the same plate.
    """
    left, outwards = round(x - width / 2), 1 if pose is Pose.BELOW else -1
    if pose is Pose.BESIDE:
        face = left + RING / 2, y + (PLATE_HEIGHT - RING) / 2
        middle = y + (PLATE_HEIGHT - LABEL_HEIGHT) / 2
        _draw_label(onto, seat, left + RING // 2, middle, width - RING // 2, indent=RING // 2)
    else:
        face = left + RING / 2 if pose is Pose.CORNER else x, y + FACE_RISE * outwards
        _draw_label(onto, seat, left, y, width)
    ring = GOLD if seat.to_act else STEEL if seat.team is None else TEAMS[seat.team]
    put(onto, panel(RING, RING, RING // 2, ring), *face)

    marks = [_counter(seat.tricks)] if seat.tricks else []
    marks += map(badge, seat.tags)
    if pose is Pose.BESIDE:
        _draw_in_line(onto, marks, left + RING - 4, y - PLATE_HEIGHT / 2 + 17, width - RING)
    elif pose is Pose.CORNER:
        _draw_in_line(onto, marks, left + 4, face[1] - RING / 2 - 20, RING)
    else:
        # The counter goes right and one tag left. On a narrow seat they tuck in behind the face.
        for mark, side in zip(marks, (1, -1) if seat.tricks else (-1,), strict=False):
            reach = min(RING / 2 - 6 + mark.width / 2, (width - mark.width) / 2)
            if reach - mark.width / 2 >= FACE / 2 - 22:
                put(onto, mark, x + side * reach, face[1] + 31 * outwards)
    put_face(onto, seat.sitter, *face, FACE)


def _draw_label(onto: Image.Image, seat: Plate, left: int, y: float, width: int, indent: int = 0) -> None:
    """Its lines are centred. With an `indent` they start there."""
    faint = MIST if seat.team is None else TEAMS[seat.team]
    ground, inks = SLATE, (MIST if seat.out else WHITE, faint, seat.right_colour)
    if seat.to_act:
        ground, inks = GOLD, (INK, INK, INK)
    put(onto, panel(width, LABEL_HEIGHT, 16, ground), left, y, 0)
    room = width - indent - 2 * _PADDING
    x, align = (left + indent + _PADDING, 0.0) if indent else (left + width / 2, 0.5)
    if has_line := bool(seat.left or seat.right):
        line = _line((seat.left, seat.short_left or seat.left), seat.right, inks[1:], room, ground)
        put(onto, line, x, y + 18, align)
    # The name is last, so that the line's ground does not cover its tails.
    name = tr("You", context="on a seat") if seat.is_viewer else drawn_name(seat.sitter)
    put(onto, _name(name, seat.to_act, room, inks[0], ground), x, y - 16 * has_line, align)


def _draw_in_line(onto: Image.Image, marks: list[Sprite], left: float, y: float, room: int) -> None:
    along = 0
    for mark in marks:
        if along + mark.width <= room:
            put(onto, mark, left + along, y, 0)
            along += mark.width + 3


@LINES.keep
def _name(name: str, to_act: bool, room: int, colour: Colour, ground: Colour) -> Sprite:
    marks = [pointer(22, colour)] * to_act
    room -= sum(mark.width + 4 for mark in marks)
    return on_ground(row(*marks, fitted(name, room, 34 if room >= _ROOMY else SMALL, colour), gap=4), ground)


@WORDS.keep
def _line(
    lefts: tuple[str, str], right: str, inks: tuple[Colour, Colour], room: int, ground: Colour
) -> Sprite:
    """The line under a name. To fit, it is narrowed, then takes the short left part, and then has none."""
    (left, short), (left_ink, right_ink) = lefts, inks
    if not (left and right):
        return on_ground(fitted(left or right, room, SMALL, left_ink if left else right_ink), ground)
    tries = (*product((left, short), (SMALL,), (SNUG, NARROW, NARROWEST)), (short, SMALL - 5, NARROWEST))
    for words, size, stretch in tries:
        start, end = text(words, size, left_ink, BOLD, stretch), text(right, size, right_ink, BOLD, stretch)
        if start.width + end.width + 12 <= room:
            return on_ground(row(start, panel(6, 6, 3, left_ink), end, gap=3), ground)
    return on_ground(fitted(right, room, SMALL, right_ink), ground)


@ART.keep
def _counter(tricks: int) -> Sprite:
    """In the colours of the tick on a card that wins."""
    counter = panel(42, 42, 21, INK, GOLD, 3).copy()
    put(counter, text(str(tricks), SMALL, GOLD, HEAVY, NARROW), 21, 21)
    return counter
