"""Every table, spin and night ends, and none stalls on the way."""

from tests.simulation.checks.broken import Broken
from tests.simulation.history import Phase, Stage
from tests.simulation.process import RETRY_SECONDS
from tests.simulation.virtual_time import EPOCH, now

LONGEST_SECONDS = 6 * 3600


def check_progress(run):
    """People who keep tapping would hide a lost alarm, so deadlines are watched too."""
    if now() > EPOCH + LONGEST_SECONDS:
        raise Broken("ending", "It is still not over, or its end has not been shown, after six hours.")
    for what, due in _deadlines(run.history):
        if due and now() > max(due, run.faults.last_setback + RETRY_SECONDS) + 1 and run.process.is_at_rest:
            raise Broken("ending", f"{what} is {now() - due:.0f} s past a deadline.")


def _deadlines(history):
    for table in history.open_tables():
        for due in (table.waits_until, *(turn.due for turn in table.turns)):
            yield f"Table {table.id} at {table.version}", due
    for spin in history.latest("spin"):
        yield f"Spin {spin.id} at {spin.version}", spin.is_open and spin.due
    for night in history.latest("night"):
        yield "The night", night.due
        if night.phase is Phase.ROUND:
            last = [history.of("table")[key][-1] for key in night.rounds[-1].table_ids]
            if all(version.stored.stage is Stage.ENDED for version in last):
                yield "The scoring of the round", max(version.at for version in last)


def check(run):
    if left_over := run.history.unfinished():
        raise Broken("ending", f"{left_over[0]}.")
