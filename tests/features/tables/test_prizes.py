import pytest

from bot.features.tables.stakes import prizes


@pytest.mark.parametrize(
    ("pool", "shares", "places", "won"),
    [
        (400, (100,), (1, 0, 3, 2), [0, 400, 0, 0]),
        (505, (65, 35), (4, 1, 0, 2, 3), [0, 176, 329, 0, 0]),
        # Three share second place, and the odd chip goes to first.
        (500, (65, 35), (1, 1, 0, 1, 2), [58, 58, 326, 58, 0]),
        (500, (65, 35), (0, 1, 0, 1, 2), [250, 0, 250, 0, 0]),
    ],
)
def test_the_fees_are_shared_by_place(pool, shares, places, won):
    assert prizes(pool, shares, places) == dict(enumerate(won))
