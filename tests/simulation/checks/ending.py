"""Every table, spin and night ends, and none stalls on the way."""

from tests.simulation.checks.broken import Broken
from tests.simulation.history import Phase, Stage
from tests.simulation.process import RETRY_SECONDS
from tests.simulation.virtual_time import EPOCH, now

HOURS, DAYS = 6, 200
_DUES = {
    "table": lambda table: (table.waits_until, *(turn.due for turn in table.turns)),
    "spin": lambda spin: (spin.is_open and spin.due,),
    "night": lambda night: (night.due,),
    "league": lambda league: (league.due,),
    "import": lambda job: (job.is_open and job.due,),
    "purchase": lambda purchase: (purchase.due,),
    "leaders": lambda leaders: (leaders.due,),
}


def check_progress(run):
    """People who keep tapping would hide a lost alarm, so deadlines are watched too."""
    if now() > EPOCH + 3600 * (24 * DAYS if run.plan.weeks else HOURS):
        raise Broken("ending", "It is still not over, or its end has not been shown.")
    # Clocks wait while an outage lasts, or may.
    faults = run.faults
    held_until = max(faults.last_setback, faults.in_doubt_until, *(each.ends for each in faults.outages))
    if now() <= held_until + RETRY_SECONDS + 1 or not run.process.is_at_rest:
        return
    for what, due in _deadlines(run.history, faults.clock_error):
        if due and now() > due + 1:
            raise Broken("ending", f"{what} is {now() - due:.0f} s past a deadline.")


def _deadlines(history, clock_error):
    for kind, dues in _DUES.items():
        for versions in history.of(kind).values():
            last = versions[-1].stored
            name = "The night" if kind == "night" else f"{kind.capitalize()} {last.id} at {last.version}"
            for due in filter(None, dues(last)):
                is_slow = kind == "table" and not last.pace_rules.takes_live_seat
                keeps_its_moment = is_slow or kind in ("import", "purchase", "leaders")
                yield (
                    name,
                    due - min(0, clock_error) if keeps_its_moment else _in_true_time(due, versions, dues),
                )
    for night in history.latest("night"):
        if night.phase is Phase.ROUND:
            last = [history.of("table")[key][-1] for key in night.rounds[-1].table_ids]
            if all(version.stored.stage is Stage.ENDED for version in last):
                yield "The scoring of the round", max(version.at for version in last)


def _in_true_time(due, versions, dues):
    """A step of the clock after a deadline was set must not put it off."""
    if not versions[-1].clock_error:
        return due
    return due - next(version.clock_error for version in versions if due in dues(version.stored))


def check(run):
    if left_over := run.history.unfinished():
        raise Broken("ending", f"{left_over[0]}.")
