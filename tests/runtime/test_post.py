"""One message is posted at most once, whatever is lost on the way."""

from unittest.mock import AsyncMock

import pytest
from bot.runtime.messages.post import Post

from bot.runtime.ports import Gone, TryLater, Unreachable
from bot.screen import Screen
from storage.messages import MessageRow
from tests.bench import CHANNEL, Chat

OLD, NEW = Screen("Old"), Screen("New")


class StrictChat(Chat):
    refuses = ages = False

    def is_old(self, address):
        return self.ages

    async def post(self, *given, **named):
        if self.refuses:
            raise Unreachable("No.")
        return await super().post(*given, **named)

    async def edit(self, address, screen, shown):
        if self.refuses:
            raise Unreachable("No.")
        if address.message_id not in self.messages:
            raise Gone
        await super().edit(address, screen, shown)


@pytest.fixture
def chat():
    return StrictChat()


@pytest.fixture
def started(database, chat):
    """Each call is a restart, with the row as it was last stored."""
    rows = [MessageRow()]

    async def save(transaction, row):
        rows.append(row)

    return lambda: Post(database, chat, rows[-1], save)


async def lose(chat, what, request):
    chat.loses = {what}
    with pytest.raises(TryLater):
        await request
    chat.loses = set()


async def test_a_lost_post_that_has_since_been_deleted_is_posted_again(chat, started):
    post = started()
    await lose(chat, "post", post.show(CHANNEL, OLD))
    chat.messages.clear()
    await post.show(CHANNEL, NEW)
    assert list(chat.messages.values()) == [NEW]


@pytest.mark.parametrize("replaces_one", [False, True])
async def test_a_lost_post_is_found_after_its_channel_has_refused_the_bot(chat, started, replaces_one):
    post = started()
    if replaces_one:
        await post.show(CHANNEL, Screen("Older"))
    chat.ages = True
    await lose(chat, "post", post.show(CHANNEL, OLD))
    chat.refuses = True
    with pytest.raises(Unreachable):
        await post.show(CHANNEL, NEW)
    await post.clear_up()
    chat.refuses = False
    await post.show(CHANNEL, NEW)
    assert list(chat.messages.values()) == [NEW]


async def test_no_message_is_forgotten_when_deletions_fail_across_restarts(chat, started):
    await started().send(CHANNEL, OLD)
    chat.loses = {"delete"}
    await started().send(CHANNEL, OLD)
    await lose(chat, "delete", started().send(CHANNEL, OLD))
    await started().show(CHANNEL, NEW)
    assert list(chat.messages.values()) == [NEW]


async def test_while_deletions_fail_the_newest_message_stays_current_and_no_more_are_posted(
    chat, started, monkeypatch
):
    post = started()
    await post.send(CHANNEL, OLD)
    monkeypatch.setattr(chat, "delete", AsyncMock(side_effect=TryLater("Down.")))
    await post.send(CHANNEL, OLD)
    with pytest.raises(TryLater):
        await post.send(CHANNEL, OLD)
    # Discord forgets a nonce after a few minutes, so each further post could be a new message.
    monkeypatch.setattr(chat, "post", AsyncMock(side_effect=AssertionError))
    with pytest.raises(TryLater):
        await post.show(CHANNEL, NEW)
    assert list(chat.messages.values()) == [OLD, OLD, NEW]
    monkeypatch.undo()
    await post.show(CHANNEL, NEW)
    assert list(chat.messages.values()) == [NEW]
