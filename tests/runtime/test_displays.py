"""Showing activities, with no game."""

import asyncio
import gc
import weakref

import pytest

from bot.runtime.messages import live
from bot.runtime.ports import ChannelGone, TryLater, Unreachable
from storage import activities as rows
from storage import messages
from tests.bench import CHANNEL, Chat, until, until_it, until_shown
from tests.runtime.toy import FUTURE, Toy, Toys, add, count_up, end, setting, started

THREAD = 30


class SlowChat(Chat):
    """An edit lands only when it is let, and first raises the next of `failures`."""

    def __init__(self):
        super().__init__()
        self.landed, self.failures = [], []
        self.is_editing, self.may_land = asyncio.Event(), asyncio.Event()

    async def send(self, screen, private=False):
        self.landed.append(screen.text)
        return await super().send(screen)

    async def edit(self, address, screen, shown):
        self.is_editing.set()
        await self.may_land.wait()
        if self.failures:
            raise self.failures.pop()
        self.landed.append(screen.text)


@pytest.fixture
def chat():
    return SlowChat()


async def until_freed(reference):
    def is_freed():
        gc.collect()
        return reference() is None

    await until(is_freed)


async def test_changes_made_during_an_edit_are_merged_into_the_next(database, chat):
    async with started(database, chat) as runtime:
        toy = await add(runtime, 1)
        await until(lambda: chat.landed)
        for _ in range(4):
            await runtime.activities.change(toy, count_up)
            await until(chat.is_editing.is_set)
        chat.may_land.set()
        await until(lambda: "4" in chat.landed)
    assert chat.landed == ["0", "1", "4"]


async def test_steps_that_wait_to_be_seen_are_all_shown_in_order_through_an_outage(
    database, chat, monkeypatch
):
    monkeypatch.setattr(live, "FIRST_RETRY_SECONDS", 0.01)
    chat.failures = [TryLater("Down.")] * 2
    async with started(database, chat) as runtime:
        await add(runtime, 1, steps=4)
        await until(chat.is_editing.is_set)
        held = await runtime.activities.get(Toy, 1)
        assert (held.count, held.timer) == (1, None)
        chat.may_land.set()
        await until(lambda: "4" in chat.landed)
    assert chat.landed == ["0", "1", "2", "3", "4"]


async def test_seeing_an_older_version_does_not_count_for_a_newer_one(database):
    async with started(database) as runtime:
        await runtime.tasks.stop()
        activities, older = runtime.activities, await add(runtime, 1, steps=4)
        newer = await activities.change(older, count_up)
        await activities.seen(older)
        assert await activities.get(Toy, 1) == newer
        await activities.seen(newer)
        assert (await activities.get(Toy, 1)).timer


async def test_steps_go_on_unseen_in_a_channel_that_is_lost(database, chat):
    chat.failures = [Unreachable("No access.")] * 9
    chat.may_land.set()
    async with started(database, chat) as runtime:
        await until_it(runtime.activities, await add(runtime, 1, steps=4), lambda toy: toy.count == 4)
    assert chat.landed == ["0"]


@pytest.mark.parametrize("is_kept", [True, False])
async def test_a_display_leaves_memory_once_its_end_is_shown(database, chat, is_kept):
    toys = Toys()
    toys.is_kept = is_kept
    async with started(database, chat, toys=toys) as runtime:
        toy = await add(runtime, 1)
        display, key = weakref.ref(runtime.displays.of(toy)), toy.key
        await until(lambda: chat.landed)
        ended = weakref.ref(await runtime.activities.change(toy, end))
        await until(chat.is_editing.is_set)
        assert key in await rows.unshown(database)
        chat.may_land.set()
        await until_freed(display)
        await until_freed(ended)
    assert chat.landed == ["0", "Over"]
    assert await rows.unshown(database) == []
    assert await messages.of(database, key) == {}
    assert (await rows.get(database, key) is not None) == is_kept


async def test_one_that_waits_for_its_moment_leaves_memory_and_comes_back_to_its_message(database, chat):
    chat.may_land.set()
    async with started(database, chat) as runtime:
        toy = await add(runtime, 1, due=FUTURE)
        await until_freed(weakref.ref(runtime.displays.of(toy)))
        await runtime.activities.change(toy, setting, count=1)
        await until_shown(database, toy)
    assert (chat.landed, len(chat.messages)) == (["0", "1"], 1)


async def test_one_that_waits_counts_as_unshown_until_it_has_come_down_the_channel(database, chat):
    async with started(database, chat) as runtime:
        toy = await add(runtime, 1, due=FUTURE)
        await until_freed(weakref.ref(runtime.displays.of(toy)))
        chat.loses = {"post"}
        runtime.displays.of(toy).channel.bring_down()
        await until(lambda: len(chat.messages) == 2)
    chat.loses = set()
    chat.may_land.set()
    async with started(database, chat):
        await until(lambda: len(chat.messages) == 1)


async def test_a_late_tap_on_one_that_is_over_leaves_nothing_behind(database):
    async with started(database, chat := Chat()) as runtime:
        await until_shown(database, toy := await add(runtime, 1, is_over=True))
        display = weakref.ref(runtime.displays.of(toy))
        await display().channel.answer(chat, anew=True)
        await until_freed(display)
    assert await messages.of(database, toy.key) == {}


async def test_one_that_ended_meanwhile_is_not_brought_down_the_channel(database):
    async with started(database, chat := Chat()) as runtime:
        toy = await add(runtime, 1)
        await until(lambda: chat.messages)
        await runtime.activities.change(toy, end)
        await until(lambda: not runtime.displays._displays)
        runtime.displays.of(toy).channel.bring_down()
        await until(lambda: not runtime.displays._displays)
    assert [screen.text for screen in chat.messages.values()] == ["Over"]


async def test_one_that_only_waits_goes_back_from_a_deleted_thread(database, chat):
    chat.may_land.set()
    async with started(database, chat) as runtime:
        toy = await add(runtime, 1, due=FUTURE, channel_id=THREAD, parent_channel_id=CHANNEL)
        await until(lambda: chat.landed and not runtime.displays._displays)
        chat.failures = [ChannelGone("Deleted.")]
        await runtime.displays.channel_is_deleted(THREAD)
        await until(lambda: len(chat.landed) == 2)
        assert (await runtime.activities.get(Toy, toy.id)).channel_id == CHANNEL
