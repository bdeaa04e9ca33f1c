"""What chance predicts of a count of cards, and how often it strays as far as it did."""

from collections.abc import Sequence
from functools import cache
from math import comb, sqrt
from statistics import NormalDist
from typing import NamedTuple

# Beyond this many hands the bell curve is as good, and far quicker.
_EXACT_HANDS = 200

# The chance of a hand's count being 0, 1, 2 and so on.
Chances = tuple[float, ...]


class Hand(NamedTuple):
    found: int
    chances: Chances


class Luck(NamedTuple):
    got: float
    expected: float
    # The chances of getting that or less, and that or more.
    at_most: float
    at_least: float


@cache
def drawing(cards: int, wanted: int, among: int) -> Chances:
    """Returns the chances of holding 0, 1, 2… of the `wanted` cards, when `cards` are dealt from `among`."""
    return tuple(
        comb(wanted, found) * comb(among - wanted, cards - found) / comb(among, cards)
        for found in range(min(cards, wanted) + 1)
    )


def luck_of(hands: Sequence[Hand]) -> Luck:
    got, expected = sum(hand.found for hand in hands), sum(_moment(hand.chances, 1) for hand in hands)
    if len(hands) > _EXACT_HANDS:
        variance = sum(_moment(hand.chances, 2) - _moment(hand.chances, 1) ** 2 for hand in hands)
        curve = NormalDist(expected, sqrt(variance))
        return Luck(got, expected, curve.cdf(got + 0.5), 1 - curve.cdf(got - 0.5))
    totals = [1.0]
    for hand in hands:
        before, totals = totals, [0.0] * (len(totals) + len(hand.chances) - 1)
        for count, chance in enumerate(hand.chances):
            for total, so_far in enumerate(before, count):
                totals[total] += so_far * chance
    return Luck(got, expected, sum(totals[: got + 1]), sum(totals[got:]))


@cache
def _moment(chances: Chances, power: int) -> float:
    return sum(count**power * chance for count, chance in enumerate(chances))
