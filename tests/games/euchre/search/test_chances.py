"""The chance of winning a game, by its score and its next dealer."""

from itertools import pairwise

import pytest

from bot.games.euchre.search.chances import chance, hand_outcomes
from bot.games.euchre.variants.catalogue import VARIANTS
from tests.games.euchre.table import GAME

STANDARD = GAME.rules()


def test_at_nine_all_the_dealer_wins_two_games_in_three():
    assert chance(STANDARD, (1, 1), dealing=1, side=1) == pytest.approx(0.67, abs=0.03)


def test_a_game_starts_about_even():
    assert 0.5 < chance(STANDARD, (10, 10), dealing=0, side=0) < 0.54


def test_a_lead_that_is_needed_counts_as_points_to_go():
    by_two = GAME.rules(win_by=2)
    assert chance(by_two, (-3, -3), 0, 0) == chance(STANDARD, (2, 2), 0, 0)
    assert chance(by_two, (0, 1), 0, 0) == chance(STANDARD, (1, 3), 0, 0)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_point_helps_in_every_form_and_the_chances_add_up(variant):
    rules, sides = GAME.rules(variant=variant.key, target=10_000), variant.partners.teams or variant.players
    others = [3] * (sides - 1)
    chances = [chance(rules, [need, *others], 1, 0) for need in (1, 2, 5, 21, 10_000)]
    assert all(1 > nearer > further >= 0 for nearer, further in pairwise(chances))
    assert sum(chance(rules, [5, *others], 1, side) for side in range(sides)) == pytest.approx(1)


def test_the_measured_hands_score_as_their_variants_do():
    for key, outcomes in hand_outcomes().items():
        scoring = VARIANTS[key].scoring
        prices = {scoring.made, scoring.march, scoring.lone_march, scoring.euchre}
        assert {ours + theirs for ours, theirs, _ in outcomes} == prices
