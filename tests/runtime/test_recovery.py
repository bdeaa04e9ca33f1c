"""Faults that the simulation found. Its seeds drift as the code changes, so each is set up here."""

import asyncio
import time
from contextlib import contextmanager, suppress
from itertools import count
from unittest.mock import patch

import pytest

from bot.features.tables import leaving, lobby, service
from bot.features.tables.lobby import Wanted
from bot.features.tables.screens.all import TableScreens
from bot.runtime.displays import Publisher
from bot.runtime.messages.post import Post
from bot.runtime.ports import Address, TryLater
from bot.screen import Screen
from cogs.dominoes import LOOK
from storage import messages, players
from storage.database import Database
from storage.errors import StorageError
from storage.messages import MessageRow
from tests.bench import running

CHANNEL, DM = 20, 21
CALL = Screen("Your turn")


class Chat:
    """Both the courier and a command's reply. `loses` names the requests whose answer or effect is lost."""

    in_dm = False

    def __init__(self):
        self.messages, self.loses, self._nonces, self._ids = {}, set(), {}, count(100)

    async def post(self, channel_id, screen, nonce):
        if (channel_id, nonce) not in self._nonces:
            self._nonces[channel_id, nonce] = (await self.send(screen)).message_id
        if "post" in self.loses:
            raise TryLater
        return self._nonces[channel_id, nonce]

    async def send(self, screen, private=False):
        self.messages[message_id := next(self._ids)] = screen
        return Address(CHANNEL, message_id, "token")

    async def edit(self, address, screen, shown):
        self.messages[address.message_id] = screen

    async def delete(self, address):
        if "delete" in self.loses:
            raise TryLater
        del self.messages[address.message_id]

    async def open_dm(self, user_id):
        return DM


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
        await post.post(channel_id, CALL)
    chat.loses = set()
    assert len(chat.messages) == 1


async def test_a_post_whose_answer_was_lost_is_still_removed(started, chat):
    await post_unheard(started(), chat, CHANNEL)
    await started().remove()
    assert chat.messages == {}


async def test_a_post_whose_answer_was_lost_gives_way_to_one_in_another_channel(started, chat):
    await post_unheard(started(), chat, DM)
    await (post := started()).post(CHANNEL, CALL)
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


async def begun(tables):
    host, guest = [(await players.meet(tables.database, 1, user, "Ada")).id for user in (1, 2)]
    table = await tables.open(Wanted(1, CHANNEL, "dominoes", {"players": 2, "lead": "any"}), host)
    return await tables.change(table.id, lobby.join, guest)


async def test_a_start_on_a_full_disk_gives_fresh_time_once_there_is_room(database, monkeypatch):
    monkeypatch.setattr(service, "RETRY_SECONDS", 0)
    async with running(database, clock=lambda: 0) as tables:
        before = await begun(tables)
    told = asyncio.Queue()
    async with running(database, told.put_nowait, clock=lambda: 1000) as tables, asyncio.timeout(20):
        with full_disk():
            await tables.resume()
        after = await told.get()
    assert after.state == before.state
    assert after.turns[0].due > 1000


def publisher_of(tables, chat):
    return Publisher(tables.database, chat, TableScreens({"dominoes": LOOK}), tables.chores, time.time)


async def until_idle(database, *surfaces):
    while not all(surface.idle for surface in surfaces):
        await database.value("SELECT 1")


@pytest.mark.parametrize("kind", ["table", "panel"])
async def test_an_answer_on_a_full_disk_is_stored_once_there_is_room(database, chat, kind):
    async with running(database) as tables, asyncio.timeout(20):
        table = await begun(tables)
        display = publisher_of(tables, chat).display(table)
        surface = display.message if kind == "table" else display.hand(table.host)
        with full_disk(), pytest.raises(StorageError), surface.answering():
            await surface.answer_anew(chat)
        [answer] = chat.messages
        await until_idle(database, surface)
    stored = await messages.of_table(database, table.id)
    assert [slot.kind for slot, row in stored.items() if row.message_id == answer] == [kind]


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_tap_that_hears_of_the_end_first_does_not_make_the_table_post_anew(database, chat, restarted):
    async def publish(table):
        publisher.publish(table)
        display = publisher.display(table)
        await until_idle(database, display.message, *display.hands.values())

    async with running(database) as tables, asyncio.timeout(20):
        publisher = publisher_of(tables, chat)
        await publish(table := await begun(tables))
        posted = list(chat.messages)
        publisher = publisher_of(tables, chat) if restarted else publisher
        ended = await tables.change(table.id, leaving.end_as_moderator, 0)
        with publisher.display(ended).message.answering():
            pass
        # Whatever that set going gets its turn to write.
        await asyncio.sleep(0)
        async with database.transaction():
            pass
        await publish(ended)
    assert list(chat.messages) == posted
    assert all("A moderator closed" in screen.text for screen in chat.messages.values())
