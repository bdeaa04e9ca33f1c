"""Telling a slow line from a distant server, and from what Discord adds for any picture."""

from types import SimpleNamespace

import pytest

from bot.runtime import uplink
from bot.runtime.uplink import PICTURE_BYTES, Uplink


@pytest.mark.parametrize(
    ("round_trip", "size", "seconds", "is_slow"),
    [
        (0.1, 70_000, 1.5, True),
        (0.1, 70_000, 0.3, False),
        (1.2, 70_000, 1.4, False),
        (0.1, 280_000, 1.5, False),
    ],
    ids=["a slow uplink", "a fast one", "only far away", "only a large animation"],
)
def test_the_uplink_is_judged_by_what_a_usual_picture_adds(round_trip, size, seconds, is_slow):
    link = Uplink()
    for _ in range(20):
        link.ended("words", 500, round_trip)
        link.ended("picture", size, seconds)
    assert link.is_slow is is_slow


def test_a_picture_that_is_long_on_its_way_shows_a_slow_uplink_at_once(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(uplink, "time", clock)
    link = Uplink()
    link.sending("picture", 70_000)
    assert not link.is_slow
    clock.now += 2
    assert link.is_slow
    link.ended("picture", 70_000, None)
    assert not link.is_slow


def after_pictures(link, fixed, line, sizes=(30_000, 50_000, 70_000, 90_000)):
    """Each takes `fixed` seconds, and `line` more for the bytes of a usual one."""
    for size in sizes * 8:
        link.ended("words", 500, 0.1)
        link.ended("picture", size, 0.1 + fixed + line * size / PICTURE_BYTES)
    return link


@pytest.mark.parametrize(
    ("fixed", "line", "is_slow", "risks_a_late_answer"),
    [(0.8, 0.05, False, False), (1.5, 0.05, False, True), (0, 1, True, True), (0.8, 1, True, True)],
)
def test_a_fixed_cost_is_told_from_a_slow_line(fixed, line, is_slow, risks_a_late_answer):
    link = after_pictures(Uplink(), fixed, line)
    assert (link.is_slow, link.risks_a_late_answer) == (is_slow, risks_a_late_answer)


def test_the_usual_fixed_cost_is_no_slow_line_before_sizes_have_varied():
    assert not after_pictures(Uplink(), 0.8, 0.05, sizes=(PICTURE_BYTES,)).is_slow


def test_a_line_that_was_slow_must_be_well_clear_of_that_to_count_as_fast():
    link = Uplink()
    assert [after_pictures(link, 0, line).is_slow for line in (0.5, 1, 0.5, 0.2)] == [
        False,
        True,
        True,
        False,
    ]
