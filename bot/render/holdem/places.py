"""Where the seats are around the oval, and where each one's bet lies."""

from typing import NamedTuple

from bot.render.table.felt import WIDTH

BOARD_Y = 432
_SIDE_X, _TOP_Y, _BOTTOM_Y = 102, 184, 700
# By how many seats there are away from the near side: those on each flank. The rest are at the far side.
_ON_A_FLANK = (0, 0, 0, 1, 1, 1, 2, 2, 2)
# By how many there are on the left flank: the height of each seat, and of its bet.
_FLANKS = ((), ((484, 538),), ((542, 538), (384, 332)))


class Place(NamedTuple):
    x: float
    y: float
    bet_x: float
    bet_y: float
    # As for `put`.
    bet_align: float = 0.5


def around(count: int, near: int) -> list[Place]:
    """Clockwise, beginning with the `near` seats along the foot of the picture."""
    flank = _ON_A_FLANK[count - near]
    left = [Place(_SIDE_X, y, 208, bet_y, 0) for y, bet_y in _FLANKS[flank]]
    right = [Place(WIDTH - x, y, WIDTH - bet_x, bet_y, 1) for x, y, bet_x, bet_y, _ in reversed(left)]
    foot = [Place(x, _BOTTOM_Y, x, 592) for x in reversed(_spread(near))]
    head = [Place(x, _TOP_Y, x, 284) for x in _spread(count - near - 2 * flank)]
    return [*foot, *left, *head, *right]


def _spread(count: int) -> list[float]:
    pitch = 208 if count > 3 else 250 if count > 2 else 330
    return [WIDTH / 2 + (n - (count - 1) / 2) * pitch for n in range(count)]
