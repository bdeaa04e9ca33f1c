import asyncio

import pytest

from bot.runtime import pacer as pacing
from bot.runtime.pacer import Need, Pacer, Urgency


class Clock:
    now = 100.0

    def monotonic(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(pacing, "time", clock := Clock())
    return clock


async def queue_up(pacer, done, **needs):
    async def work(name, need):
        async with pacer.admission(name, need):
            done.append(name)

    tasks = [asyncio.create_task(work(name, need)) for name, need in needs.items()]
    await asyncio.sleep(0)
    return tasks


async def test_turns_go_first_and_cosmetic_refreshes_last_unless_they_become_urgent():
    pacer, done = Pacer(most_drawing=1), []
    async with pacer.admission("busy", Need(Urgency.CHANNEL, counted=False)):
        needs = {urgency.name: Need(urgency, counted=False) for urgency in reversed(Urgency)}
        tasks = await queue_up(pacer, done, **needs, promoted=needs["COSMETIC"], dropped=needs["TURN"])
        pacer.reconsider("promoted", Urgency.TURN)
        tasks.pop().cancel()
        assert not done
    await asyncio.gather(*tasks)
    assert done == ["TURN", "promoted", "CHANNEL", "MILESTONE", "COSMETIC"]


async def test_no_second_holds_more_counted_requests_than_the_limit(clock, monkeypatch):
    async def sleep(seconds):
        clock.now += seconds

    pacer, sent = Pacer(50), []
    monkeypatch.setattr(asyncio, "sleep", sleep)
    for _ in range(200):
        await pacer.before_request(counted=True)
        await pacer.before_request(counted=False)
        sent.append(clock.now)
    assert 45 <= max(sum(start <= each < start + 1 for each in sent) for start in sent) <= 50


async def test_work_by_token_passes_work_that_waits_for_the_limit_and_a_long_wait_is_an_overload(clock):
    pacer, done = Pacer(1000), []
    for _ in range(5):
        await pacer.before_request(counted=True)
    table, hand = Need(Urgency.CHANNEL, counted=True), Need(Urgency.COSMETIC, counted=False)
    tasks = await queue_up(pacer, done, table=table, hand=hand)
    await tasks[1]
    assert (done, pacer.is_overloaded) == (["hand"], False)
    clock.now += 11
    assert pacer.is_overloaded
    await tasks[0]
    assert not pacer.is_overloaded
