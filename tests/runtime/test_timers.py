"""Timers, restarts and setting aside, with no game."""

import asyncio

import pytest

from bot.runtime import outages, tasks
from bot.runtime.outages import Part
from storage.errors import StorageError
from tests.bench import Chat, running, until, until_it, until_shown
from tests.runtime.toy import FRESH_SECONDS, FUTURE, NOW, PAST, Toy, Toys, add, damage, setting, started

LATER = FUTURE + 60


async def until_rung(runtime, toy, times=1):
    return await until_it(runtime.activities, toy, lambda toy: toy.count >= times)


async def test_an_earlier_timer_rings_first_and_a_later_one_waits(database):
    async with started(database) as runtime:
        waiting = await add(runtime, 1, due=FUTURE)
        await until_rung(runtime, await add(runtime, 2, due=PAST))
        assert await runtime.activities.get(Toy, 1) == waiting


@pytest.mark.parametrize("was_shown", [True, False])
async def test_after_a_restart_one_timer_gets_fresh_time_and_another_keeps_its_moment(database, was_shown):
    async with started(database) as runtime:
        if not was_shown:
            await runtime.tasks.stop()
        await add(runtime, 1, due=FUTURE, restarts_after_outage=True)
        overdue, pending = await add(runtime, 2, due=FUTURE), await add(runtime, 3, due=LATER + 3600)
        for toy in (overdue, pending) if was_shown else ():
            await until_shown(database, toy)
    async with started(database, now=LATER) as runtime:
        await until_rung(runtime, overdue)
        fresh = await runtime.activities.get(Toy, 1)
        assert (fresh.count, fresh.due) == (0, LATER + FRESH_SECONDS)
        assert await runtime.activities.get(Toy, 3) == pending


async def test_a_start_reads_only_what_is_due_or_unshown(database):
    async with started(database, chat := Chat()) as runtime:
        shown = [
            await add(runtime, 1, due=FUTURE),
            await add(runtime, 2, due=LATER + 3600),
            await add(runtime, 3, is_over=True),
        ]
        for toy in shown:
            await until_shown(database, toy)
        await runtime.tasks.stop()
        unshown = await add(runtime, 4, is_over=True)
    async with started(database, chat, now=LATER, toys=(toys := Toys())) as runtime:
        await until_rung(runtime, shown[0])
        await until_shown(database, unshown)
    assert toys.decoded == {1, 4}
    assert [screen.text for screen in chat.messages.values()].count("Over") == 2


async def test_a_timer_that_awaits_taps_does_not_run_out_while_none_can_come(database):
    async with started(database) as runtime:
        runtime.outages.begin(Part("server", 1))
        asking = await add(runtime, 1, due=PAST, awaits_taps=True, restarts_after_outage=True)
        await until_rung(runtime, await add(runtime, 2, due=PAST))
        assert await runtime.activities.get(Toy, 1) == asking
        await runtime.outages.end(Part("server", 1))
        asking = await until_it(runtime.activities, asking, lambda toy: toy.version > 1)
    assert (asking.count, asking.due) == (0, NOW + FRESH_SECONDS)


async def test_one_that_falls_due_while_it_is_attended_to_rings_again_afterwards(database):
    class Slow(Toys):
        async def when_due(self, activities, activity):
            await super().when_due(activities, activity)
            if activity.id == 1:
                await may_finish.wait()

    may_finish = asyncio.Event()
    async with started(database, toys=Slow()) as runtime:
        slow = await until_rung(runtime, await add(runtime, 1, due=PAST))
        await runtime.activities.change(slow, setting, due=PAST)
        await until_rung(runtime, await add(runtime, 2, due=PAST))
        assert (await runtime.activities.get(Toy, 1)).count == 1
        may_finish.set()
        await until_rung(runtime, slow, times=2)


async def test_a_full_disk_delays_a_timer_and_sets_nothing_aside(database, monkeypatch):
    class Failing(Toys):
        async def store_effects(self, transaction, before, after, change):
            if after.count and failures:
                raise failures.pop()
            return after

    monkeypatch.setattr(tasks, "RETRY_SECONDS", 0)
    failures = [StorageError("The disk is full.")] * 2
    async with started(database, toys=Failing()) as runtime:
        toy = await until_rung(runtime, await add(runtime, 1, due=PAST))
    assert (toy.count, toy.is_open, failures) == (1, True, [])


@pytest.mark.parametrize("was_shown", [True, False])
async def test_those_that_raise_or_will_not_load_are_set_aside_and_the_rest_go_on(
    database, was_shown, caplog
):
    chat = Chat()
    async with started(database, chat) as runtime:
        if not was_shown:
            await runtime.tasks.stop()
        toys = [await add(runtime, number, due=FUTURE, raises=number == 1) for number in (1, 2, 3)]
        for toy in toys if was_shown else ():
            await until_shown(database, toy)
    await damage(database, toys[1])
    async with started(database, chat, now=LATER):
        await until(lambda: sorted(each.text for each in chat.messages.values()) == ["1", *["Set aside"] * 2])
    kept = await database.rows("SELECT id, set_aside FROM activities WHERE set_aside IS NOT NULL ORDER BY id")
    assert [number for number, _ in kept] == [1, 2]
    assert '"raises":true' in kept[0][1]
    assert kept[1][1] == "torn"
    assert "The toy is broken." in caplog.text
    assert "Toy 2 will not load" in caplog.text


async def test_a_move_that_the_disk_refuses_does_not_time_out(database, monkeypatch):
    monkeypatch.setattr(outages, "PING_SECONDS", 0.05)
    clock = [NOW]
    async with running(database, handlers=[Toys()], clock=lambda: clock[0]) as runtime:
        await runtime.timers.resume()
        toy = await add(runtime, 1, due=NOW + 2, restarts_after_outage=True, awaits_taps=True)
        # The refusal comes from SQLite itself, and is over before the timer looks.
        with pytest.raises(StorageError):
            await refused_write(database)
        clock[0] += 3
        runtime.timers.catch_up()
        after = await until_it(runtime.activities, toy, lambda current: current.version > toy.version)
    assert (after.count, after.due) == (0, NOW + 3 + FRESH_SECONDS)


async def refused_write(database):
    [(pages,)] = await database.rows("PRAGMA page_count")
    async with database.transaction() as transaction:
        await transaction.run(f"PRAGMA max_page_count = {pages + 20}")
        await transaction.run("INSERT INTO notes VALUES ('large', hex(zeroblob(1000000)))")
