from collections import Counter
from math import ceil
from random import Random

import pytest

from bot.features.tournaments.nights import swiss
from bot.features.tournaments.nights.night import COMPUTER


def test_like_scores_meet_unless_they_have_met():
    pairs, totals = ((1, 2), (3, 4), (5, 6), (7, 8)), {1: 9, 3: 2, 5: 7, 7: 4}
    first = swiss.seat(range(1, 9), pairs, totals, [], 0, Random(7))
    assert first == ((1, 5, 2, 6), (7, 3, 8, 4))
    assert swiss.seat(range(1, 9), pairs, totals, [first], 0, Random(7)) == ((1, 7, 2, 8), (5, 3, 6, 4))


@pytest.mark.parametrize(
    ("people", "rounds"), [(2, 3), (7, 6), (10, 5), (12, 5), (12, 12), (16, 7), (24, 11), (64, 12)]
)
@pytest.mark.parametrize("seed", range(3))
def test_pairs_stay_together_and_meet_no_more_often_than_they_must(people, rounds, seed):
    rng, entrants, played, totals = Random(seed), range(1, people + 1), [], Counter()
    pairs = swiss.pair_up(entrants, ((1, 2),), rng)
    for left in reversed(range(rounds)):
        played.append(swiss.seat(entrants, pairs, totals, played, left, rng))
        totals.update({player: rng.randrange(8) for player in entrants})
        assert sorted(player for four in played[-1] for player in four if player != COMPUTER) == list(
            entrants
        )
    fours = [four for seating in played for four in seating]
    sides = {frozenset(four[side::2]) for four in fours for side in (0, 1)}
    assert frozenset((1, 2)) in sides
    assert len(sides) == 2 * ceil(people / 4)
    assert max(Counter(map(frozenset, fours)).values()) == ceil(rounds / (len(sides) - 1))


def test_someone_whose_partner_has_gone_is_paired_with_a_latecomer():
    assert swiss.pair_up([1, 2, 3], ((1, 2), (3, 4)), Random(7)) == ((1, 2), (3, 4))
    assert set(swiss.pair_up([1, 2, 3, 5], ((1, 2), (3, 4)), Random(7))[1]) == {3, 5}
