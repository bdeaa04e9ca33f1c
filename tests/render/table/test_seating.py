from itertools import combinations, pairwise
from math import atan2, tau

import pytest

from bot.render.pieces.cards import card_height
from bot.render.table.felt import WIDTH
from bot.render.table.plates import PLATE_HEIGHT, PLATE_WIDTH
from bot.render.table.seating import LEAST_DEPTH, seat_layouts

COUNTS = range(2, 11)


def box(centre, width, height):
    x, y = centre
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


@pytest.mark.parametrize("count", COUNTS)
def test_plates_and_cards_stay_apart_and_on_the_table(count):
    for depth in range(LEAST_DEPTH, 800, 4):
        seats = seat_layouts(count, 100, 100 + depth)
        boxes = [box(seat.plate, PLATE_WIDTH, PLATE_HEIGHT) for seat in seats]
        boxes += [box(seat.card, seat.card_width, card_height(seat.card_width)) for seat in seats]
        assert len(boxes) == 2 * count
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= WIDTH
            assert 100 <= top < bottom <= 100 + depth
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (depth, a, b)


@pytest.mark.parametrize("count", COUNTS)
def test_seats_run_clockwise_from_the_viewer_at_the_bottom(count):
    for viewer in range(count):
        seats = seat_layouts(count, 0, 600, viewer)
        plates = [seats[(viewer + n) % count].plate for n in range(count)]
        turns = [atan2(WIDTH / 2 - x, y - 300) % tau for x, y in plates]
        assert turns[0] == 0
        assert all(a < b for a, b in pairwise(turns))
