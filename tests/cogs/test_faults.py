"""What Discord, people and the disk do to a table's messages."""

import sqlite3

import pytest

from bot.ui import drawing
from tests.cogs.room import TURN_SECONDS, labels, links, moves, said


async def chat(room, count):
    for _ in range(count):
        await room.people[0].member.send(room.channel, "ha")


def expire_tokens(room):
    for interaction in room.env.backend.interactions.values():
        room.env.inject_error("*", f"/webhooks/*/{interaction.token}*", status=401, code=50027, times=None)


async def test_with_dms_closed_the_hand_opens_in_the_channel_and_says_so_once(room):
    await room.turn_moments(on=False)
    friends = room.friends(4)
    for person in friends:
        person.close_dms()
    await room.seat(friends, hands=1, stick_the_dealer=True)
    await room.play_out()
    for person in friends:
        private = room.channel.history(viewer=person.member)
        assert sum("I cannot DM you" in message.content for message in private) == 1
        assert len(room.requests("POST", f"/{person.user.dm_channel.id}/messages")) == 1
        assert "🏆" in person.hand.content
    assert len(room.posts) == 1


async def test_with_dms_closed_and_a_lapsed_panel_the_player_is_called_at_once(room):
    friends = room.friends(4)
    for person in friends:
        person.close_dms()
    await room.seat(friends)
    mover = room.mover
    expire_tokens(room)
    await mover.move("pass")
    following = friends[(friends.index(mover) + 1) % 4]
    assert following.member.mention in room.showing("Open my hand").content
    await following.press("Open my hand")
    assert following.has_turn


async def test_only_the_surface_last_used_is_kept_up_to_date(room):
    ada, *_ = await room.seat(room.friends(4))
    await ada.press("My hand")
    await ada.press("My hand")
    [dm], [panel] = ada.dms, ada.panels
    assert "now in the channel" in dm.content
    await room.play(1)
    assert ada.panels[0].content != panel.content

    await ada.tap(dm, "Show it here")
    assert not ada.panels
    assert ada.dms[0].attachments


async def test_a_panel_stays_up_to_date_after_a_restart(room):
    friends = await room.seat(room.friends(4))
    following = friends[(friends.index(room.mover) + 1) % 4]
    await following.press("My hand")
    await room.restart()
    await room.mover.move("pass")
    assert moves(following.panels[0])


async def test_when_tokens_lapse_hands_go_back_to_dms(room):
    friends = await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    following = friends[(friends.index(room.mover) + 1) % 4]
    await following.press("My hand")
    expire_tokens(room)
    await room.mover.move("pass")
    assert moves(following.dms[0])
    await room.play(3)
    expire_tokens(room)
    await room.play_out()
    assert all("🏆" in person.dms[0].content for person in friends)


async def test_a_buried_table_moves_down_and_the_panel_and_links_follow(room):
    ada, bo, *_ = await room.seat(room.friends(4))
    await ada.press("My hand")
    old = room.table
    await chat(room, 11)
    await room.play(1)
    assert room.table.id == old.id
    await chat(room, 1)
    await room.play(1)
    [table], [panel] = room.posts, ada.panels
    assert old.id < table.id < panel.id
    [link] = links(await bo.more())
    assert link.endswith(f"/{table.id}")


async def test_table_show_brings_it_down_for_anyone(room):
    await room.seat(room.friends(1))
    old = room.table
    await room.person("Onlooker").slash("table show")
    [table] = room.posts
    assert table.id > old.id
    await room.play(1)
    assert room.table.id == table.id
    assert room.table.content != table.content


async def test_a_deleted_table_and_a_deleted_hand_come_back(room):
    await room.seat(room.friends(2), players=2)
    ada = room.mover
    await room.person("Moderator", manage_messages=True).member.delete(room.table)
    assert room.showing("My hand")
    room.env.backend.delete_message(ada.hand.channel.id, ada.hand.id)
    await room.wait(TURN_SECONDS + 1)
    assert "Time ran out" in ada.hand.content


@pytest.mark.parametrize("code", [30046, 50083], ids=["too many edits", "archived thread"])
async def test_a_message_that_can_no_longer_be_edited_is_posted_anew(room, code):
    await room.seat(room.friends(4))
    old = room.table
    room.lapse_tokens()
    room.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=400, code=code, times=None)
    await room.play(1)
    [table] = room.posts
    assert table.id != old.id


@pytest.mark.parametrize(
    ("status", "code", "cause"), [(404, 10003, "has been deleted"), (403, 50013, "Attach Files")]
)
async def test_play_outlasts_its_channel_and_can_move_to_another(room, status, code, cause):
    ada, *_ = await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    elsewhere = room.guild.create_text_channel("elsewhere")
    assert "Use this command there" in said(await ada.slash("table show", channel=elsewhere))
    old = room.table
    room.lapse_tokens()
    room.env.inject_error("*", f"/channels/{room.channel.id}/*", status=status, code=code, times=None)
    await room.play(4)
    assert cause in ada.hand.content
    assert len(room.requests("PATCH", f"/channels/{room.channel.id}/messages/{old.id}")) == 1

    room.channel = elsewhere
    await ada.slash("table show")
    assert cause not in ada.hand.content
    await room.play_out()
    assert "🏆" in room.table.content


