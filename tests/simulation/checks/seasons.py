"""Each weekly night starts once, at its time by the local clock, and each league result counts once."""

from collections import Counter
from itertools import pairwise

from tests.simulation.checks.asking import askers
from tests.simulation.checks.broken import Broken
from tests.simulation.plan import CLOCK_CHANGES
from tests.simulation.process import RETRY_SECONDS

DAY = 86_400
# The Thursday that Unix time begins on comes first.
DAYS = ("thursday", "friday", "saturday", "sunday", "monday", "tuesday", "wednesday")


def check(run):
    if run.plan.is_season:
        _check_weeks(run)
        for versions in run.history.of("night").values():
            _check_start(run, versions)
        for versions in run.history.of("league").values():
            _check_league(run, versions)


def _check_weeks(run):
    """By the zone's published offsets, and not by `zoneinfo`."""
    changes_at, before, after = CLOCK_CHANGES[run.plan.options["zone"]]
    starts = [night.starts_at for night in run.history.latest("night")]
    local = [start + 3600 * (before if start < changes_at else after) for start in starts]
    wanted = run.plan.options["night"]
    for each in local:
        day, seconds = divmod(int(each), DAY)
        if (DAYS[day % 7], f"{seconds // 3600:02}:{seconds // 60 % 60:02}") != (
            wanted["day"],
            wanted["time"],
        ):
            raise Broken("seasons", f"A night is at {each} by the local clock, and not at {wanted}.")
    if any(later - earlier != 7 * DAY for earlier, later in pairwise(local)):
        raise Broken("seasons", f"The nights are not one a week: {local}.")
    run.faults.counts["changes of daylight time"] += starts[0] < changes_at < starts[-1]


def _check_start(run, versions):
    night, faults = versions[-1].stored, run.faults
    begun = next((each for each in versions if each.stored.phase != "sign-up"), None)
    faults.counts[f"weekly nights: {night.skipped or ('started' if night.rounds else 'unscheduled')}"] += 1
    calls = [
        s
        for _, s in run.chat.sounds
        if s.pings
        and (o := run.process.origins.of(s))
        and o[:2] == ("night", night.id)
        and not o.stored.rounds
    ]
    faults.counts["reminders of nights"] += len(calls)
    if len(calls) > 1:
        raise Broken("seasons", f"Night {night.id} reminded its people {len(calls)} times.")
    if askers(run, begun, "/club unschedule"):
        return
    spells = [*faults.downtimes, *((each.began, each.ends) for each in faults.outages)]
    back_at = night.starts_at
    for began, ended in sorted(spells):
        # A full disk can keep it from starting between two spells.
        back_at = max(back_at, ended) if began <= back_at + 60 + RETRY_SECONDS else back_at
    late = begun.at - night.starts_at
    if late < 0 or begun.at > back_at + 300 or (night.rounds and late > 1_800):
        raise Broken("seasons", f"Night {night.id} left its sign-up {late:.0f} s after its time.")
    is_right = {
        None: night.rounds,
        "too few": len(night.entrants) < 2,
        "downtime": versions[-1].at > night.starts_at + 1_800,
    }
    if not is_right[night.skipped]:
        raise Broken("seasons", f"Night {night.id} did not start, for the reason {night.skipped}.")


def _check_league(run, versions):
    league, tables = versions[-1].stored, {}
    taps = {each.asks for each in run.process.interactions if each.asks.startswith("ruling:")}
    for before, after in pairwise(versions):
        for old, new in zip(before.stored.fixtures, after.stored.fixtures, strict=False):
            if new.table_id:
                tables.setdefault((new.round, *sorted(new.sides)), set()).add(new.table_id)
            is_ruled = askers(run, after, "/league result", *taps)
            if old.result not in (None, new.result) and not is_ruled:
                raise Broken("seasons", f"The result of {old} became {new.result}.")
    own = {key for key, each in run.history.of("table").items() if each[0].stored.parent == league.key}
    if own != set().union(*tables.values()):
        raise Broken("seasons", f"The league has tables {own}, and its fixtures had {tables}.")
    for fixture in league.fixtures:
        had = tables.get((fixture.round, *sorted(fixture.sides)), ())
        _check_fixture(run, league, fixture, [run.history.of("table")[key][-1].stored for key in had])
    # A sign-up lapses after two weeks.
    if league.fixtures or versions[-1].at < versions[0].at + 14 * DAY:
        _check_title(run, league)


def _check_fixture(run, league, fixture, tables):
    result, played = fixture.result, [table for table in tables if table.places]
    run.faults.counts[f"fixtures: {result.how}"] += 1
    run.faults.counts["fixtures awarded"] += result.how == "unplayed" and bool(result.scorers)
    run.faults.counts["substitutes"] += len(fixture.stand_ins)
    for table in tables:
        if table.terms.alone or not table.terms.counts or len(table.players) != 2 * league.size:
            raise Broken("seasons", f"A computer was dealt in at table {table.id}.")
    was_dealt = result.how in ("played", "forfeited")
    if len(played) > 1 or (result.how != "ruled" and bool(played) != was_dealt):
        raise Broken("seasons", f"{fixture} was played at {[table.id for table in played]}.")
    plays_for = {player: number for number, entry in enumerate(league.entries) for player in entry.players}
    plays_for |= {substitute: plays_for[out] for out, substitute in fixture.stand_ins}
    if was_dealt:
        winners = {plays_for[played[0].players[seat]] for seat in played[0].winners}
        if set(result.scorers) != winners:
            raise Broken("seasons", f"{fixture} was won by {winners}.")
    elif result.how == "unplayed" and result.scorers and not fixture.stand_ins:
        waited = {plays_for.get(each) for table in tables for each in table.present_players}
        if result.scorers[0] not in waited:
            raise Broken("seasons", f"{fixture} went to a side that never waited for it.")


def _check_title(run, league):
    count, points = len(league.entries), Counter()
    regular = count * (count - 1) // 2
    if len(league.fixtures) != regular + 3 * (count >= 6):
        raise Broken("seasons", f"A league of {count} had {len(league.fixtures)} fixtures.")
    for fixture in league.fixtures[:regular]:
        points.update({entry: 2 // len(fixture.result.scorers) for entry in fixture.result.scorers})
    holders = {league.entry_of(player) for player in run.history.champions(league.id)}
    if count >= 6:
        run.faults.counts["play-offs"] += 1
        final = league.fixtures[-1]
        may_hold = set(final.result.scorers if len(final.result.scorers) == 1 else final.sides[:1])
    else:
        may_hold = {entry for entry, total in points.items() if total == max(points.values())}
    games = [each for each in run.history.latest("table") if each.parent == league.key and each.places]
    if holders and not games:
        raise Broken("seasons", f"The title is held by {holders}, though no game was played.")
    if not holders <= may_hold or (any(not each.moves_short for each in games) and points and not holders):
        raise Broken("seasons", f"The title is held by {holders}, and not among {may_hold}.")
