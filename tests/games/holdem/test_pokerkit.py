"""A share of the hands that `tests.benchmarks.holdem_referee` plays."""

from collections import Counter

from tests.games.holdem.referee import play_both


def test_turns_prices_least_raises_and_stacks_are_pokerkits():
    seen = sum(map(play_both, range(80)), Counter())
    assert seen["least raises"] > 400
    assert min(seen["with side pots"], seen["with a split pot"], seen["dealt out face up"]) > 3
