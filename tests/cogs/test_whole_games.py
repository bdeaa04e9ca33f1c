"""Games from the lobby to the final score, through the real cogs."""

import io

import pytest
from PIL import Image

from tests.cogs.room import hand_in, labels, moves, pictured, said


async def test_four_friends_play_to_the_target_in_one_message_each(room):
    await room.turn_moments(on=False)
    friends = await room.seat(room.friends(4), target=3)
    await room.play_out()

    assert len(room.posts) == 1
    assert labels(room.table) == ["Play again", "Review"]
    winners = "Ada and Cy" if "Ada and Cy win!" in room.table.content else "Bo and Di"
    assert f"🏆 **{winners} win!**" in room.table.content
    for person in friends:
        [hand] = person.dms
        assert not moves(hand)
        assert ("🏆 **You and" in hand.content) == (person.name in winners)


@pytest.mark.drawn
async def test_one_person_plays_with_computers_and_sees_pictures(room):
    [ada] = await room.seat(room.friends(1), hands=1, stick_the_dealer=True)
    assert "practice" in room.table.content
    for message in (room.table, ada.hand):
        [picture] = message.attachments
        assert picture.description
        assert Image.open(io.BytesIO(await picture.read())).width >= 700
    await room.play_out()
    assert "🏆" in room.table.content


async def test_a_hand_is_played_by_slash_command_in_the_channel_and_in_dms(room):
    await room.turn_moments(on=False)
    await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    used = set()
    while room.showing("My hand"):
        person = room.mover
        calls = await person.suggestions("euchre bid", "call")
        cards = await person.suggestions("euchre play", "card")
        assert {choice["value"] for choice in calls + cards} == {
            control.custom_id.split(":")[3] for control in moves(person.hand)
        }
        command, option = ("euchre bid", "call") if calls else ("euchre play", "card")
        slash = room.rng.choice([person.slash, person.slash_in_dm])
        assert "🚫" not in hand_in(await slash(command, **{option: (calls or cards)[-1]["value"]}))
        used.add((command, slash.__name__))
    assert {command for command, _ in used} == {"euchre bid", "euchre play"}
    assert {place for _, place in used} == {"slash", "slash_in_dm"}


async def test_a_game_goes_on_through_restarts_in_the_same_messages(room):
    await room.turn_moments(on=False)
    friends = await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    message_ids = [room.table.id, *(person.hand.id for person in friends)]
    for _ in range(4):
        await room.play(2)
        mover, offered = room.mover, [c.custom_id for c in moves(room.mover.hand)]
        await room.restart()
        assert [c.custom_id for c in moves(mover.hand)] == offered
    await room.play_out()
    assert [room.table.id, *(person.hand.id for person in friends)] == message_ids
    assert len(room.posts) == 1


async def test_commands_are_synced_only_when_they_change(room):
    await room.restart()
    assert len(room.requests("PUT", "/commands")) == 1


async def test_a_result_is_held_before_the_next_deal(room):
    await room.restart(pause_seconds=30)
    friends = await room.seat(room.friends(4), stick_the_dealer=True)
    while "The next hand is coming up" not in room.table.content:
        # In short steps, since the hand may end by itself during one.
        await room.wait(8)
        if any(person.has_turn for person in friends) and "coming up" not in room.table.content:
            await room.play(1)
    assert not any(person.has_turn for person in friends)
    assert "about to be dealt" in said(await friends[0].slash("euchre bid", call="pass"))
    await room.wait(110)
    assert not any(person.has_turn for person in friends)
    await room.wait(11)
    assert "Your turn" in room.mover.hand.content


async def test_play_again_keeps_the_rules_and_seats_and_waits_for_each_person(room):
    await room.turn_moments(on=False)
    ada, bo, cy, di = await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    await room.play_out()
    ended = room.table

    await di.tap(ended, "Play again")
    lobby = room.showing("Join")
    assert "Team A: Ada (not back yet), Cy (not back yet)" in pictured(lobby)
    assert "Team B: Bo (not back yet), Di (host)" in pictured(lobby)
    assert "stick the dealer" in lobby.content.lower()

    await cy.tap(ended, "Play again")
    await bo.press("Join")
    assert "Team A: Ada (not back yet), Cy." in pictured(room.showing("Join"))
    await ada.press("Join")
    assert room.showing("My hand").id == lobby.id
    assert len(room.posts) == 2


async def test_two_tables_share_a_channel_where_no_thread_can_be_made(room):
    room.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    ada, bo = room.friends(2)
    await room.seat([ada], hands=1, stick_the_dealer=True)
    await room.seat([bo], hands=1, stick_the_dealer=True)
    await room.play_out()
    assert [labels(post) for post in room.posts] == [["Play again", "Review"]] * 2


async def test_a_table_works_in_a_thread(room):
    ada = room.person("Ada")
    parent = room.env.bot.get_channel(room.channel.id)
    await parent.create_thread(name="cards", message=await parent.send("Tonight"))
    await room.env.settle()
    [room.channel] = room.channel.threads
    await room.seat([ada], hands=1, stick_the_dealer=True)
    await room.play_out()
    assert "🏆" in room.table.content
