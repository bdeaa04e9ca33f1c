"""A night's way from sign-up through rounds and breaks to its end, and the time that each is given."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from bot.features.tables.table import AnyTable
from bot.features.tournaments.nights import club_tables, sign_up
from bot.features.tournaments.nights.night import Night, Phase, Round, Skipped
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.refusal import Refusal

SIGN_UP_SECONDS = 12 * 3600
SECONDS_A_HAND = 300
# Short enough that a no-show loses their seat well within even a one-hand round.
LONGEST_TURN_SECONDS = 90
# In the host's pauses.
BREAK_PAUSES = 30
# For a weekly night: how long before its start it reminds, and how long after it may still begin.
REMINDER_SECONDS, LATEST_START_SECONDS = 600, 1_800
CLASH_SECONDS = 60


def open_sign_up(night: Night, change: TransitionContext) -> Night:
    sign_up.check(night.round_count, night.hands)
    if (night.turn_seconds or change.timing.turn_seconds) > LONGEST_TURN_SECONDS:
        night = replace(night, turn_seconds=LONGEST_TURN_SECONDS)
    if night.starts_at is None:
        return timed(sign_up.join(night, night.organiser), change)
    if is_too_late(night, change):
        return skip(night, change, Skipped.DOWNTIME)
    # One that is posted within the last minutes is its own reminder.
    reminds_at = night.starts_at - REMINDER_SECONDS
    return replace(night, due=reminds_at if change.now < reminds_at else night.starts_at)


def keep_time(night: Night, change: TransitionContext, *, is_clashing: bool) -> Night:
    """Moves a weekly night's sign-up on: reminds, starts, skips, or waits for another night to end."""
    assert night.starts_at
    assert night.due
    if change.now < night.starts_at:
        return replace(
            night, due=night.starts_at, is_reminded=night.due < night.starts_at or night.is_reminded
        )
    if is_too_late(night, change):
        return skip(night, change, Skipped.CLASH if is_clashing else Skipped.DOWNTIME)
    if len(night.entrants) < night.least_people:
        return skip(night, change, Skipped.TOO_FEW)
    return replace(night, due=change.now + CLASH_SECONDS) if is_clashing else start(night, change)


def is_too_late(night: Night, change: TransitionContext) -> bool:
    return bool(night.starts_at and not night.rounds and change.now > night.starts_at + LATEST_START_SECONDS)


def skip(night: Night, change: TransitionContext, why: Skipped) -> Night:
    return replace(end(night, change), skipped=why)


def start(night: Night, change: TransitionContext) -> Night:
    """Makes the first round due, or cuts a break short."""
    sign_up.must_be_open(night)
    if night.phase is Phase.ROUND:
        raise Refusal(tr("A round is being played. The next begins by itself once every table has finished."))
    return replace(sign_up.close(night) if night.phase is Phase.SIGN_UP else night, due=change.now)


def begin_round(night: Night, change: TransitionContext, begun: Round) -> Night:
    night = replace(night, phase=Phase.ROUND, rounds=(*night.rounds, begun), plan=night.plan[1:], finished=())
    return timed(replace(night, room=4 * len(begun.seating)), change)


def table_ended(night: Night, change: TransitionContext, table_id: int) -> Night:
    if table_id not in night.table_ids:
        return night
    night = replace(night, finished=(*night.finished, table_id))
    return timed(night, change) if night.is_played_out else night


def score_round(
    night: Night, change: TransitionContext, tables: Sequence[AnyTable | None], movers: Collection[int]
) -> Night:
    """Stores a round's points, and begins the break or ends the night. `movers` made a move of their own."""
    *earlier, played = night.rounds
    points = tuple(club_tables.points(table) if table else None for table in tables)
    present = [player for table in tables if table for player in table.present_players]
    seated = {player for table in tables if table for player in table.players}
    played = replace(played, points=points, absent=tuple(sorted(seated.difference(present, movers))))
    night = replace(night, phase=Phase.BREAK, rounds=(*earlier, played))
    night = sign_up.carry_over(night, present, away=seated.difference(present))
    return end(night, change) if night.is_last_round else timed(night, change)


def end(night: Night, change: TransitionContext) -> Night:
    """Ends the night. A round that is cut short does not count."""
    return replace(night, phase=Phase.OVER, plan=(), due=None)


def postpone(night: Night, change: TransitionContext, phase: Phase, seconds: float) -> Night:
    return replace(night, due=change.now + seconds) if night.phase is phase else night


def timed(night: Night, change: TransitionContext) -> Night:
    if night.awaits_its_start:
        return night
    seconds = {
        Phase.SIGN_UP: SIGN_UP_SECONDS,
        Phase.ROUND: 0 if night.is_played_out else SECONDS_A_HAND * night.hands,
        Phase.BREAK: BREAK_PAUSES * change.timing.pause_seconds,
    }[night.phase]
    return replace(night, due=change.now + seconds)
