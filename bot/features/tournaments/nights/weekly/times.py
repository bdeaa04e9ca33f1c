"""Times of day as people type them, and the moments at which a weekly one comes."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from bot.values.refusal import Refusal

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
WEEK = timedelta(weeks=1)
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d\d))?\s*(?:([ap])\.?m\.?)?", re.ASCII)


def read(typed: str) -> time:
    """Reads a typed time of day. A bare "7" could be morning or evening, so it is refused."""
    if found := _TIME.fullmatch(" ".join(typed.casefold().split())):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and half and 1 <= hour <= 12:
            return time(hour % 12 + 12 * (half == "p"), minute)
        if minute < 60 and not half and found[2] and hour < 24:
            return time(hour, minute)
    raise Refusal("I cannot read that time. Write it like `19:30`, `19.30`, `7:30 pm` or `7pm`.")


def moment(day: date, at: time, zone: tzinfo) -> float:
    """Returns the timestamp of a local time. A time that clocks skip comes later; a repeated one, first."""
    return datetime.combine(day, at, zone).timestamp()


def next_day(weekday: int, at: time, zone: tzinfo, now: float) -> date:
    today = datetime.fromtimestamp(now, zone).date()
    day = today + timedelta(days=(weekday - today.weekday()) % 7)
    return day if moment(day, at, zone) > now else day + WEEK
