"""Faults that the simulation found. Its seeds drift as the code changes, so each is set up here."""

import asyncio
from contextlib import contextmanager, suppress
from unittest.mock import patch

import pytest
from bot.runtime.messages.post import Post

from bot.features.tables.table import Ending
from bot.runtime import tasks
from bot.runtime.ports import Address, TryLater
from bot.screen import Screen
from storage import messages, players
from storage.database import Database
from storage.errors import StorageError
from storage.messages import MessageRow
from tests.bench import CHANNEL, DM, Chat, draft, running, seat, until, until_it

CALL = Screen("Your turn")


@pytest.fixture
def chat():
    return Chat()


@pytest.fixture
def started(database, chat):
    """Gives the same post as each start of the bot would find it."""
    rows = [MessageRow()]

    async def save(transaction, row):
        rows.append(row)

    return lambda row=None: Post(database, chat, row or rows[-1], save)


async def post_unheard(post, chat, channel_id):
    chat.loses = {"post"}
    with suppress(TryLater):
        await post.send(channel_id, CALL)
    chat.loses = set()
    assert len(chat.messages) == 1


async def test_a_post_whose_answer_was_lost_is_still_removed(started, chat):
    await post_unheard(started(), chat, CHANNEL)
    await started().remove()
    assert chat.messages == {}


async def test_a_post_whose_answer_was_lost_gives_way_to_one_in_another_channel(started, chat):
    await post_unheard(started(), chat, DM)
    await (post := started()).send(CHANNEL, CALL)
    assert list(chat.messages) == [post.address.message_id]


@pytest.mark.parametrize("tapped_itself", [True, False])
async def test_a_post_whose_answer_was_lost_is_no_twin_of_a_tapped_message(started, chat, tapped_itself):
    await post_unheard(post := started(), chat, CHANNEL)
    tapped = Address(CHANNEL, *chat.messages) if tapped_itself else await chat.send(CALL)
    await post.adopt(tapped, CALL)
    assert list(chat.messages) == [tapped.message_id]


async def test_a_nonce_stored_without_its_channel_still_finds_its_post(started, chat):
    message_id = await chat.post(CHANNEL, CALL, "abc")
    await started(MessageRow(nonce="abc")).show(CHANNEL, CALL)
    assert list(chat.messages) == [message_id]


async def test_a_message_that_is_tapped_before_it_could_be_deleted_stays(started, chat):
    post, old, new = started(), await chat.send(CALL), await chat.send(CALL)
    await post.adopt(old, CALL)
    chat.loses = {"delete"}
    await post.adopt(new, CALL)
    chat.loses = set()
    await post.adopt(old, CALL)
    assert list(chat.messages) == [old.message_id]


@contextmanager
def full_disk():
    with patch.object(Database, "transaction", side_effect=StorageError("The disk is full.")):
        yield


async def begun(activities):
    people = [(await players.meet(activities.database, 1, user, "Ada")).id for user in (1, 2)]
    return await seat(activities, draft("dominoes", {"players": 2, "lead": "any"}), *people)


async def test_a_start_on_a_full_disk_gives_fresh_time_once_there_is_room(database, monkeypatch):
    monkeypatch.setattr(tasks, "RETRY_SECONDS", 0)
    async with running(database, clock=lambda: 0) as runtime:
        before = await begun(runtime.activities)
    async with running(database, clock=lambda: 1000) as runtime:
        with full_disk():
            await runtime.timers.resume()
        after = await until_it(runtime.activities, before, lambda table: table.version > before.version)
    assert after.state == before.state
    assert after.turns[0].due > 1000


async def until_idle(*live_messages):
    await until(lambda: all(message.idle for message in live_messages))


@pytest.mark.parametrize("role", ["channel", "panel"])
async def test_an_answer_on_a_full_disk_is_stored_once_there_is_room(database, chat, role):
    async with running(database, chat) as runtime:
        table = await begun(runtime.activities)
        display = runtime.displays.of(table)
        message = display.channel if role == "channel" else display.private(table.host)
        with full_disk(), pytest.raises(StorageError):
            await message.answer(chat, anew=True)
        [answer] = chat.messages
        await until_idle(message)
    stored = await messages.of(database, table.key)
    assert [purpose.role for purpose, row in stored.items() if row.message_id == answer] == [role]


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_tap_that_hears_of_the_end_first_does_not_make_the_table_post_anew(database, chat, restarted):
    async def show(runtime, table):
        display = runtime.displays.of(table)
        display.refresh()
        await until_idle(display.channel, *map(display.private, table.players))

    async with running(database, chat) as first, running(database, chat) as second:
        await show(first, table := await begun(first.activities))
        posted, runtime = list(chat.messages), second if restarted else first
        ended = await runtime.activities.change(table, lambda table, _: table.ended(Ending.BY_HOST))
        with runtime.displays.of(ended).channel.awaiting_answer():
            pass
        # Whatever that set going gets its turn to write.
        await asyncio.sleep(0)
        async with database.transaction():
            pass
        await show(runtime, ended)
    assert list(chat.messages) == posted
    assert all("The host closed" in screen.text for screen in chat.messages.values())
