"""Where seats go. Seven cards need half the picture's width, so seats stand in rows of one or two."""

from msgspec import Struct

from bot.render.table.felt import WIDTH

SEAT_WIDTH = 476
_ASIDE = 246


class Spot(Struct, frozen=True):
    """A seat's plate, with its cards below."""

    x: float
    top: float
    height: float
    # For the cards, which may spread wider than the plate when the seat has a row to itself.
    room: int


def rows_of(seats: list[int]) -> list[list[int]]:
    """From the top. The seats go clockwise, up the left side and down the right."""
    pairs = [[seats[n], seats[-1 - n]] for n in range(len(seats) // 2)]
    return [[seats[len(pairs)]]] * (len(seats) % 2) + pairs[::-1]


def spots(rows: list[list[int]], top: float, height: float) -> dict[int, Spot]:
    """`height` is each row's."""
    placed = {}
    for down, row in enumerate(rows):
        for seat, aside in zip(row, (-_ASIDE, _ASIDE) if len(row) == 2 else (0,), strict=True):
            room = SEAT_WIDTH if aside else min(round(height * 3.1), 720)
            placed[seat] = Spot(WIDTH / 2 + aside, top + down * height, height, room)
    return placed
