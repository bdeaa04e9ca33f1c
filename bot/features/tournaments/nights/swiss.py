"""Who sits where in a night of pairs: like scores meet, and no two pairs twice while that can be avoided."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, count
from random import Random

from bot.features.tournaments.nights.night import COMPUTER, Seating
from bot.features.tournaments.partners import Pair, without

# For looking ahead. It is needed only in a small field, where far fewer are enough.
MOST_STEPS = 20_000

Side = frozenset[int]
Match = frozenset[Side]


def pair_up(entrants: Sequence[int], pairs: tuple[Pair, ...], rng: Random) -> tuple[Pair, ...]:
    """Pairs by lot, for the rest of the night, the singles and anyone whose partner has gone."""
    paired = {player for pair in pairs if set(pair) <= set(entrants) for player in pair}
    singles = rng.sample([player for player in entrants if player not in paired], len(entrants) - len(paired))
    new = tuple(zip(singles[::2], singles[1::2], strict=False))
    return (*without(pairs, *(player for pair in new for player in pair)), *new)


def seat(
    entrants: Sequence[int],
    pairs: Sequence[Pair],
    totals: Mapping[int, Fraction],
    played: Sequence[Seating],
    rounds_after: int,
    rng: Random,
) -> Seating:
    """Seats the next round, leaders first. An odd person partners a computer, and an odd pair meets two."""
    whole = [pair for pair in pairs if set(pair) <= set(entrants)]
    odd = [(player, COMPUTER) for player in entrants if not any(player in pair for pair in whole)]
    ranked = rng.sample([*whole, *odd], len(whole) + len(odd))
    ranked.sort(key=lambda pair: -max(totals.get(player, Fraction()) for player in pair if player))
    ranked += [(COMPUTER, COMPUTER)] * (len(ranked) % 2)
    seats = {frozenset(pair): pair for pair in ranked}
    met = Counter(frozenset((frozenset(f[::2]), frozenset(f[1::2]))) for each in played for f in each)
    return tuple(
        (seats[one][0], seats[other][0], seats[one][1], seats[other][1])
        for one, other in _Search(tuple(seats), met).best(rounds_after)
    )


class _Search:
    def __init__(self, sides: tuple[Side, ...], met: Counter[Match]) -> None:
        counts = {frozenset(two): met[frozenset(two)] for two in combinations(sides, 2)}
        # Once everyone has met, a second meeting is as good as a first was.
        least = min(counts.values())
        self._sides, self._steps = sides, 0
        self._costs = {match: meetings - least for match, meetings in counts.items()}

    def best(self, rounds_after: int) -> list[tuple[Side, Side]]:
        """Returns the matches with the closest scores that do not leave a later round with only repeats."""
        fresh_rounds = 2 * sum(not cost for cost in self._costs.values()) // len(self._sides)
        if self._may_run_short(rounds_after) and (
            found := self._lasting(min(rounds_after + 1, fresh_rounds))
        ):
            return found
        return next(found for repeats in count() for found in self._rounds(self._sides, repeats))

    def _may_run_short(self, rounds_after: int) -> bool:
        """Whether a round to come might have to repeat a match.

        While each side has yet to meet half the field, there is always a round with no repeat (Dirac).
        """
        met = Counter(side for match, cost in self._costs.items() if cost for side in match)
        return max(met.values(), default=0) + rounds_after >= len(self._sides) // 2

    def _lasting(self, rounds: int) -> list[tuple[Side, Side]] | None:
        """Returns the first of `rounds` rounds that have no repeat, or None if none is found in time."""
        for found in self._rounds(self._sides, 0):
            if self._steps > MOST_STEPS:
                break
            matches = [frozenset(two) for two in found]
            self._costs |= dict.fromkeys(matches, 1)
            lasts = rounds <= 1 or self._lasting(rounds - 1)
            self._costs |= dict.fromkeys(matches, 0)
            if lasts:
                return found
        return None

    def _rounds(self, sides: tuple[Side, ...], repeats: int) -> Iterator[list[tuple[Side, Side]]]:
        """Every round with at most so many repeats, those with the closest scores first."""
        self._steps += 1
        if not sides:
            yield []
            return
        first, *others = sides
        for other in others:
            if (left := repeats - self._costs[frozenset((first, other))]) >= 0:
                for rest in self._rounds(tuple(side for side in others if side != other), left):
                    yield [(first, other), *rest]
