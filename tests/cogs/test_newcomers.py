"""The ways in: help, the lesson, a game at once, and a record that counts it."""

import re

from bot.features.lesson.script import STEPS
from tests.cogs.room import controls, labels, said


async def test_someone_who_tries_every_button_is_told_why_and_ends_in_a_real_game(room):
    [ada] = room.friends(1)
    helped = await ada.tap((await ada.slash("help")).response.message, "Euchre")
    assert labels(helped.response.message)[:3] == ["Play now", "With friends", "Learn"]
    message, wrong = (await ada.tap(helped.response.message, "Learn")).response.message, 0
    for number, step in enumerate(STEPS[:-1], 1):
        for custom_id in sorted(
            (c.custom_id for c in controls(message) if c.label != "Back"),
            key=lambda c: c.endswith(f":{step.wanted}"),
        ):
            assert f"step {number} of" in message.content
            message = (await ada.tap(message, custom_id=custom_id)).response.message
            wrong += "💡" in message.content
            await room.wait(2)
    assert wrong > 30
    await ada.tap(message, "Play a real game")
    assert ada.has_turn
    assert not room.posts


async def test_two_friends_who_finish_a_game_against_computers_have_a_record(room):
    ada, bo = room.friends(2)
    await ada.slash("euchre start", level="easy", hands=1, stick_the_dealer=True)
    await bo.press("Join Team A")
    await ada.press("Start")
    await room.play_out()
    won = int("Ada and Bo win" in room.table.content)
    stats = (await ada.slash("stats")).response.content
    assert f"Euchre: easy, won {won} of 1" in stats
    await ada.press("More")
    assert f"Bo, won {won} of 1" in room.posts[-1].content
    assert not re.search("[Rr]ating", stats)


async def test_a_practice_game_that_is_left_leaves_no_record(room):
    [ada] = await room.seat(room.friends(1))
    await ada.slash("table leave")
    assert "not finished a game" in said(await ada.slash("stats"))


async def test_play_now_goes_back_to_the_game_that_it_dealt(room):
    [ada] = room.friends(1)
    helped = (await ada.tap((await ada.slash("help")).response.message, "Euchre")).response.message
    for _ in range(2):
        await ada.tap(helped, "Play now")
    assert await room.database.value("SELECT count(*) FROM tables") == 1
