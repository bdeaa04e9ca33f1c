"""Time zones, and the days that they make."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

from bot.features.servers.zone_names import SPOKEN
from bot.values.catalogues import ENGLISH, customs
from bot.values.language import spoken, tr
from bot.values.refusal import Refusal

_FIRST = date(1970, 1, 1)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?(\d\d))?")


def date_of(day: int) -> date:
    return _FIRST + timedelta(days=day)


def local_day(now: float, zone: ZoneInfo) -> int:
    return (datetime.fromtimestamp(now, zone).date() - _FIRST).days


def beginning_of(day: int, zone: ZoneInfo) -> float:
    return datetime.combine(date_of(day), time(), zone).timestamp()


def zones_like(typed: str) -> list[str]:
    """Returns the zones with a name that is this, then that begins so, then that has a word that does.

    For an offset such as UTC+2, they are the places whose clocks show that now.
    """
    if offset := _OFFSET.fullmatch(_folded(typed).strip()):
        ahead = int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        now = datetime.now(UTC)
        return [zone for zone in _names(spoken()) if now.astimezone(ZoneInfo(zone)).utcoffset() == ahead]
    wanted = _plain(typed)
    beginning = (
        zone for zone, names in _names(spoken()).items() if any(name.startswith(wanted) for name in names)
    )
    within = (zone for zone, names in _names(spoken()).items() if any(f" {wanted}" in name for name in names))
    return list(dict.fromkeys([*_zones_called(wanted), *beginning, *within]))


def zone_named(typed: str) -> str:
    """Returns the one zone that has this name, city, country or abbreviation. Raises `Refusal`."""
    if typed in _names(spoken()):
        return typed
    if len(exact := _zones_called(_plain(typed))) == 1:
        return exact[0]
    examples = ", ".join(
        f"`{name}`" for name in zones_like(typed)[:3] or ("Europe/London", "America/Chicago")
    )
    raise Refusal(tr("That is not one time zone. Name a city, such as {examples}.", examples=examples))


def _zones_called(wanted: str) -> list[str]:
    found = [zone for zone, names in _names(spoken()).items() if wanted in names]
    # `America/Buenos_Aires` is only an old name of `America/Argentina/Buenos_Aires`.
    return [zone for zone in found if zone in SPOKEN or zone in _countries()] or found


@cache
def _names(locale: str) -> dict[str, set[str]]:
    """Maps each zone to all that it is called in English and a language, with the best known zones first.

    Only places are zones. The zone `EST` knows no daylight time, and `Etc/GMT+5` has its sign backwards.
    """
    places = {name for name in available_timezones() if "/" in name and not name.startswith("Etc/")}
    names, countries = {}, dict(row[:2] for row in _table("iso3166.tab"))
    for zone in dict.fromkeys([*SPOKEN, *sorted(places & set(_countries())), *sorted(places)]):
        code = _countries().get(zone, "")
        called = [zone, zone.rpartition("/")[2], countries.get(code, ""), *SPOKEN.get(zone, "").split(",")]
        if locale != ENGLISH:
            city = get_timezone_location(ZoneInfo(zone), customs(locale), return_city=True)
            called += [city, customs(locale).territories.get(code, "")]
        names[zone] = {_plain(name) for name in called if name}
    return names


@cache
def _countries() -> dict[str, str]:
    """Maps each zone that is in use to its country's code."""
    return {row[2]: row[0] for row in _table("zone.tab")}


def _table(name: str) -> list[list[str]]:
    text = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


def _plain(name: str) -> str:
    """Drops accents, case, punctuation, and the "standard time" of "Eastern Standard Time"."""
    words = re.findall(r"[a-z\d]+", re.sub(r"[.'’]", "", _folded(name)))
    while len(words) > 1 and words[-1] in ("time", "zone", "timezone", "standard", "daylight", "summer"):
        words.pop()
    return " ".join(words)


def _folded(text: str) -> str:
    """Drops accents and case, and makes every dash a hyphen."""
    return re.sub("[\u0300-\u036f]", "", re.sub("[−–—]", "-", unicodedata.normalize("NFKD", text))).casefold()