async def test_an_outage_is_waited_out(room):
    await room.seat(room.friends(4))
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/*", status=503, times=2)
    await room.play(1)
    assert f"**{room.mover.name}** to" in room.table.content


async def test_play_goes_on_in_words_when_a_picture_fails(room, errors, monkeypatch):
    [ada] = await room.seat(room.friends(1), hands=1, stick_the_dealer=True)
    monkeypatch.setattr(drawing, "_drawn", lambda picture: 1 / 0)
    await ada.press("My hand")
    [panel] = ada.panels
    assert not panel.attachments
    assert " of " in panel.content, "the cards are named"
    await room.play_out()
    assert all("could not be drawn" in error for error in errors)
    errors.clear()


@pytest.mark.parametrize(
    "damage",
    [
        "'{'",
        "json_set(snapshot, '$.state.rules.variant', 'gone')",
        "json_set(snapshot, '$.seats', 3)",
        "json_set(snapshot, '$.turns[0].seat', 9)",
    ],
)
async def test_a_table_that_will_not_load_is_set_aside_and_the_others_go_on(room, errors, damage):
    ada, bo = room.friends(2)
    await room.seat([ada])
    await room.seat([bo], hands=1, stick_the_dealer=True)
    async with room.database.transaction() as transaction:
        await transaction.run(f"UPDATE activities SET snapshot = {damage} WHERE kind = 'table' AND id = 1")
    await room.restart()

    assert errors.pop().startswith("Table 1 will not load")
    assert "could not be loaded" in room.posts[0].content
    assert "could not be loaded" in ada.dms[0].content
    assert not labels(ada.dms[0])
    await room.play_out()
    await ada.slash("euchre start")
    assert room.showing("Join")


async def test_a_full_disk_refuses_moves_and_loses_nothing(room, errors, monkeypatch):
    # simcord sits out in real time any sleep that is shorter than its time to settle.
    monkeypatch.setattr("bot.runtime.outages.PING_SECONDS", 16)
    await room.seat(room.friends(4))
    mover = room.mover

    async def full(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    writer = room.database._writer
    fetch = writer.execute_fetchall
    with monkeypatch.context() as patch:
        patch.setattr(
            writer, "execute_fetchall", lambda sql, *a: (full if sql == "COMMIT" else fetch)(sql, *a)
        )
        assert "Nothing is lost" in said(await mover.move("pass"))
        await room.wait(30)
    assert errors
    assert all("the disk is full" in error for error in errors)
    errors.clear()
    assert room.mover is mover
    # The turn begins again once the disk takes a write.
    await room.wait(TURN_SECONDS - 5)
    assert room.mover is mover
    await room.wait(10)
    assert f"{mover.name} ran out of time" in room.table.content


async def test_dms_that_were_opened_too_fast_are_not_taken_for_closed(room):
    room.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=2)
    [ada] = await room.seat(room.friends(1))
    await room.wait(2)
    assert ada.dms
    assert not ada.panels


async def test_a_hand_that_discord_never_takes_is_waited_for_but_not_for_ever(room, monkeypatch):
    monkeypatch.setattr("bot.runtime.messages.updater.FIRST_RETRY_SECONDS", 30)
    room.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=None)
    await room.seat(room.friends(4))
    await room.wait(3 * TURN_SECONDS)
    assert "ran out of time" not in room.table.content
    await room.wait(2.5 * TURN_SECONDS)
    assert "ran out of time" in room.table.content


@pytest.mark.parametrize("code", [50278, 20009], ids=["no shared server", "content blocked"])
async def test_any_refused_dm_puts_the_hand_in_the_channel_and_is_not_tried_again(room, code):
    room.env.inject_error("POST", "/users/@me/channels", status=400, code=code, times=None)
    [ada] = await room.seat(room.friends(1))
    await room.play(2)
    assert ada.panels
    assert len(room.requests("POST", "/users/@me/channels")) == 1


async def test_a_refused_edit_of_the_unused_dm_is_not_repeated(room):
    [ada] = await room.seat(room.friends(1))
    dm = ada.hand
    room.env.inject_error("PATCH", f"/channels/{dm.channel.id}/*", status=403, code=50007, times=None)
    before = len(room.requests("PATCH", f"/{dm.id}"))
    await ada.press("My hand")
    await room.play(3)
    assert len(room.requests("PATCH", f"/{dm.id}")) == before + 1


async def test_a_table_that_keeps_being_deleted_is_not_posted_over_and_over(room):
    [ada] = await room.seat(room.friends(1))
    moderator = room.person("Moderator", manage_messages=True)
    for _ in range(2):
        await moderator.member.delete(room.table)
    await room.wait(10)
    assert not room.posts
    await ada.move()
    assert room.showing("My hand")


async def test_an_old_result_that_will_not_load_is_left_as_it_is(room):
    [ada] = await room.seat(room.friends(1), hands=1, stick_the_dealer=True)
    await room.play_out()
    async with room.database.transaction() as transaction:
        await transaction.run("UPDATE activities SET snapshot = 'torn' WHERE kind = 'table'")
    await room.restart()
    assert "no longer open it" in said(await ada.press("Play again"))
    assert ["🏆" in post.content for post in room.posts] == [True]


async def test_an_old_table_that_could_not_be_deleted_goes_after_a_restart(room):
    [ada] = await room.seat(room.friends(1))
    room.env.inject_error("DELETE", "/channels/*", status=503, times=None)
    # Nothing may try again before the restart.
    await room.runtime.tasks.stop()
    await ada.slash("table show")
    assert len(room.posts) == 2
    room.env.backend.faults.clear()
    await room.restart()
    assert len(room.posts) == 1


async def test_a_command_whose_answer_is_lost_says_so_and_is_not_left_thinking(room):
    ada, bo = room.friends(2)
    room.env.inject_error("POST", "/interactions/*", status=503)
    assert "went through" in said(await ada.slash("chips give", member=bo.member, amount="5"))
    assert await bo.chips() == 1005
