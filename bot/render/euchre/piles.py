"""The cards that wait on the felt: other seats' hands, dummies and stacks."""

from PIL import Image

from bot.render.drawing.palette import MIST
from bot.render.drawing.sketch import Point
from bot.render.drawing.sprites import put
from bot.render.euchre.moment import Moment
from bot.render.pieces.cards import back, face, slot
from bot.render.pieces.fan import backs
from bot.render.table.badges import Tag, badge
from bot.render.table.felt import WIDTH
from bot.render.table.seating import SeatLayout

# Where there are stacks, the seats move to the left to make room.
SEATS_BESIDE_STACKS = 180
_STACKS = 634
# Larger tables have no felt to spare for the backs of hands.
_MOST_FANS = 4


def draw_piles(onto: Image.Image, moment: Moment, seats: list[SeatLayout], top: int) -> None:
    for seat, size in enumerate(moment.hand_sizes if len(seats) <= _MOST_FANS else ()):
        if seat != moment.viewer and seat not in moment.sitting_out:
            put(onto, backs(size), *_hand_spot(moment, seats[seat]))

    shared = len(moment.dummy_sizes) == 1
    for seat, size in enumerate(moment.dummy_sizes):
        x, y = (WIDTH / 2, top + 92.0) if shared else _beside(seats[seat], -1)
        if size:
            put(onto, backs(size), x, y)
            put(onto, badge(Tag("Dummy", MIST)), x, y + 30)

    for seat, stacks in enumerate(moment.stacks):
        width, outwards = min(seats[seat].card_width, 124), -seats[seat].facing[1]
        for n, (held, covers) in enumerate(stacks):
            x, y = _STACKS + (n - (len(stacks) - 1) / 2) * (width + 32), seats[seat].card[1]
            if covers:
                put(onto, back(width), x + 11, y + 10 * outwards)
            if held and held.card:
                put(onto, face(held.card, width, trump=held.trump, dimmed=held.dimmed), x - 11 * covers, y)
            else:
                put(onto, slot(width), x, y)


def _hand_spot(moment: Moment, layout: SeatLayout) -> Point:
    (x, y), (across, down) = layout.plate, layout.facing
    if any(moment.stacks):
        return _STACKS, y + 8 - 2 * down
    return (x + 18 * across, y + 122) if across else _beside(layout, 1)


def _beside(layout: SeatLayout, side: int) -> Point:
    """To the right of a top or bottom seat as its player sees it, or with `side` -1 to the left."""
    (x, y), (_, down) = layout.plate, layout.facing
    return x - 236 * side * down, y + 8 + 12 * down
