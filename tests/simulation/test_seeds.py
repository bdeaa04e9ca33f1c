"""A sample of the seeds. `tests.benchmarks.faults` runs 10,000."""

from collections import Counter
from itertools import islice

import pytest

from tests.simulation.plan import FIRST_SEASON, FORMS, plan_for
from tests.simulation.run import simulate

# Each with the point at which it crashes for certain, if it has one.
HARD_SEEDS = {
    "several slow tables with news for one person whose DMs are closed": (45092,),
    "a channel that refuses a call, and is back before the table's own message tries it": (41200,),
    "several old tables whose posts and then edits a lost channel refuses": (35880,),
    "closed DMs, and a full disk that keeps a table in its deleted thread": (32453,),
    "a crash while an invitation brings a slow lobby down its channel": (22199,),
    "a restart eight seconds before the gateway is back": (17410,),
    "a call that was under way at a crash is cleared up in a channel with no request left": (5886,),
    "a late tap on a message that a finished table left in a lost channel": (90328,),
    "a clock put back while a timer is being met": (92659,),
    "a call refused while an answer brings its table a new token": (74418,),
    "an old spin is posted anew just before its channel refuses the bot": (52424,),
    "three crashes while a hand is posted anew, and a deletion that is lost": (45709,),
    "a clock put back while a channel is lost": (36340,),
    "a restart with several tables in one channel": (43360,),
    "a tap on Leave just as the game begins": (34920,),
    "a signpost whose deletion is lost": (28761,),
    "calls that are edited in a crowded channel": (30994,),
    "a clock put back while a late hand is on its way": (15730,),
    "a post whose answer is lost just before its channel refuses the bot": (7712,),
    "a waiting table's thread is deleted": (7784,),
    "a call for players to a lobby that closes meanwhile": (10502,),
    "a nonce that leads to a deleted message": (13930,),
    "a waiting table loses its message, with an old one left in a lost channel": (3796,),
    "a night's break gets fresh time on a clock that was put back": (5128,),
    "a stale tap at a table that waits in a lost channel": (2433,),
    "several tables share one DM's limit": (325,),
    "a confirmed spin and a later one have the same number": (690,),
    "a table that goes from a deleted thread through a lost channel to a third": (215,),
    "an outage that a global limit hides": (4949,),
    "a bet changed before the spin's old message is deleted": (9871,),
    "a clock put back while a round is prepared": (2969,),
    "a call to a thread that has been deleted": (5971,),
    "a signpost that is refused while its server is down": (5023,),
    "a crash while an old spin is posted anew": (5820,),
    "a stale tap on a signpost": (223,),
    "a crash while an old hand is posted anew in closed DMs": (5858,),
    "a call refused by a channel whose table still has its token": (6232,),
    "a crash with a transaction open": (1463,),
    "a crash while two reminders are cleared away": (3916,),
    "a crash while two buttons ask for a spin": (5229,),
    "a table that ends while it waits to be taken up": (41, 15),
    "a cash game that ends as it is given fresh time": (1658,),
    "an outage of requests while the bot has nothing to send": (25,),
    "an outage that begins just before a deadline": (847,),
    "a crash after each of two new posts of one table": (89,),
    "a crash just after a table has moved": (162,),
    "an old hand in DMs that have been closed": (837,),
    "a thread that is deleted during an edit": (320,),
    "a reminder in a channel that is lost": (863,),
    "a clock that is put back while no alarm is set": (205,),
    "a deadline that comes before a late hand has been timed": (39,),
    "a turn that cannot be shown at first": (160,),
    "a hand that is late on a full disk": (981,),
    "a spin that ends while its server is unavailable": (1397,),
    "a cash game that is called off as it is given fresh time": (520,),
}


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


@pytest.mark.parametrize("seed", HARD_SEEDS.values(), ids=HARD_SEEDS)
def test_a_hard_seed_keeps_its_promises(seed):
    assert simulate(*seed).broken is None


def test_a_seed_repeats_exactly():
    seed = next(seed for seed in range(100) if (plan := plan_for(seed)).crashes and plan.lost_sends)
    assert simulate(seed).faults.story == simulate(seed).faults.story != simulate(seed + 1).faults.story
