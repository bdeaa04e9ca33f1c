"""Weekly nights through the real cog."""

from datetime import timedelta

import pytest
from discord.utils import snowflake_time

from tests.cogs.room import labels, said

MINUTE, HOUR = 60, 3600


@pytest.fixture
def boss(room):
    return room.person("Boss", manage_guild=True)


async def schedule(room, boss, hours, **options):
    """For so many hours after the room was made."""
    when = snowflake_time(room.channel.id) + timedelta(hours=hours)
    return await boss.slash("club schedule", day=f"{when:%A}".lower(), time=f"{when:%H:%M}", **options)


async def sign_up(room, count):
    people = room.friends(count)
    for person in people:
        await person.press("Join")
    return people


def calls(room):
    return [
        r
        for r in room.requests("POST", f"/{room.channel.id}/messages")
        if r.json["allowed_mentions"].get("users")
    ]


async def test_a_night_posts_a_day_ahead_reminds_once_and_starts_with_two(room, boss):
    assert "appears <t:" in said(await schedule(room, boss, 25, rounds=1, hands=1))
    await room.wait(HOUR - 5)
    assert not room.posts
    await room.wait(6)
    assert labels(room.showing("Join")) == ["Join", "Leave", "More"]
    people = await sign_up(room, 2)
    await room.wait(24 * HOUR - 9 * MINUTE)
    await room.restart()
    [call] = calls(room)
    assert sorted(map(int, call.json["allowed_mentions"]["users"])) == [each.user.id for each in people]
    assert len(room.posts) == 1
    assert not any(person.has_turn for person in people)
    await room.wait(9 * MINUTE)
    while any(person.has_turn for person in people):
        await room.mover.move()
    board = (await boss.slash("leaderboard", game="club", period="season")).response.content
    assert "Ada" in board
    assert "Bo " in board


async def test_with_one_person_it_is_called_off_without_a_sound(room, boss):
    await schedule(room, boss, 0.1)
    await sign_up(room, 1)
    await room.wait(7 * MINUTE)
    [post] = room.posts
    assert "fewer than two" in post.content
    assert not calls(room)


@pytest.mark.parametrize(("late", "words"), [(28, "round 1 of 4"), (32, "was skipped: I was offline")])
async def test_a_start_is_skipped_after_half_an_hour_of_downtime(room, boss, late, words):
    await schedule(room, boss, 1)
    await sign_up(room, 2)
    await room.runtime.stop()
    await room.wait(HOUR + late * MINUTE)
    await room.restart()
    await room.wait(11)
    assert words in room.posts[0].content


async def test_sign_ups_stand_side_by_side_and_one_night_plays_at_a_time(room, boss):
    await schedule(room, boss, 1)
    ada, *_ = await sign_up(room, 2)
    await ada.slash("club open")
    await ada.tap((await ada.slash("club end")).response.message, "End the night")
    await boss.slash("club start")
    assert "round 1 of 4" in room.posts[0].content
    await ada.slash("club open")
    assert "One night plays at a time" in said(await ada.press("Start"))
    assert "No round has been scored" in said(await ada.slash("club standings"))


async def test_standings_are_of_the_night_that_was_played_last_whenever_it_opened(room, boss):
    await schedule(room, boss, 1, rounds=1, hands=1)
    ada, *_ = weekly = await sign_up(room, 2)
    await ada.slash("club open", rounds=1, hands=1)
    by_hand = [ada, *map(room.person, ("Xi", "Yan", "Zoe"))]
    for person in by_hand[1:]:
        await person.tap(room.posts[-1], label="Join")
    for people in (by_hand, weekly):
        await boss.slash("club start")
        while any(person.has_turn for person in people):
            await room.mover.move()
    await ada.slash("club open")
    await ada.tap((await ada.slash("club end")).response.message, "End the night")
    standings = said(await ada.slash("club standings"))
    assert "Bo" in standings
    assert "Zoe" not in standings


async def test_schedules_are_limited_and_can_be_taken_off(room, boss):
    assert "Manage Server" in said(await room.person("Ada").slash("club schedule", day="monday", time="7pm"))
    assert "cannot read that time" in said(await boss.slash("club schedule", day="monday", time="teatime"))
    assert "no weekly night" in said(await boss.slash("club unschedule"))
    for hours in (1, 30, 50, 70, 90):
        await schedule(room, boss, hours)
    assert "5 weekly nights" in said(await schedule(room, boss, 100))
    menu = (await boss.slash("club unschedule")).response.message
    await boss.tap(menu, custom_id="unschedule:1")
    assert "has closed" in room.posts[0].content
    assert not room.showing("Join")
    await boss.slash("club schedule", day="monday", time="3:33 am")
    assert "already a night" in said(await boss.slash("club schedule", day="monday", time="03.33"))


async def test_standings_tell_of_a_scheduled_night_and_not_of_a_deleted_channel(room, boss):
    await schedule(room, boss, 72)
    told = said(await boss.slash("club standings"))
    assert "The next club night is <t:" in told
    assert f"<#{room.channel.id}>" in told
    chat = room.guild.create_text_channel("chat")
    await room.env.bot.get_channel(room.channel.id).delete()
    await room.env.settle()
    assert "its channel is gone" in said(await boss.slash("club standings", channel=chat))


async def test_ending_names_the_weekly_night_that_it_would_call_off(room, boss):
    await schedule(room, boss, 5)
    await sign_up(room, 2)
    question = (await boss.slash("club end")).response.message
    assert ":F> · 2 signed up" in question.content
    await boss.tap(question, "Keep it")
    assert room.showing("Join")
