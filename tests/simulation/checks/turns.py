"""No turn was lost to an outage: whoever timed out could see their turn, and act, for all of its time."""

from itertools import pairwise

from bot.runtime.outages import PING_SECONDS
from tests.simulation.checks.broken import Broken
from tests.simulation.process import BEAT_SECONDS, LOST_CHANNEL_SECONDS, PACE

# The allowance. The bot lets a hand be 3 s late, and an outage pass that is over within 10 s.
LATE_SECONDS, BLIP_SECONDS = 3, 10
FAST_SECONDS = 20
SLOWER_SECONDS = {"relaxed": 600, "slow": 86_400}


def check(run):
    for table_id, versions in run.history.of("table").items():
        journal = run.history.journal(table_id)
        for before, after in pairwise(versions):
            for entry in journal[before.journalled : after.journalled]:
                if entry["mover"] == "timeout" and (turn := before.stored.asked(entry["seat"])):
                    _check_timeout(run, versions, before.stored, turn, after)


def _check_timeout(run, versions, table, turn, version):
    user = run.history.user(table.seats[turn.seat].player)
    lost = f"User {user} lost turn {turn.decision} at table {table.id}"
    if table.terms.alone:
        raise Broken("turns", f"{lost}, which has no clock.")
    if not table.pace_rules.takes_live_seat:
        _check_slow_timeout(run, versions, table, turn, version, lost)
        return
    seen_at = next(_sightings(run, user, table, turn, version.moment), None)
    if seen_at is None:
        if not _is_beyond_reach(run, user, versions, turn):
            raise Broken("turns", f"{lost}, and was never shown it.")
        run.faults.counts["timeouts of people beyond reach"] += 1
        return
    seconds = version.at - seen_at - _seconds_cut_off(run.faults, run.faults.outages, seen_at, version.at)
    owed = FAST_SECONDS if table.terms.pace == "fast" else table.terms.turn_seconds or PACE.turn_seconds
    if seconds < owed - LATE_SECONDS:
        raise Broken("turns", f"{lost}, having had only {seconds:.1f} s for it.")


def _check_slow_timeout(run, versions, table, turn, version, lost):
    """It runs from when it came, and is longer by the downtime and not much more."""
    came = next(
        each for each in versions if (t := each.stored.asked(turn.seat)) and t.decision == turn.decision
    )
    faults, seconds = run.faults, SLOWER_SECONDS[table.terms.pace] * (1 + turn.extensions)
    had = version.at - came.at - _seconds_cut_off(faults, _met(faults), came.at, version.at)
    if had < seconds - LATE_SECONDS:
        raise Broken("turns", f"{lost}, having had only {had:.1f} s for it.")
    # The bot knows only to the last beat when it went down, and takes a step of the clock for a sleep.
    slack = BEAT_SECONDS * len(faults.downtimes) + abs(faults.clock_error) + 300
    slack += PING_SECONDS * len(faults.first_refusals)
    left_at = [
        each.at for each in versions if came.at < each.at < version.at and each.stored.seats[turn.seat].away
    ]
    if had > seconds + slack and not left_at:
        raise Broken("turns", f"{lost}, having had {had:.0f} s, which is more than downtime explains.")


def _sightings(run, user, table, turn, before):
    """The times at which their hand, or a call to it, arrived with this turn."""
    for moment, at, reader, screen in run.chat.shown:
        origin = run.process.origins.of(screen)
        if moment < before and origin and origin.id == table.id:
            is_hand = origin.kind == "hand" and reader == user
            if is_hand or (origin.kind == "reminder" and screen.pings == (user,)):
                asked = origin.stored.asked(turn.seat)
                if asked and asked.decision == turn.decision:
                    yield at


def _is_beyond_reach(run, user, versions, turn):
    """Their DMs are closed, and a moderator has shut the bot out of the channel."""
    since = [version for version in versions if version.stored.version >= turn.decision]
    return user in run.chat.closed_dms and any(
        version.at < run.chat.lost_until.get(version.stored.channel_id, 0) + LOST_CHANNEL_SECONDS
        for version in since[:1] + [each for each in since if each.stored.turn_of(turn.seat) == turn]
        if version.stored.channel_id in run.chat.lost_until
    )


def _met(faults):
    """A waiting table may cost no request, so an outage of requests counts only from the first that fails."""
    return [
        each._replace(began=faults.first_failures.get(each, each.ends)) if each.kind == "requests" else each
        for each in faults.outages
    ]


def _seconds_cut_off(faults, outages, start, end):
    """By an outage or a full disk, or because the bot was down. They may overlap."""
    spells = [(each.began, each.ends) for each in outages if each.ends - each.began > BLIP_SECONDS]
    spells += [(began, ended) for ended, began in faults.first_refusals.items()]
    seconds = 0
    for began, ended in sorted(spells + faults.downtimes):
        began, ended = max(began, start), min(ended, end)
        if began < ended:
            seconds, start = seconds + ended - began, ended
    return seconds
