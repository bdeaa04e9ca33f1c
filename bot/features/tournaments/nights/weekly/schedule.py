"""A weekly night, as it is stored, and its way from one week to the next."""

from datetime import date, time, tzinfo

from msgspec.structs import replace

from bot.features.tournaments.nights.night import Format
from bot.features.tournaments.nights.weekly import times
from bot.runtime.activity import Activity, Timer, TransitionContext

MOST_SCHEDULES = 5
SIGN_UP_AHEAD_SECONDS = 24 * 3600
# The server's zone may be changed meanwhile.
LONGEST_SLEEP_SECONDS = 6 * 3600


class Schedule(Activity, frozen=True, kw_only=True):
    """A weekly night's day, time and format. It has no message: its channel is where nights are posted."""

    kind = "schedule"

    # By the server's clock: the next night that has no sign-up yet. The day only ever moves on.
    day: date
    at: time
    format: Format
    round_count: int
    hands: int
    # None once it has been set aside.
    due: float | None = None

    @property
    def timer(self) -> Timer | None:
        return None if self.due is None else Timer(self.due, restarts_after_outage=False)

    @property
    def is_open(self) -> bool:
        return self.due is not None

    def starts_at(self, zone: tzinfo) -> float:
        return times.moment(self.day, self.at, zone)


def to_post(schedule: Schedule, zone: tzinfo, now: float) -> list[float]:
    """Returns the starts whose sign-ups are due. Of the weeks that were missed, only the last is given."""
    starts = []
    while (start := schedule.starts_at(zone)) - SIGN_UP_AHEAD_SECONDS <= now:
        starts.append(start)
        schedule = replace(schedule, day=schedule.day + times.WEEK)
    return [each for each in starts if each <= now][-1:] + [each for each in starts if each > now]


def move_on(schedule: Schedule, change: TransitionContext, zone: tzinfo, now: float) -> Schedule:
    """Moves the schedule past every start that `to_post` gave at `now`."""
    while (opens := schedule.starts_at(zone) - SIGN_UP_AHEAD_SECONDS) <= now:
        schedule = replace(schedule, day=schedule.day + times.WEEK)
    return replace(schedule, due=min(opens, now + LONGEST_SLEEP_SECONDS))
