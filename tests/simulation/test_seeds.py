"""A sample of the seeds. `tests.benchmarks.faults` runs 10,000."""

from collections import Counter
from itertools import islice

from tests.simulation.plan import FIRST_SEASON, FORMS, plan_for
from tests.simulation.run import simulate


def test_every_form_of_every_game_keeps_its_promises():
    runs = [simulate(seed) for seed in range(len(FORMS))]
    assert [run.report for run in runs if run.broken] == []
    counts = sum((run.faults.counts for run in runs), Counter())
    for what in (
        *(f"crashes {when} a commit" for when in ("before", "after")),
        *(f"sends lost {when} arriving" for when in ("before", "after")),
        *("writes refused", "DMs refused", "double taps", "stale taps", "leavers", "moves: timeout"),
        *("tables with chips", "endings: played_out", "free spins", "reconnections"),
        *("nights with places", "threads", "starts at once", "rematches", "requests refused by a channel"),
        *(f"outages of the {kind}" for kind in ("requests", "gateway", "server")),
        *("requests held by a ban", "slow uploads", "old messages", "tables moved to a thread"),
        *("uploads barred", "inspected uploads", "long limits on a channel"),
        *("imports: undone", "purchases: kept", "roles taken"),
        *(f"{kind} kept in the channel" for kind in ("hands", "spins")),
    ):
        assert counts[what], what


def test_weeks_of_slow_and_lone_games_keep_their_promises():
    runs = [simulate(seed) for seed in islice((seed for seed in range(999) if plan_for(seed).weeks), 8)]
    assert [run.report for run in runs if run.broken] == []
    counts = sum((run.faults.counts for run in runs), Counter())
    assert counts["days"] > 21
    for what in (
        "tables: slow",
        "tables: relaxed",
        "tables: alone",
        "tables in a DM",
        "people at several tables",
    ):
        assert counts[what], what


def test_seasons_of_weekly_nights_and_a_league_keep_their_promises():
    """Any change to the bot shifts a season's path, so they are played until all of this has been met."""
    unmet = {
        *("weekly nights: started", "reminders of nights", "changes of daylight time"),
        *("fixtures: played", "fixtures: unplayed", "crashes before a commit"),
    }
    for seed in range(FIRST_SEASON + 24, FIRST_SEASON + 32):
        run = simulate(seed)
        assert run.broken is None
        if not (unmet := {what for what in unmet if not run.faults.counts[what]}):
            break
    assert not unmet


def test_a_seed_repeats_exactly():
    seed = next(seed for seed in range(100) if (plan := plan_for(seed)).crashes and plan.lost_sends)
    assert simulate(seed).faults.story == simulate(seed).faults.story != simulate(seed + 1).faults.story
