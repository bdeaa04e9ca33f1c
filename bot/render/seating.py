"""Where two to ten seats go: one at the bottom, the rest clockwise up the left and down the right."""

from msgspec import Struct

from bot.render.cards import card_height
from bot.render.felt import WIDTH
from bot.render.plates import PLATE_HEIGHT, PLATE_WIDTH
from bot.render.sketch import Point

# Ten plates and their cards need this much between `top` and `bottom`.
LEAST_DEPTH = 560

_MARGIN = 8
_WIDEST_CARD = 146
# A card this narrow fits between a side plate and the top or bottom one.
_NARROW_CARD = 100
_SIDE = _MARGIN + PLATE_WIDTH / 2


class Place(Struct, frozen=True):
    """The centres of a seat's plate and of the card that it plays."""

    plate: Point
    card: Point
    card_width: int
    # One step from the plate towards the middle of the table.
    facing: tuple[int, int]


def places(count: int, top: int, bottom: int, viewer: int = 0, axis: float = WIDTH / 2) -> list[Place]:
    """By seat, with `viewer` at the bottom. The bottom and top seats stand on `axis`."""
    each_side, opposite = divmod(count - 1, 2)
    width = _card_width(each_side, bottom - top)
    reach = PLATE_HEIGHT / 2 + _MARGIN + card_height(width) / 2
    low, high = bottom - _MARGIN - PLATE_HEIGHT / 2, top + PLATE_HEIGHT / 2
    rows = _rows(each_side, top, bottom, card_height(width), bool(opposite))
    inner = _SIDE + PLATE_WIDTH / 2 + _MARGIN + width / 2
    # A side plate is raised a little, so that its body and not its tags lines up with its card.
    ring = [
        Place((axis, low), (axis, low - reach), width, (0, -1)),
        *(Place((_SIDE, y - 8), (inner, y), width, (1, 0)) for y in reversed(rows)),
        *[Place((axis, high), (axis, high + reach), width, (0, 1))] * opposite,
        *(Place((WIDTH - _SIDE, y - 8), (WIDTH - inner, y), width, (-1, 0)) for y in rows),
    ]
    return [ring[(seat - viewer) % count] for seat in range(count)]


def _card_width(each_side: int, depth: int) -> int:
    if each_side <= 2:
        return min(_WIDEST_CARD, int((depth - 2 * PLATE_HEIGHT - 4 * _MARGIN) / 2 / 1.4))
    return min(_NARROW_CARD, int((depth / each_side - _MARGIN) / 1.4))


def _rows(each_side: int, top: int, bottom: int, card: int, opposite: bool) -> list[float]:
    middle = (top + bottom - _MARGIN) / 2
    if each_side > 2:
        middle, pitch = (top + bottom) / 2, (bottom - top) / each_side
    else:
        pitch = card + _MARGIN
        if not opposite:
            middle -= card / (2 + each_side)
    return [middle + (n - (each_side - 1) / 2) * pitch for n in range(each_side)]
