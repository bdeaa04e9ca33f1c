"""Who sits with whom, so that partners and then opponents repeat as little as they can."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from bot.features.tournaments.nights.night import COMPUTER, Seating
from bot.features.tournaments.tournament import circle

# While searching. Among the plans found, fewer repeated partners always come first.
PARTNER_WEIGHT = 3
STEPS = 10_000
# Few enough for the event loop, when no other process can search.
QUICK_STEPS = 100
# Each pass cools from one of these. The first only tidies up; the others shake the plan loose.
TEMPERATURES = (0.3, 1.5, 1.5)
COLD = 0.2

# Two people, and whether they are partners.
Meeting = tuple[int, int, bool]


def plan(
    people: Sequence[int], rounds: int, played: Sequence[Seating], rng: Random, steps: int = STEPS
) -> tuple[Seating, ...]:
    """Seats the rounds to come. Computers fill the last table, and count as one person for repeats."""
    orders = list(_round_robin(rng.sample(people, len(people)), rounds))
    meetings = Meetings(
        [*(four for seating in played for four in seating), *(f for o in orders for f in _fours(o))]
    )
    best, best_orders = meetings.repeats, [list(order) for order in orders]
    for temperature in (
        hot * (COLD / hot) ** (step / steps) for hot in TEMPERATURES for step in range(steps)
    ):
        if not any(best):
            break
        order, before = rng.choice(orders), meetings.cost
        swaps = _swaps(len(people), rng)
        meetings.swap(order, swaps)
        # Annealing: early on, a slightly worse seating may lead to a better one.
        if meetings.cost > before - temperature * math.log(1 - rng.random()):
            meetings.swap(order, swaps)
        elif meetings.repeats < best:
            best, best_orders = meetings.repeats, [list(order) for order in orders]
    return tuple(tuple(_fours(order)) for order in best_orders)


class Meetings:
    """Counts how often each two people have met. A meeting costs as much as there were before it."""

    def __init__(self, fours: Sequence[Sequence[int]]) -> None:
        self._counts = Counter[Meeting]()
        self._partners = self._opponents = 0
        for four in fours:
            self._add(four, 1)

    @property
    def repeats(self) -> tuple[int, int]:
        return self._partners, self._opponents

    @property
    def cost(self) -> int:
        return PARTNER_WEIGHT * self._partners + self._opponents

    def swap(self, order: list[int], swaps: Sequence[tuple[int, int]]) -> None:
        firsts = {seat - seat % 4 for swap in swaps for seat in swap}
        for first in firsts:
            self._add(order[first : first + 4], -1)
        for one, other in swaps:
            order[one], order[other] = order[other], order[one]
        for first in firsts:
            self._add(order[first : first + 4], 1)

    def _add(self, four: Sequence[int], change: int) -> None:
        a, b, c, d = four
        for one, other, partners in ((a, c, 1), (b, d, 1), (a, b, 0), (b, c, 0), (c, d, 0), (d, a, 0)):
            if one != other:
                meeting = min(one, other), max(one, other), bool(partners)
                earlier = self._counts[meeting] + min(change, 0)
                self._counts[meeting] += change
                self._partners += change * earlier * partners
                self._opponents += change * earlier * (1 - partners)


def _round_robin(people: list[int], rounds: int) -> Iterator[list[int]]:
    """Yields a first order of seats for each round, in which no partners repeat."""
    for pairs in circle(people + [COMPUTER] * (len(people) % 2), rounds):
        # An odd pair is split, so that each of them has a computer for a partner.
        if len(pairs) % 2:
            sides = [*pairs[1:], (pairs[0][0], COMPUTER), (pairs[0][1], COMPUTER)]
        else:
            sides = pairs[::-1]
        yield [
            player for (a, c), (b, d) in zip(sides[::2], sides[1::2], strict=True) for player in (a, b, c, d)
        ]


def _swaps(people: int, rng: Random) -> list[tuple[int, int]]:
    """Picks seats to swap: two people's or, half the time, two partnerships'. Computers sit last."""
    one, other = rng.randrange(people), rng.randrange(people)
    whole_pairs = rng.random() < 0.5 and one ^ 2 != other and max(one ^ 2, other ^ 2) < people
    return [(one, other), (one ^ 2, other ^ 2)] if whole_pairs else [(one, other)]


def _fours(order: Sequence[int]) -> list[tuple[int, ...]]:
    return [tuple(order[first : first + 4]) for first in range(0, len(order), 4)]
