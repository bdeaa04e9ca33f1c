"""Where two to ten seats go: one at the bottom, the rest clockwise up the left and down the right."""

from msgspec import Struct

from bot.render.drawing.sketch import Point
from bot.render.pieces.cards import card_height
from bot.render.table.felt import WIDTH
from bot.render.table.plates import PLATE_HEIGHT, PLATE_WIDTH

# Ten plates and their cards need this much between `top` and `bottom`.
LEAST_DEPTH = 560

_MARGIN = 8
# With no seat at the top, the cards keep this far from it, so as to lie on the felt.
_RAIL = 36
_WIDEST_CARD = 146
# A card this narrow fits between a side plate and the top or bottom one.
_NARROW_CARD = 100
_SIDE = _MARGIN + PLATE_WIDTH / 2
_END = PLATE_HEIGHT + _MARGIN


class SeatLayout(Struct, frozen=True):
    """The centres of a seat's plate and of the card that it plays."""

    plate: Point
    card: Point
    card_width: int
    # One step from the plate towards the middle of the table.
    facing: tuple[int, int]


def seat_layouts(
    count: int, top: int, bottom: int, viewer: int = 0, axis: float | None = None
) -> list[SeatLayout]:
    """By seat, with `viewer` at the bottom. Two seats can line up on an `axis`, to free the felt."""
    ring = _pair(top, bottom) if count == 2 and axis is None else _ring(count, top, bottom, axis or WIDTH / 2)
    return [ring[(seat - viewer) % count] for seat in range(count)]


def _pair(top: int, bottom: int) -> list[SeatLayout]:
    """The cards lie side by side, each nearer its own plate, which lets them be large."""
    width = min(190, int((bottom - top - 2 * _END - 70) / 1.4))
    return [
        _end(top, bottom, WIDTH / 2, width, down, aside=-down * (width / 2 + _MARGIN)) for down in (-1, 1)
    ]


def _ring(count: int, top: int, bottom: int, axis: float) -> list[SeatLayout]:
    each_side, opposite = divmod(count - 1, 2)
    depth = bottom - top
    if each_side > 2:
        pitch, middle = depth / each_side, top + depth / 2
        # The card touches its own plate, because another plate may be just beyond it.
        width, gap = min(_NARROW_CARD, int((pitch - _MARGIN) / 1.4)), 0
    else:
        room = (depth - 2 * _END) / 2 - _MARGIN if opposite else (depth - _END - 2 * _RAIL) / each_side
        width, gap = min(_WIDEST_CARD, int(room / 1.4)), _MARGIN
        pitch, middle = card_height(width) + _MARGIN, top + (depth - (_MARGIN if opposite else _END)) / 2
    rows = [middle + (n - (each_side - 1) / 2) * pitch for n in range(each_side)]
    inner = _SIDE + PLATE_WIDTH / 2 + gap + width / 2
    # A side plate is raised a little, so that its body and not its tags lines up with its card.
    return [
        _end(top, bottom, axis, width, -1),
        *(SeatLayout((_SIDE, y - 8), (inner, y), width, (1, 0)) for y in reversed(rows)),
        *[_end(top, bottom, axis, width, 1)] * opposite,
        *(SeatLayout((WIDTH - _SIDE, y - 8), (WIDTH - inner, y), width, (-1, 0)) for y in rows),
    ]


def _end(top: int, bottom: int, x: float, width: int, down: int, aside: float = 0) -> SeatLayout:
    y = top + PLATE_HEIGHT / 2 if down > 0 else bottom - _MARGIN - PLATE_HEIGHT / 2
    reach = PLATE_HEIGHT / 2 + _MARGIN + card_height(width) / 2
    return SeatLayout((x, y), (x + aside, y + down * reach), width, (0, down))
