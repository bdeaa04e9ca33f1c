from types import SimpleNamespace

import pytest

from bot.host import logins
from bot.host.logins import IN_A_ROW, REFUSED_SECONDS, SPACING_SECONDS, Logins

DAY = 86_400


@pytest.fixture
def clock(monkeypatch):
    async def sleep(seconds):
        clock.now += seconds

    clock = SimpleNamespace(now=10 * DAY)
    monkeypatch.setattr(logins, "time", SimpleNamespace(time=lambda: clock.now))
    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep))
    return clock


async def wait_at_a_start(database, clock):
    started, run = clock.now, Logins(database, "a.b.c")
    assert await run.wait_for_a_turn()
    await run.note_login()
    return clock.now - started


async def test_a_bot_that_keeps_restarting_stays_within_discords_logins(database, clock):
    waits = [await wait_at_a_start(database, clock) for _ in range(IN_A_ROW + 3)]
    assert waits == [0] * IN_A_ROW + [SPACING_SECONDS] * 3
    assert IN_A_ROW + DAY / SPACING_SECONDS < 1000
    clock.now -= DAY
    assert await wait_at_a_start(database, clock) == SPACING_SECONDS
    clock.now += DAY
    assert await wait_at_a_start(database, clock) == 0


async def test_a_refused_token_rests_and_a_new_one_need_not(database, clock):
    await Logins(database, "a.b.c").note_refusal()
    assert not await Logins(database, "a.b.c").wait_for_a_turn()
    assert await Logins(database, "d.e.f").wait_for_a_turn()
    clock.now += REFUSED_SECONDS
    assert await Logins(database, "a.b.c").wait_for_a_turn()
