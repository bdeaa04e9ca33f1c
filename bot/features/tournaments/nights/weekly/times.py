"""Times of day as people type them, and the moments at which a weekly one comes."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from bot.values.refusal import Refusal

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
WEEK = timedelta(weeks=1)
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d\d))?\s*(?:([ap])\.?m\.?)?", re.ASCII)
_DAY_AND_TIME = re.compile(r"(?:every )?([a-z]{3,})[ ,.]*(?:at )?(.*)")


def read(typed: str) -> time:
    """Reads a typed time of day. A bare "7" could be morning or evening, so it is refused."""
    if found := _TIME.fullmatch(" ".join(typed.casefold().split())):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and half and 1 <= hour <= 12:
            return time(hour % 12 + 12 * (half == "p"), minute)
        if minute < 60 and not half and found[2] and hour < 24:
            return time(hour, minute)
    raise Refusal("I cannot read that time. Write it like `19:30`, `19.30`, `7:30 pm` or `7pm`.")


def split_day(typed: str) -> tuple[str, str]:
    """Splits a text such as "Fridays at 7pm" into one of `DAYS` and the time as it was typed."""
    if found := _DAY_AND_TIME.fullmatch(" ".join(typed.casefold().split())):
        for day in DAYS:
            if f"{day}s".startswith(found[1]):
                return day, found[2]
    raise Refusal("I cannot read that day. Write a day and then a time, like `Friday 7pm` or `Tue 19:30`.")


def moment(day: date, at: time, zone: tzinfo) -> float:
    """Returns the timestamp of a local time. A time that clocks skip comes later; a repeated one, first."""
    return datetime.combine(day, at, zone).timestamp()


def next_day(weekday: int, at: time, zone: tzinfo, now: float) -> date:
    today = datetime.fromtimestamp(now, zone).date()
    day = today + timedelta(days=(weekday - today.weekday()) % 7)
    return day if moment(day, at, zone) > now else day + WEEK
