"""The strong and the easy Euchre computer against the normal one, on duplicate deals of every variant."""

import argparse
import statistics
import time
from random import Random

from bot.games import GAMES
from bot.games.euchre.search.stakes import net_points
from bot.games.euchre.variants.catalogue import VARIANTS

GAME = GAMES["euchre"]


def net(rules, seed, challenger):
    """What seat 0 gains on its rivals in one deal, when it and its team play by `challenger`."""
    step = GAME.start(rules, Random(seed))
    ours = range(0, rules.players, GAME.seating(rules).teams or rules.players)
    while not step.pauses:
        seat = GAME.to_act(step.state)[0]
        view = GAME.view(step.state, seat)
        # Seeded by the position, so that two plays of a deal part only where the players differ.
        rng = Random(f"{seed} {len(view.history)}")
        move = challenger(view, rng) if seat in ours else GAME.on_timeout(view, rng)
        step = GAME.apply(step.state, seat, move, rng)
    view = GAME.view(step.state, 0)
    return net_points(view, view.last_hand.points, 0)


def margins(rules, seeds, challenger):
    """By deal: how much better the challenger does than the rule of thumb with the same cards."""
    return [net(rules, seed, challenger) - net(rules, seed, GAME.on_timeout) for seed in seeds]


def summary(gains):
    return f"{statistics.mean(gains):+.2f} ± {1.96 * statistics.stdev(gains) / len(gains) ** 0.5:.2f}"


def thinking_times(rules, seeds):
    """The milliseconds of CPU that each searched decision takes at the full budget."""
    times = []

    def timed(view, rng):
        started = time.process_time()
        move = GAME.choose(view, rng)
        times.extend([1000 * (time.process_time() - started)] * GAME.searches(view))
        return move

    for seed in seeds:
        net(rules, seed, timed)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=VARIANTS)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--budget", type=int, default=1024, help="of the search")
    parser.add_argument("--timed", type=int, default=10, help="deals that are timed at the full budget")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.deals)
    print("| Variant | `strong` | `easy` | Mean ms | Most ms |")
    print("|---|--:|--:|--:|--:|")
    for key in arguments.variants:
        rules = GAME.rules(variant=key)
        strong = margins(rules, seeds, lambda view, rng: GAME.advise(view, rng, arguments.budget)[0].move)
        easy = margins(GAME.rules(variant=key, level="easy"), seeds, GAME.choose)
        times = thinking_times(rules, seeds[: arguments.timed])
        print(
            f"| `{key}` | {summary(strong)} | {summary(easy)} "
            f"| {statistics.mean(times):.0f} | {max(times):.0f} |",
            flush=True,
        )
    print(f"\n{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
