"""A seat's plate: who sits there, how they stand, and whether it is their turn."""

from functools import lru_cache

from msgspec import Struct

from bot.render.badges import BADGE_HEIGHT, Tag, badge
from bot.render.icons import pointer, robot
from bot.render.lettering import BOLD, MEDIUM, NARROW, SMALL, fitted, text
from bot.render.names import drawable
from bot.render.palette import CREAM, GOLD, INK, MIST, SLATE, STEEL, TEAMS, WHITE, Colour, mix
from bot.render.sprites import HALO, Sprite, blank, glowing, panel, put, row, shadowed
from bot.scene import Sitter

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


@lru_cache(128)
def plate(seat: Plate) -> Sprite:
    sprite = blank(PLATE_WIDTH + 2 * HALO, PLATE_HEIGHT + 2 * HALO)
    left, right, top = HALO + _PADDING, HALO + PLATE_WIDTH - _PADDING, HALO + PLATE_HEIGHT - _BODY
    team = None if seat.team is None else TEAMS[seat.team]
    sprite.paste(_body(team, seat.to_act), (0, top - HALO))

    strong, faint = (INK, INK) if seat.to_act else (WHITE, MIST)
    if seat.out and not seat.to_act:
        strong = faint = mix(MIST, SLATE, 0.3)
    put(sprite, _name(seat, strong), left, top + 29, 0)
    note = text(seat.right, SMALL, strong, BOLD, NARROW)
    put(sprite, note, right, top + 66, 1)
    colour = team if team and not seat.to_act else faint
    put(sprite, fitted(seat.left, right - left - note.width - 6, SMALL, colour, MEDIUM), left, top + 66, 0)

    x = HALO + 6
    for tag in map(badge, seat.tags):
        if x + tag.width <= HALO + PLATE_WIDTH:
            put(sprite, tag, x, HALO + BADGE_HEIGHT / 2, 0)
            x += tag.width + 4
    return sprite


def _name(seat: Plate, colour: Colour) -> Sprite:
    marks = [pointer(26, colour)] * seat.to_act + [robot(30, colour)] * seat.sitter.computer
    room = PLATE_WIDTH - 2 * _PADDING - sum(mark.width + 6 for mark in marks)
    return row(*marks, fitted(drawable(seat.sitter.name), room, 36, colour), gap=6)


@lru_cache(8)
def _body(team: Colour | None, to_act: bool) -> Sprite:
    if to_act:
        return glowing(panel(PLATE_WIDTH, _BODY, 18, GOLD, CREAM, 3), GOLD)
    return shadowed(panel(PLATE_WIDTH, _BODY, 18, SLATE, team or STEEL, 3))
