"""The hand on a phone: its styles, typed moves, second taps and the preferences that shape it."""

import json

import pytest

from bot.runtime.pacer import Pacer
from tests.cogs.room import TURN_SECONDS, controls, hand_in, moves, said


async def movers(room):
    rows = await room.database.rows("SELECT entry FROM journal ORDER BY id")
    return [mover for (entry,) in rows if (mover := json.loads(entry)["mover"])]


@pytest.mark.parametrize(
    ("style", "in_dm", "in_channel"), [(None, True, True), ("picture", True, True), ("light", False, False)]
)
async def test_which_hands_have_a_picture(room, style, in_dm, in_channel):
    ada, bo = room.friends(2)
    if style:
        await ada.slash("preferences", hand=style)
    await room.seat([ada, bo], "dominoes")
    assert bool(ada.hand.attachments) == in_dm
    await ada.press("My hand")
    assert bool(ada.hand.attachments) == in_channel
    assert ("**Yours:**" in ada.hand.content) != in_channel


async def test_a_hand_is_light_while_pictures_are_behind(room, monkeypatch):
    await room.seat(room.friends(2), "dominoes")
    monkeypatch.setattr(Pacer, "drawing_is_behind", True)
    await room.play(1)
    assert not room.mover.hand.attachments
    assert "**Yours:**" in room.mover.hand.content


async def test_while_the_bot_is_behind_a_waiting_hand_changes_only_at_milestones(room, monkeypatch):
    friends = await room.seat(room.friends(3), "dominoes")
    await room.play(3)
    monkeypatch.setattr(Pacer, "drawing_is_behind", True)
    await room.play(1)
    before, moved = {person: person.hand.content for person in friends}, room.mover
    await room.play(1)
    [waiting] = [person for person in friends if person is not moved and not person.has_turn]
    assert waiting.hand.content == before[waiting]
    assert "⏳" not in waiting.hand.content
    assert "Your turn" in room.mover.hand.content


async def test_a_hand_that_is_not_kept_current_names_no_turn(room):
    friends = await room.seat(room.friends(4))
    for person in friends:
        assert ("<t:" in person.hand.content) == person.has_turn
        assert "⏳" not in person.hand.content


async def test_typing_leaves_one_hand_at_the_bottom_and_a_refusal_goes_with_its_turn(room):
    await room.seat(room.friends(4))
    first = room.mover
    assert "🚫" in hand_in(await first.slash("euchre bid", call="banana"))
    assert "You passed" in hand_in(await first.slash("euchre bid", call="pass"))
    private = [each for each in room.channel.history(viewer=first.member) if each.flags.ephemeral]
    assert ["🚫" in each.content for each in private] == [False]


async def test_the_end_of_a_turn_is_told_in_words(room):
    await room.seat(room.friends(4))
    await room.wait(TURN_SECONDS * 0.7)
    assert "nearly up" not in room.mover.hand.content
    await room.wait(TURN_SECONDS * 0.1)
    for message in (room.mover.hand, room.table):
        assert "time is nearly up" in message.content
        assert "<t:" not in message.content


async def test_a_second_tap_does_not_answer_the_next_question(room):
    await room.restart(pause_seconds=30)
    await room.seat(room.friends(4))
    for _ in range(3):
        await room.mover.move("pass")
    dealer = room.mover
    await dealer.tap(dealer.hand, custom_id=moves(dealer.hand)[0].custom_id)
    assert all(":discard" in control.custom_id for control in moves(dealer.hand))
    await dealer.move()
    assert len(await movers(room)) == 4
    await room.wait(19)
    await dealer.move()
    assert len(await movers(room)) == 5


@pytest.mark.parametrize("auto_play", [False, True])
async def test_an_only_legal_tile_plays_itself_for_those_who_prefer_that(room, auto_play):
    ada, bo = room.friends(2)
    await ada.slash("preferences", auto_play=auto_play)
    await room.seat([ada, bo], "dominoes")
    choices = {ada: set(), bo: set()}
    for _ in range(6):
        choices[room.mover].add(len(moves(room.mover.hand)))
        await room.mover.move()
    assert 1 in choices[bo]
    assert (1 in choices[ada], "auto_play" in await movers(room)) == (not auto_play, auto_play)


async def test_preferences_follow_a_person_to_another_server(room):
    ada = room.person("Ada")
    await ada.slash("preferences", deck="four-colour")
    other = room.env.create_guild("Other club")
    channel, member = other.create_text_channel("cards"), other.add_member(ada.user)
    await room.env.settle()
    shown = said(await member.slash(channel, "preferences", hand="light"))
    assert "four-colour in your hand" in shown
    assert "light, with no picture" in shown


async def test_until_there_are_emojis_a_button_has_the_plain_sign(room):
    await room.seat(room.friends(3), "fantan")
    for control in moves(room.mover.hand):
        assert not (control.emoji and control.emoji.id)
        assert any(suit in f"{control.emoji}{control.label}" for suit in "♠♥♦♣")
    assert not any(control.disabled for control in controls(room.mover.hand))
