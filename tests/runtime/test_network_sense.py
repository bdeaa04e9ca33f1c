"""Budgets, outages and steps of the clock."""

import asyncio
import time
from unittest.mock import AsyncMock

import pytest

from bot.runtime import budgets
from bot.runtime.budgets import Budgets
from bot.runtime.messages.highlights import STALE_SECONDS, Highlights
from bot.runtime.outages import Outages, Part
from bot.runtime.pool import Pool
from bot.runtime.screens import Context
from bot.runtime.tasks import Tasks
from tests.bench import Chat, running, until_it
from tests.runtime.toy import FRESH_SECONDS, NOW, Toy, Toys, add


class Clock:
    now = 0.0

    def monotonic(self):
        return self.now


async def test_a_route_is_used_up_to_its_spare_request_and_then_waits_for_its_window(monkeypatch):
    monkeypatch.setattr(budgets, "time", clock := Clock())
    known, went, landed = Budgets(), [], asyncio.Event()
    known.note(7, limit=5, left=3, seconds=500)

    async def request(name, route):
        async with known.room(route):
            went.append(name)
            await landed.wait()

    wanted = [("a", 7), ("b", 7), ("c", 7), ("unknown", 8), ("unknown too", 8)]
    tasks = [asyncio.create_task(request(*each)) for each in wanted]
    await asyncio.sleep(0)
    assert went == ["a", "b", "unknown"]
    clock.now = 501
    landed.set()
    await asyncio.gather(*tasks)
    assert sorted(went[3:]) == ["c", "unknown too"]


async def test_room_that_a_task_has_waited_for_is_kept_from_the_next():
    async def has_room():
        return known.has_room(7)

    known = Budgets()
    known.note(7, limit=5, left=2, seconds=500)
    async with known.room(7):
        assert (known.has_room(7), await asyncio.create_task(has_room())) == (True, False)
    assert await asyncio.create_task(has_room())


async def test_one_messages_trouble_is_no_outage_and_one_servers_outage_is_not_anothers():
    async def on_outage_ended(began, server_id):
        amends.append(server_id)

    amends, known = [], Outages(Chat(), Tasks(), time.time, on_outage_ended)
    await known.wait_to_retry(0.01)
    assert not known.affect(1)
    known.begin(Part("server", 1))
    assert (known.affect(1), known.affect(2)) == (True, False)
    await known.end(Part("server", 1))
    assert (known.affect(1), amends) == (False, [1])


@pytest.mark.parametrize(("seconds", "owed"), [(2, 0), (8, 1)])
async def test_a_slow_first_connection_gives_fresh_time_and_a_quick_reconnection_does_not(seconds, owed):
    clock, on_outage_ended = Clock(), AsyncMock()
    known = Outages(Chat(), Tasks(), clock.monotonic, on_outage_ended)
    known.await_first_connection()
    for _ in range(2):
        clock.now += seconds
        await known.end(Part("shard", 0))
        assert on_outage_ended.await_count == owed
        known.begin(Part("shard", 0))


@pytest.mark.parametrize("step", [86_400, -86_400])
async def test_a_step_of_the_clock_neither_cuts_a_timer_short_nor_freezes_it(database, step):
    clock = Clock()
    clock.now = NOW
    async with running(database, handlers=[Toys()], clock=clock.monotonic) as runtime:
        await runtime.timers.resume()
        toy = await add(runtime, 1, due=NOW + 0.05, restarts_after_outage=True)
        clock.now += step
        toy = await until_it(runtime.activities, toy, lambda toy: toy.version > 1)
    assert (toy.count, toy.due) == (0, NOW + step + FRESH_SECONDS)


def test_highlights_are_shown_in_order_before_the_newest_unless_they_are_stale():
    toys = [Toy(id=1, server_id=1, channel_id=1, version=version) for version in range(1, 8)]
    highlights, newest, shown = Highlights(), Context(toys[-1], {}), []
    for at, version in [(0, 2), (10, 4), (10, 6)]:
        highlights.add(toys[version - 1], at)
    for _ in range(3):
        toy = highlights.next_to_show(newest, STALE_SECONDS + 1).activity
        highlights.drop_through(toy)
        shown.append(toy.version)
    assert shown == [4, 6, 7]


async def test_work_that_yields_is_never_more_than_one_ahead_of_other_work():
    class Recording(Pool):
        async def run(self, work, *arguments):
            begun.append(work)
            await asyncio.sleep(0)

    begun, pool = [], Recording()
    await asyncio.gather(*(pool.run_yielding("look-up") for _ in range(50)), pool.run("turn"))
    assert (begun.index("turn"), len(begun)) == (1, 51)
