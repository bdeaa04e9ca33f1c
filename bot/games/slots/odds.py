"""A machine's return and odds, as exact fractions of its strips and pays."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from msgspec import Struct

from bot.games.slots.bonuses import Bonus
from bot.games.slots.machine import SHORTEST_RUN, Machine, Trigger


class Odds(Struct, frozen=True):
    """Chances are for one turn of the reels with every line played. The return is the same for fewer."""

    win: Fraction
    free_spins: Fraction
    bonuses: dict[Bonus, Fraction]
    # Shares of the bet that come back: from a paid turn's lines, from its bonuses, and from free spins.
    from_lines: Fraction
    from_bonuses: dict[Bonus, Fraction]
    from_free_spins: Fraction

    @property
    def payback(self) -> Fraction:
        return self.from_lines + sum(self.from_bonuses.values()) + self.from_free_spins


@cache
def odds(machine: Machine) -> Odds:
    from_lines, from_bonuses = _worth_of_a_line(machine)
    free_spins = _chance_of_free_spins(machine)
    # Each turn wins this many more on average, and so does each of those: a geometric series.
    more = free_spins * machine.free_spins.spins
    return Odds(
        win=_chance_of_a_win(machine),
        free_spins=free_spins,
        bonuses={trigger.bonus: _chance_of_bonus(machine, trigger) for trigger in machine.triggers},
        from_lines=from_lines,
        from_bonuses=from_bonuses,
        from_free_spins=(from_lines + sum(from_bonuses.values())) * more / (1 - more),
    )


def _outcomes(machine: Machine, reels: int | None = None) -> int:
    return prod(map(len, machine.strips[:reels]))


def _worth_of_a_line(machine: Machine) -> tuple[Fraction, dict[Bonus, Fraction]]:
    """Any row of a reel shows each of its stops equally often, so all paylines are worth the same."""
    counts = [Counter(strip) for strip in machine.strips]
    paid, started = 0, Counter[Bonus | None]()
    for opening, rest in product(machine.openings, product(*counts[SHORTEST_RUN:])):
        run = machine.read(opening + rest)
        assert run
        ways = prod(count[symbol] for count, symbol in zip(counts, opening + rest, strict=True))
        paid += ways * run.prize
        started[run.bonus] += ways
    bonuses = (trigger.bonus for trigger in machine.triggers)
    outcomes = _outcomes(machine)
    return Fraction(paid, outcomes), {bonus: started[bonus] * bonus.worth / outcomes for bonus in bonuses}


def _chance_of_a_win(machine: Machine) -> Fraction:
    """The first three reels decide whether a line wins; the others, only how much."""
    lines = [rows[:SHORTEST_RUN] for rows in machine.lines]
    wins = sum(
        any((first[a], second[b], third[c]) in machine.openings for a, b, c in lines)
        for first, second, third in product(*machine.windows[:SHORTEST_RUN])
    )
    return Fraction(wins, _outcomes(machine, SHORTEST_RUN))


def _chance_of_free_spins(machine: Machine) -> Fraction:
    free = machine.free_spins
    reels = [Counter(window.count(free.scatter) for window in reel) for reel in machine.windows]
    ways = sum(
        prod(reel[count] for reel, count in zip(reels, counts, strict=True))
        for counts in product(*reels)
        if sum(counts) >= free.needed
    )
    return Fraction(ways, _outcomes(machine))


def _chance_of_bonus(machine: Machine, trigger: Trigger) -> Fraction:
    """Counts, reel by reel, the ways for each set of lines to be still running, and to have a real symbol."""
    nothing = frozenset[int]()
    ways = Counter({(frozenset(range(len(machine.lines))), nothing): 1})
    chance = Fraction(0)
    for reel, windows in enumerate(machine.windows):
        before, ways, started = ways, Counter(), 0
        for ((running, real), count), window in product(before.items(), windows):
            shown = {line: window[machine.lines[line][reel]] for line in running}
            running = frozenset(line for line in shown if shown[line] in (trigger.symbol, machine.wild))
            real = frozenset(line for line in running if line in real or shown[line] is trigger.symbol)
            if real and reel + 1 >= trigger.run:
                started += count
            elif running:
                ways[running, real] += count
        chance += Fraction(started, _outcomes(machine, reel + 1))
    return chance
