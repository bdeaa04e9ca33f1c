"""Every table ends, and none stalls on the way."""

from bot.tables.service import RETRY_SECONDS
from tests.simulation.checks.broken import Broken
from tests.simulation.virtual_time import EPOCH, now

LONGEST_SECONDS = 6 * 3600


def check_progress(run):
    """People who keep tapping would hide a lost alarm, so deadlines are watched too."""
    if now() > EPOCH + LONGEST_SECONDS:
        raise Broken("ending", "It is still not over, or its end has not been shown, after six hours.")
    table = run.history.latest()
    if table is None or run.plan.game == "slots":
        return
    for due in (table.waits_until, *(turn.due for turn in table.turns)):
        if due and now() > max(due, run.faults.last_setback + RETRY_SECONDS) + 1 and run.is_at_rest:
            raise Broken("ending", f"Version {table.version} is {now() - due:.0f} s past a deadline.")


def check(run):
    left_over = run.history.rows(
        """SELECT 'Table ' || id || ' is ' || status FROM tables WHERE status != 'closed'
           UNION ALL SELECT 'Player ' || player_id || ' is still seated' FROM seats
           UNION ALL SELECT 'Spin ' || id || ' was never finished' FROM spins WHERE won IS NULL"""
    )
    if left_over:
        raise Broken("ending", f"{left_over[0][0]}.")
