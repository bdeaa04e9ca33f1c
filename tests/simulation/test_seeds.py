"""A sample of the seeds. `tests.benchmarks.faults` runs 10,000."""

from collections import Counter

from tests.simulation.plan import FORMS, plan_for
from tests.simulation.run import simulate


def test_every_form_of_every_game_keeps_its_promises():
    runs = [simulate(seed) for seed in range(len(FORMS))]
    assert [run.report for run in runs if run.broken] == []
    counts = sum((run.faults.counts for run in runs), Counter())
    for what in (
        *(f"crashes {when} a commit" for when in ("before", "after")),
        *(f"sends lost {when} arriving" for when in ("before", "after")),
        *("writes refused", "DMs refused", "double taps", "stale taps", "leavers", "moves: timeout"),
        *("tables with chips", "endings: played_out", "free spins"),
        *("nights with places", "threads", "starts at once", "rematches", "requests refused by a channel"),
    ):
        assert counts[what], what


def test_a_seed_repeats_exactly():
    seed = next(seed for seed in range(100) if (plan := plan_for(seed)).crashes and plan.lost_sends)
    assert simulate(seed).faults.story == simulate(seed).faults.story != simulate(seed + 1).faults.story
