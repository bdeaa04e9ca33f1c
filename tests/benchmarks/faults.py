"""Plays seeded tables under faults, and prints what was covered and every seed that broke a promise."""

import argparse
import gc
import sys
from collections import Counter
from itertools import islice
from time import process_time

from tests.simulation.plan import FORMS, seeds_of
from tests.simulation.run import simulate


def replay(seed, crash_at):
    run = simulate(seed, crash_at)
    print(run.plan)
    for seconds, *words in run.faults.story:
        print(f"{seconds:9.3f}", " ".join(map(str, words)).replace("\n", " | "))
    print(run.report if run.broken else "Every promise was kept.")
    return bool(run.broken)


def with_every_crash(seeds):
    """Each seed as it is, and then again with a crash before each of its commits, and after each."""
    for seed in seeds:
        yield (run := simulate(seed))
        yield from (simulate(seed, point) for point in range(1, run.faults.commit_points + 1))


def survey(runs):
    began, forms, counts, failures = process_time(), Counter(), Counter(), 0
    for run in runs:
        forms[run.plan.game, run.plan.form] += 1
        counts += run.faults.counts
        if run.broken:
            failures += 1
            print(run.report, flush=True)
        if forms.total() % 500 == 0:
            print(f"{forms.total():,} runs, {process_time() - began:.0f} s of CPU", file=sys.stderr)
    seconds = process_time() - began
    for game in dict(forms.keys()):
        played = [count for (key, _), count in forms.items() if key == game]
        print(f"{game}: {sum(played):,} runs of {len(played)} forms, at least {min(played):,} of each")
    for what, count in sorted(counts.items()):
        print(f"{count:12,} {what}")
    each = 1000 * seconds / forms.total()
    print(f"{failures} of {forms.total():,} runs failed, in {seconds:.0f} s of CPU ({each:.0f} ms each)")
    return bool(failures)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10_000, help="how many to run")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--only", choices=dict(FORMS), help="skip the seeds of any other kind")
    parser.add_argument("--every-commit", action="store_true", help=with_every_crash.__doc__)
    parser.add_argument("--replay", type=int, metavar="SEED", help="print all that happens in one seed")
    parser.add_argument("--crash-at", type=int, metavar="POINT", help="with --replay, as a failure gives it")
    given = parser.parse_args(arguments)
    if given.seeds < 1:
        parser.error("--seeds must be at least 1")
    if given.replay is not None:
        return replay(given.replay, given.crash_at)
    # A run makes much short-lived garbage, and looking through the imports for it is wasted.
    gc.freeze()
    gc.set_threshold(50_000)
    seeds = range(given.first, given.first + given.seeds)
    if given.only:
        seeds = islice(seeds_of(given.only, given.first), given.seeds)
    return survey(with_every_crash(seeds) if given.every_commit else map(simulate, seeds))


if __name__ == "__main__":
    sys.exit(main())
