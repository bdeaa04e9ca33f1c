from datetime import datetime
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.features.servers import days
from bot.features.servers.requests.settings import timezone
from bot.features.servers.settings import ServerSettings
from bot.values.language import speaking
from bot.values.refusal import Refusal

HOUR = 3_600


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


@pytest.mark.parametrize(
    ("zone", "begins", "hours"),
    [
        ("UTC", "2026-03-08T00:00Z", 24),
        ("America/Chicago", "2026-03-08T06:00Z", 23),
        ("America/Chicago", "2026-11-01T05:00Z", 25),
        # Its clocks go forward at midnight, so the day begins at one.
        ("America/Havana", "2026-03-08T05:00Z", 23),
    ],
)
def test_a_change_of_daylight_time_makes_one_day_shorter_or_longer(zone, begins, hours):
    settings, begins = ServerSettings(timezone=zone), at(begins)
    assert settings.day_ends(begins - 1) == begins
    assert settings.day_ends(begins) == begins + hours * HOUR
    assert {settings.day(begins + n * HOUR / 2) for n in range(2 * hours)} == {settings.day(begins - 1) + 1}


def test_no_change_of_zone_ends_a_day_early_or_brings_one_back():
    rng, settings, now, seen = Random(7), ServerSettings(), at("2026-03-01T20:00Z"), []
    for _ in range(500):
        day, ends = settings.day(now), settings.day_ends(now)
        settings = timezone(rng.choice(["Kiritimati", "Pago Pago", "UTC", "Chicago", "Tokyo"]), now)(settings)
        assert settings.day(now) == settings.day(ends - 1) == day
        assert settings.day(settings.day_ends(now)) > day == settings.day(settings.day_ends(now) - 1)
        seen.append(day)
        now += rng.uniform(0, 12) * HOUR
    assert all(earlier <= later for earlier, later in pairwise(seen))
    assert seen[-1] <= now // (24 * HOUR) + 1


@pytest.mark.parametrize("typed", ["America/New_York", "america/new york", " New  York"])
def test_a_zone_is_known_by_its_name_or_its_city(typed):
    assert days.zone_named(typed) == "America/New_York"


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("EST", "America/New_York"),
        ("Eastern Standard Time", "America/New_York"),
        ("Central Time", "America/Chicago"),
        ("pdt", "America/Los_Angeles"),
        ("U.K.", "Europe/London"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Zürich", "Europe/Zurich"),
        ("St. John's", "America/St_Johns"),
        ("Buenos Aires", "America/Argentina/Buenos_Aires"),
        ("Japan", "Asia/Tokyo"),
        ("Central European Summer Time", "Europe/Berlin"),
        ("gmt", "UTC"),
    ],
)
def test_a_zone_is_offered_first_and_known_by_what_people_call_it(typed, zone):
    assert days.zones_like(typed)[0] == days.zone_named(typed) == zone


def test_only_the_beginnings_of_words_match_and_an_offset_offers_places():
    assert not {"America/Creston", "Africa/Timbuktu"} & {*days.zones_like("EST"), *days.zones_like("UK")}
    assert days.zones_like("york") == ["America/New_York"]
    assert days.zones_like("UTC+5:30")[0] == "Asia/Kolkata"
    assert days.zones_like("GMT−10")[0] == "Pacific/Honolulu"


def test_every_zone_that_is_offered_can_be_picked():
    assert [zone for zone in days.zones_like("") if ZoneInfo(days.zone_named(zone)).key != zone] == []


@pytest.mark.parametrize("typed", ["", "IST", "USA", "Australia", "America", "../../etc/passwd", "GMT+5"])
def test_anything_else_is_refused_with_examples(typed):
    with pytest.raises(Refusal, match="such as `"):
        days.zone_named(typed)


@pytest.mark.parametrize(
    ("locale", "typed", "zone"),
    [
        ("de", "Wien", "Europe/Vienna"),
        ("fr", "Belgique", "Europe/Brussels"),
        ("es-ES", "Vienna", "Europe/Vienna"),
    ],
)
def test_a_zone_is_known_by_its_names_in_the_askers_language_too(locale, typed, zone):
    with speaking(locale):
        assert days.zone_named(typed) == zone
