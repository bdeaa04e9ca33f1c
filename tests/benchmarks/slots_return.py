"""Plays millions of paid spins through the game's own moves, and compares them with the exact figures."""

import argparse
import sys
import time
from collections import Counter
from math import sqrt
from random import Random

from bot.games import GAMES
from bot.games.slots.machines import MACHINES
from bot.games.slots.moves import Go
from bot.games.slots.odds import odds

GAME = GAMES["slots"]
# Standard errors either side: the interval that is printed, and that beyond which the run fails.
INTERVAL_95, FAULT = 1.96, 4


def play(rules, rng, seen):
    """The chips paid for one bet. `seen` counts what its first turn of the reels did."""
    step = GAME.apply(GAME.start(rules, rng).state, 0, Go.SPIN, rng)
    paid = sum(payment.chips for payment in step.payments)
    seen["a line wins"] += paid > 0
    if not step.outcome:
        seen["free spins"] += step.state.free_spins_won > 0
        seen.update(set(step.state.bonuses_owed))
    while not step.outcome:
        step = GAME.apply(step.state, 0, GAME.choose(GAME.view(step.state, 0), rng), rng)
        paid += sum(payment.chips for payment in step.payments)
    return paid


def figures(key, spins, seed):
    """Yields each figure's name, exact value, measured value and standard error."""
    rules, rng, seen, exact = GAME.rules(machine=key), Random(seed), Counter(), odds(MACHINES[key])
    wins = Counter(play(rules, rng, seen) / rules.cost for _ in range(spins))
    mean = sum(win * count for win, count in wins.items()) / spins
    variance = sum((win - mean) ** 2 * count for win, count in wins.items()) / (spins - 1)
    yield "return", float(exact.payback), mean, sqrt(variance / spins)
    for name, chance in {"a line wins": exact.win, "free spins": exact.free_spins, **exact.bonuses}.items():
        yield name, float(chance), seen[name] / spins, sqrt(chance * (1 - chance) / spins)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spins", type=int, default=5_000_000, help="on each machine")
    parser.add_argument("--seed", type=int, default=7)
    arguments, faults = parser.parse_args(), 0
    print("| Machine | Figure | Exact | Played, with its 95% interval |\n|---|---|--:|--:|")
    for key, machine in MACHINES.items():
        for name, exact, played, error in figures(key, arguments.spins, arguments.seed):
            faults += abs(played - exact) > FAULT * error
            row = f"| {machine.name} | {name} | {exact:.3%} | {played:.3%} ± {INTERVAL_95 * error:.3%} |"
            print(row, flush=True)
    print(f"\n{time.process_time():.0f} s of CPU")
    if faults:
        sys.exit(f"{faults} of the figures are more than {FAULT} standard errors out.")


if __name__ == "__main__":
    main()
