"""What the room keeps between runs, and how much."""

import pytest

from bot.host.settings import HostError
from bot.practice import world as limits
from bot.practice.drafts import Draft, Upload
from bot.practice.errors import Declined
from bot.practice.folder import Folder
from bot.practice.records import CHANNEL_ID, Interaction, Message, Origin, Thread
from bot.practice.world import World
from tests.practice.showcase import picture

PNG = picture("").fp.read()


@pytest.fixture
def world(tmp_path):
    folder = Folder(tmp_path)
    with folder.held():
        yield World(folder)


def post(world, content):
    draft = Draft({"content": content}, [Upload("table.png", PNG)])
    return draft.write_over(Message(world.new_id(), CHANNEL_ID), world)


def test_everything_is_on_disk_without_a_closing_step(world):
    ann = world.add_person("Ann")
    world.allow_dms(ann, False)
    message = post(world, "Table")
    answered = Interaction(Origin(world.new_id(), 2, ann.id, "help"), "token", CHANNEL_ID)
    world.remember(answered)
    thread = Thread(world.new_id(), "Table 1")
    world.add_thread(thread)
    world.allow_threads(False)
    reopened = World(Folder(world.folder.path))
    assert (reopened.threads, reopened.bot_makes_threads) == ({thread.id: thread}, False)
    assert reopened.people == world.people
    assert reopened.seen_by(ann) == [message]
    assert reopened.folder.file(message.pictures[0].id).read_bytes() == PNG
    assert reopened.interaction("token") == answered


def test_a_world_from_before_threads_and_downloads_opens(tmp_path):
    (tmp_path / "world.json").write_text("""{
        "people": {"1": {"id": "1", "name": "Guest", "dm_id": "2", "manages_server": true, "dms_open": true}},
        "messages": {"3": {"id": "3", "channel_id": "2", "content": "Your cards", "pictures": [
            {"id": "4", "filename": "a.png", "description": null, "content_type": "image/png",
             "size": 9, "width": 4, "height": 3}]}},
        "interactions": {}, "commands": [], "last_id": 4}""")
    world = World(Folder(tmp_path))
    [hand] = world.seen_by(world.people["1"])
    assert [(file.filename, file.width) for file in hand.files] == [("a.png", 4)]
    assert (world.threads, world.bot_makes_threads) == ({}, True)


@pytest.mark.parametrize(("limit", "three"), [("MOST_MESSAGES", 3), ("MOST_FILE_BYTES", 3 * len(PNG))])
def test_old_messages_make_way_but_a_table_in_play_stays(world, monkeypatch, limit, three):
    monkeypatch.setattr(limits, limit, three)
    table = post(world, "Table")
    for number in range(5):
        post(world, f"Chat {number}")
        world.write(table)
    assert {message.content for message in world.messages.values()} == {"Table", "Chat 3", "Chat 4"}
    assert len(list((world.folder.path / "pictures").iterdir())) == 3


def test_the_room_fills_up(world):
    for number in range(23):
        world.add_person(f"Player {number}")
    with pytest.raises(Declined, match="holds 24 people"):
        world.add_person("One more")


def test_a_damaged_world_is_named_and_left_alone(tmp_path):
    (tmp_path / "world.json").write_text('{"people": 7')
    with pytest.raises(HostError, match=r"cannot read .*world\.json"):
        World(Folder(tmp_path))
    assert (tmp_path / "world.json").read_text() == '{"people": 7'


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "room").write_text("A file is in the way")
    with pytest.raises(HostError, match=r"cannot write to .*room"), Folder(tmp_path / "room").held():
        pass


def test_your_thread_is_where_you_were_last_mentioned_in_the_server(world):
    ann, thread = world.add_person("Ann"), Thread(world.new_id(), "Table 1")
    world.add_thread(thread)
    for channel_id, expected in ((thread.id, thread.id), (ann.dm_id, thread.id), (CHANNEL_ID, None)):
        world.write(Message(world.new_id(), channel_id, content="Your table", pinged_ids=[ann.id]))
        assert ann.thread_id == expected
