"""A seat's plate: who sits there, how they stand, and whether it is their turn."""

from msgspec import Struct
from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing.caches import ART, LINES, WORDS
from bot.render.drawing.icons import pointer, robot
from bot.render.drawing.lettering import BOLD, MEDIUM, NARROW, SMALL, fitted, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import CREAM, GOLD, INK, MIST, SLATE, STEEL, TEAMS, WHITE, Colour, mix
from bot.render.drawing.sprites import Sprite, glowing, on_ground, panel, put, row, shadowed
from bot.render.table.badges import BADGE_HEIGHT, Tag, badge

PLATE_WIDTH = 252
# With the tags that stand on its top edge.
PLATE_HEIGHT = 120
_BODY = 90
_PADDING = 14


class Plate(Struct, frozen=True):
    sitter: Sitter
    # The ends of the line under the name.
    left: str = ""
    right: str = ""
    # Those that do not fit are left off, so the most important comes first.
    tags: tuple[Tag, ...] = ()
    team: int | None = None
    to_act: bool = False
    out: bool = False


def draw_plate(onto: Image.Image, seat: Plate, x: float, y: float, width: int = PLATE_WIDTH) -> None:
    """Centred on (x, y). It is put together from kept parts, since no two tables have the same plate."""
    edge, top = round(x - width / 2), round(y + PLATE_HEIGHT / 2 - _BODY)
    left, right = edge + _PADDING, edge + width - _PADDING
    team = None if seat.team is None else TEAMS[seat.team]
    put(onto, _body(width, team, seat.to_act), edge + width / 2, top + _BODY / 2)

    strong, faint, ground = (INK, INK, GOLD) if seat.to_act else (WHITE, MIST, SLATE)
    if seat.out and not seat.to_act:
        strong = faint = mix(MIST, SLATE, 0.3)
    colour, room = team if team and not seat.to_act else faint, right - left
    # The name is last, so that the line's ground does not cover its tails.
    put(onto, _line(seat.left, colour, seat.right, strong, room, ground), left, top + 66, 0)
    put(onto, _name(seat.sitter, seat.to_act, room, strong, ground), left, top + 29, 0)

    along = 6
    for tag in map(badge, seat.tags):
        if along + tag.width <= width:
            put(onto, tag, edge + along, top + _BODY - PLATE_HEIGHT + BADGE_HEIGHT / 2, 0)
            along += tag.width + 4


@LINES.keep
def _name(sitter: Sitter, to_act: bool, room: int, colour: Colour, ground: Colour) -> Sprite:
    marks = [pointer(26, colour)] * to_act + [robot(30, colour)] * sitter.computer
    room -= sum(mark.width + 6 for mark in marks)
    return on_ground(row(*marks, fitted(drawable(sitter.name), room, 36, colour), gap=6), ground)


@WORDS.keep
def _line(left: str, left_ink: Colour, right: str, right_ink: Colour, room: int, ground: Colour) -> Sprite:
    end = text(right, SMALL, right_ink, BOLD, NARROW)
    start = fitted(left, room - end.width - 6, SMALL, left_ink, MEDIUM)
    return on_ground(row(start, end, gap=room - start.width - end.width), ground)


@ART.keep
def _body(width: int, team: Colour | None, to_act: bool) -> Sprite:
    if to_act:
        return glowing(panel(width, _BODY, 18, GOLD, CREAM, 3), GOLD)
    return shadowed(panel(width, _BODY, 18, SLATE, team or STEEL, 3))
