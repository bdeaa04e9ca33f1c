from collections import Counter
from itertools import combinations
from math import ceil
from random import Random

import pytest

from bot.features.tournaments.nights.night import COMPUTER
from bot.features.tournaments.nights.rotation import plan


def meetings(seatings):
    """How often each two people were partners, and opponents."""
    partners, opponents = Counter(), Counter()
    for four in (four for seating in seatings for four in seating):
        for (one_seat, one), (other_seat, other) in combinations(enumerate(four), 2):
            if COMPUTER not in (one, other):
                (opponents if (one_seat + other_seat) % 2 else partners)[frozenset((one, other))] += 1
    return partners, opponents


@pytest.mark.parametrize(
    ("count", "rounds"),
    [(4, 3), (6, 4), (7, 7), (12, 4), (64, 12)],
)
def test_everyone_plays_each_round_and_repeats_keep_to_the_stated_bound(count, rounds):
    people = list(range(1, count + 1))
    seatings = plan(people, rounds, [], Random(7))
    assert len(seatings) == rounds
    for seating in seatings:
        seated = [player for four in seating for player in four]
        assert sorted(seated[:count]) == people
        assert seated[count:] == [COMPUTER] * (-count % 4)

    partners, opponents = meetings(seatings)
    # Each round brings a person one partner and two opponents, from the other `count - 1`.
    assert max(partners.values()) <= ceil(rounds / (count - 1))
    assert max(opponents.values()) <= ceil(2 * rounds / (count - 1)) + 2


def test_five_people_take_turns_at_the_computers_table():
    assert sorted(seating[1][0] for seating in plan([1, 2, 3, 4, 5], 5, [], Random(7))) == [1, 2, 3, 4, 5]


def test_a_new_plan_avoids_the_partners_of_the_rounds_already_played():
    played = plan(list(range(1, 12)), 3, [], Random(7))
    partners, _ = meetings([*played, *plan([*range(2, 12), 20, 21], 3, played, Random(7))])
    assert max(partners.values()) == 1
