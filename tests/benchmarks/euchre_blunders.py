"""The share of the normal Euchre computer's decisions that a large search finds over 0.2 points worse.

Normal computers play every seat of random deals, every other one with a stuck dealer. The best of several
noisy values looks better than it is, so one search only names a suspect and the move that beats it. A larger
one, in other imagined deals, then measures the gap between those two moves alone.
"""

import argparse
import time
from collections import Counter
from math import sqrt
from random import Random
from statistics import mean, quantiles

from bot.games import GAMES
from bot.games.euchre.model.moves import Call
from bot.games.euchre.model.view import Phase
from tests.benchmarks.euchre_levels import rule_of_thumb

GAME = GAMES["euchre"]
BLUNDER = 0.2
# The first search's standard error is about 0.025, so a blunder is hardly ever under this.
SUSPECT = 0.12
SCREENING, JUDGING = 4096, 100_000


def decisions(seed, variant, choose=GAME.choose):
    """Each choice that is made in one deal: the view, the move, and the seconds that it took."""
    stuck = seed % 2 == 1 and variant == "standard"
    rng = Random(seed)
    step = GAME.start(GAME.rules(variant=variant, level="normal", stick_the_dealer=stuck), rng)
    while not step.pauses:
        view = GAME.view(step.state, GAME.to_act(step.state)[0])
        started = time.process_time()
        move = choose(view, rng)
        if len(GAME.legal(view)) > 1:
            yield view, move, time.process_time() - started
        step = GAME.apply(step.state, view.seat, move, rng)


def values(view, rng, budget):
    return {each.move: each.value for each in GAME.advise(view, rng, budget)}


def better_move(view, move, rng):
    """The move that shows this one to be a blunder, if there is one."""
    first = values(view, rng, SCREENING)
    rival = max(first, key=first.get)
    if first[rival] - first[move] <= SUSPECT:
        return None
    second = values(view, rng, JUDGING)
    return rival if second[rival] - second[move] > BLUNDER else None


def kind(view, move, better):
    if view.phase is Phase.PLAY:
        late = view.tricks_in_hand - len(view.tricks) <= 3
        return f"{'following' if view.trick else 'leading'} {'late' if late else 'early'}"
    if isinstance(move, Call) and isinstance(better, Call):
        return "wrong suit" if move.alone == better.alone else "thin loner" if move.alone else "missed loner"
    if isinstance(move, Call) or isinstance(better, Call):
        return "thin call" if isinstance(move, Call) else "missed call"
    return view.phase.value


def share(counts):
    """From each deal's blunders and decisions. Those of one deal go together, so the interval is by deal."""
    blunders, made = map(sum, zip(*counts, strict=True))
    rate = blunders / made
    error = sqrt(sum((bad - rate * all_) ** 2 for bad, all_ in counts)) / made
    return f"{blunders} blunders in {made:,} decisions: {rate:.2%} ± {1.96 * error:.2%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", default="standard")
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--rule-of-thumb", action="store_true", help="measure that instead, as a baseline")
    arguments = parser.parse_args()
    choose = rule_of_thumb if arguments.rule_of_thumb else GAME.choose
    counts, handlers, seconds = [], Counter(), []
    for seed in range(arguments.seed, arguments.seed + arguments.deals):
        made, rng = list(decisions(seed, arguments.variant, choose)), Random(f"judge {seed}")
        found = [
            kind(view, move, better) for view, move, _ in made if (better := better_move(view, move, rng))
        ]
        counts.append((len(found), len(made)))
        handlers.update(found)
        seconds += (took for *_, took in made)
    print(share(counts))
    print(", ".join(f"{name} {count}" for name, count in handlers.most_common()))
    ms = [1000 * each for each in seconds]
    print(f"A decision: mean {mean(ms):.1f} ms of CPU, 99% within {quantiles(ms, n=100)[-1]:.1f} ms")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
