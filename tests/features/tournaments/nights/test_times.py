from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments.nights import phases
from bot.features.tournaments.nights.night import Format, Night, Phase, Skipped
from bot.features.tournaments.nights.weekly import times
from bot.features.tournaments.nights.weekly.schedule import Schedule, move_on, to_post
from bot.values.language import speaking
from bot.values.refusal import Refusal
from tests.features.tournaments.leagues.season import at

LONDON = ZoneInfo("Europe/London")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((each, time(19, 30)) for each in ("19:30", "7:30 pm", "19.30", " 7.30P.M. ", "7:30\u202fPM")),
        *(
            (each, time(20, 30))
            for each in ("20h30", "20 h 30", "20:30h", "20.30 Uhr", "20 Uhr 30", "8:30 p. m.")
        ),
        *((each, time(20)) for each in ("20h", "20 Uhr", "20 horas", "20hs", "20 heures")),
        *(("7pm", time(19)), ("12am", time(0)), ("12 pm", time(12)), ("0:05", time(0, 5))),
    ],
)
def test_times_are_read_as_people_write_them(typed, meant):
    assert times.read(typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["", "7", "24:00", "19:60", "13pm", "0am", "7:3", "7pm UTC", "-7pm", "24h", "20h60", "20h3", "20:30h15"],
)
def test_other_times_are_refused(typed):
    with pytest.raises(Refusal, match="cannot read"):
        times.read(typed)


@pytest.mark.parametrize(
    ("locale", "typed", "day"),
    [
        ("en-US", "every Fridays, at 7pm", "friday"),
        ("de", "Thurs. 19:00", "thursday"),
        ("de", "jeden Do um 19 Uhr", "thursday"),
        ("de", "sonntags 19.00", "sunday"),
        ("es-ES", "los miercoles a las 19h", "wednesday"),
        ("pt-BR", "toda sexta-feira às 19h", "friday"),
        ("pt-BR", "Sábados 19h00", "saturday"),
        ("fr", "tous les mardis à 19 h", "tuesday"),
    ],
)
def test_a_day_is_read_in_the_askers_language_or_in_english(locale, typed, day):
    with speaking(locale):
        found, rest = times.split_day(typed)
    assert (found, times.read(rest)) == (day, time(19))


@pytest.mark.parametrize(
    "typed", ["", "19h", "qu 19h", "f 19h", "Freitag 19h", "sexta e sábado 19h", "sexta à noite 7h"]
)
def test_a_day_that_is_not_plain_is_refused(typed):
    with speaking("pt-BR"), pytest.raises(Refusal):
        times.read(times.split_day(typed)[1])


@pytest.mark.usefixtures("every_language")
def test_a_weekly_time_is_read_back_as_it_is_shown():
    for number, day in enumerate(times.DAYS):
        found, rest = times.split_day(times.weekly(date(2027, 1, 4 + number), time(9, 5)))
        assert (found, times.read(rest)) == (day, time(9, 5))


def utc(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


def sundays(day, starts):
    return Schedule(
        id=1, server_id=1, channel_id=1, day=day, at=starts, format=Format.PAIRS, round_count=1, hands=1
    )


@pytest.mark.parametrize(
    ("first", "starts"),
    [
        # London's clocks skip 01:30 on 28 March 2027, and show it twice on 31 October.
        (date(2027, 3, 21), [(3, 21, 1, 30), (3, 28, 1, 30), (4, 4, 0, 30)]),
        (date(2027, 10, 24), [(10, 24, 0, 30), (10, 31, 0, 30), (11, 7, 1, 30)]),
    ],
)
def test_a_schedule_follows_daylight_time_and_posts_each_night_once_a_day_ahead(first, starts):
    schedule, now, posted = sundays(first, time(1, 30)), utc(2027, *starts[0]) - 200_000, []
    while now < utc(2027, *starts[-1]):
        posted += [(start, start - now) for start in to_post(schedule, LONDON, now)]
        schedule = move_on(schedule, None, LONDON, now)
        now = schedule.due
    assert posted == [(utc(2027, *each), 86_400) for each in starts]


def test_of_the_weeks_that_were_missed_only_the_last_is_told():
    due = to_post(sundays(date(2027, 1, 3), time(19)), LONDON, utc(2027, 1, 24, 12))
    assert due == [utc(2027, 1, 17, 19), utc(2027, 1, 24, 19)]


def test_a_night_waits_half_an_hour_for_another_to_end():
    night = Night(
        id=1,
        server_id=1,
        channel_id=1,
        organiser=0,
        format=Format.PAIRS,
        round_count=1,
        hands=1,
        entrants=(1, 2),
        starts_at=100,
        due=100,
    )
    waiting = phases.keep_time(night, at(100), is_clashing=True)
    assert (waiting.phase, waiting.due) == (Phase.SIGN_UP, 160)
    assert phases.keep_time(waiting, at(1_900), is_clashing=False).phase is Phase.BREAK
    assert phases.keep_time(waiting, at(1_901), is_clashing=True).skipped is Skipped.CLASH
