"""Times of day as people type them, and the moments at which a weekly one comes."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta, tzinfo

from babel.dates import format_time, get_day_names

from bot.values.catalogues import ENGLISH, customs
from bot.values.language import Phrase, spoken, tr
from bot.values.refusal import Refusal

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
WEEK = timedelta(weeks=1)
_TWELVE_HOURS = re.compile(r"(\d\d?)(?:[:.]([0-5]\d))? ?([ap])\.? ?m\.?", re.ASCII)
_HOURS = r" ?(?:h|hr?s|horas?|heures?|uhr)\.?"
_TWENTY_FOUR_HOURS = re.compile(
    rf"(\d\d?)(?:[:.]([0-5]\d)(?:{_HOURS})?|{_HOURS}(?: ?([0-5]\d)(?: ?min)?)?)", re.ASCII
)
# Translators: Never shown. List the words that people may type around a weekday, as in "every Friday at 7pm".
_SMALL_WORDS = Phrase("every at", context="typed day")


def read(typed: str) -> time:
    """Reads a typed time of day, such as 7pm, 19h30 or 19 Uhr. A bare "7" is refused: it could be 7am."""
    if (found := _TWELVE_HOURS.fullmatch(_folded(typed))) and 1 <= int(found[1]) <= 12:
        return time(int(found[1]) % 12 + 12 * (found[3] == "p"), int(found[2] or 0))
    if (found := _TWENTY_FOUR_HOURS.fullmatch(_folded(typed))) and int(found[1]) < 24:
        return time(int(found[1]), int(found[2] or found[3] or 0))
    raise Refusal(tr("I cannot read that time. Write it like `19:30`, `19.30`, `7:30 pm` or `7pm`."))


def split_day(typed: str) -> tuple[str, str]:
    """Splits a text such as "Fridays at 7pm" into one of `DAYS` and a time. English is always read."""
    small = _folded(f"{_SMALL_WORDS.message} {_SMALL_WORDS}").split()
    day, *rest = [each for each in re.findall(r"[^\W\d]+|\d.*", _folded(typed)) if each not in small] or [""]
    for locale in (spoken(), ENGLISH):
        # Portuguese says "sextas" for "sextas-feiras".
        plurals = {
            n: f"{_folded(name).partition('-')[0]}s"
            for n, name in get_day_names(locale=customs(locale)).items()
        }
        meant = [DAYS[n] for n, plural in plurals.items() if plural.startswith(day)]
        if len(day) > 1 and len(meant) == 1:
            return meant[0], " ".join(rest)
    raise Refusal(
        tr("I cannot read that day. Write a day and then a time, like `Friday 7pm` or `Tue 19:30`.")
    )


def weekly(day: date, at: time) -> str:
    """Reads "Fridays at 19:30"."""
    locale = customs(spoken())
    # Translators: A button's label, and the {when} of other messages. The weekday comes in the singular.
    return tr(
        "{weekday}s at {time}",
        weekday=get_day_names(locale=locale)[day.weekday()],
        time=format_time(at, "short", locale=locale),
    )


def moment(day: date, at: time, zone: tzinfo) -> float:
    """Returns the timestamp of a local time. A time that clocks skip comes later; a repeated one, first."""
    return datetime.combine(day, at, zone).timestamp()


def next_day(weekday: int, at: time, zone: tzinfo, now: float) -> date:
    today = datetime.fromtimestamp(now, zone).date()
    day = today + timedelta(days=(weekday - today.weekday()) % 7)
    return day if moment(day, at, zone) > now else day + WEEK


def _folded(typed: str) -> str:
    """Drops accents, case and spare spaces."""
    return " ".join(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", typed)).casefold().split())
