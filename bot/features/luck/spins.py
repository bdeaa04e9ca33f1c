"""A run of spins beside simulated runs of the same bets. Wins are too lopsided for a bell curve."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from operator import mul
from random import Random
from typing import NamedTuple

from bot.features.luck.chance import Luck
from bot.games import GAMES
from bot.games.slots.machines import MACHINES
from bot.games.slots.moves import Go
from bot.games.slots.odds import odds
from bot.games.slots.rules import Rules

MOST_SPINS = 1000
RUNS = 1000
_SAMPLE_SPINS = 40_000


class Played(NamedTuple):
    machine: str
    lines: int | None
    bet: int
    won: int


def luck_of(spins: Sequence[Played]) -> Luck:
    """Compares winnings with chance, as shares of the bets. It is repeatable, and takes about a second."""
    bets_by_kind = defaultdict[tuple[str, int], list[int]](list)
    for spin in spins:
        bets_by_kind[spin.machine, lines := spin.lines or _likely_lines(spin)].append(spin.bet // lines)
    rng, runs = Random(7), [0] * RUNS
    for kind, bets in bets_by_kind.items():
        for run in range(RUNS):
            runs[run] += sum(map(mul, bets, rng.choices(_sample(*kind), k=len(bets))))
    bet, won = sum(spin.bet for spin in spins), sum(spin.won for spin in spins)
    expected = sum(spin.bet * float(odds(MACHINES[spin.machine]).payback) for spin in spins)
    at_most, at_least = sum(run <= won for run in runs), sum(run >= won for run in runs)
    return Luck(won / bet, expected / bet, at_most / RUNS, at_least / RUNS)


def _likely_lines(spin: Played) -> int:
    """Guesses the lines of a spin that was stored without them: the most that its price allows."""
    return max(lines for lines in range(1, len(MACHINES[spin.machine].lines) + 1) if spin.bet % lines == 0)


@cache
def _sample(machine: str, lines: int) -> list[int]:
    """What paid spins of one chip a line win, with every feature played out."""
    game, rules, rng, wins = GAMES["slots"], Rules(machine, 1, lines), Random(7), []
    for _ in range(_SAMPLE_SPINS):
        step = game.apply(game.start(rules, rng).state, 0, Go.SPIN, rng)
        while not step.outcome:
            step = game.apply(step.state, 0, game.choose(game.view(step.state, 0), rng), rng)
        wins.append(step.state.won)
    return wins
