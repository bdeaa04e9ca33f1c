"""Games alone, relaxed games and slow ones, and being at several at once."""

import re

import pytest

from bot.features.tables.records import Ending
from tests.cogs.room import TURN_SECONDS, hand_in, labels, moves, pictured, said
from tests.registry import PRESENTATIONS

HOUR, DAY = 3_600, 86_400


def sounds(person):
    return [m.id for m in person.dms if not m.flags.suppress_notifications]


def mentions(room, person):
    return [m for m in room.posts if m.content.startswith(f"<@{person.user.id}>")]


def in_memory(room):
    return [key.id for key in room.runtime.displays._displays if key.kind == "table"]


async def due(room, table=1):
    return (await room.stored_table(table)).turns[0].due


def waiting_for(friends):
    [mover] = (each for each in friends if each.has_turn)
    return mover, next(each for each in friends if each is not mover)


async def test_a_game_alone_waits_for_14_days_through_a_restart(room):
    [ada] = await room.seat(room.friends(1))
    offered = [c.custom_id for c in moves(ada.hand)]
    assert "no clock" in ada.hand.content
    await room.wait(7 * DAY)
    await room.restart()
    assert not in_memory(room)
    await room.wait(7 * DAY - 60)
    assert [c.custom_id for c in moves(ada.hand)] == offered
    assert len(ada.dms) == 1
    await room.wait(61)
    assert "Nobody moved for 14 days" in ada.hand.content


async def test_a_game_alone_does_not_keep_its_player_from_friends(room):
    ada, bo = room.friends(2)
    await room.seat([ada])
    await room.wait(600)
    await room.seat([bo, ada], "dominoes")
    assert (await room.stored_table(2)).state
    assert (await room.stored_table(1)).present_seats


async def test_two_people_with_computers_still_have_a_clock(room):
    await room.seat(room.friends(2))
    await room.wait(TURN_SECONDS + 1)
    assert "ran out of time" in room.table.content


@pytest.mark.parametrize("game", PRESENTATIONS)
async def test_a_game_started_in_the_dm_is_played_there_with_nothing_in_a_channel(room, game):
    [ada] = room.friends(1)
    assert "Use the bot once in a server" in (await ada.slash_in_dm(f"{game} start")).response.content
    await ada.chips()
    await ada.slash_in_dm(f"{game} start", **({"hands": 1} if game in ("euchre", "stud") else {}))
    await room.restart()
    while ada.has_turn:
        await ada.move()
    assert (await room.stored_table(1)).ending is Ending.PLAYED_OUT
    finished = ada.hand
    for _ in range(2):
        await ada.tap(finished, "Play again")
    assert await room.database.value("SELECT count(*) FROM tables") == 2
    assert not room.posts
    assert await ada.chips() == 1000


async def test_a_game_in_the_dm_can_be_left_there(room):
    [ada] = room.friends(1)
    await ada.chips()
    await ada.slash_in_dm("euchre start")
    await ada.tap((await ada.tap(await ada.more(), "Leave")).response.message, "Leave the game")
    assert not (await room.stored_table(1)).is_open


@pytest.mark.parametrize(("pace", "seconds"), [("relaxed", 600), ("slow", DAY)])
async def test_a_turn_sounds_when_it_comes_and_once_more_before_it_runs_out(room, pace, seconds):
    friends = await room.seat(room.friends(2), players=2, pace=pace, stick_the_dealer=True)
    first, second = waiting_for(friends)
    old = sounds(second)
    await first.move("pass")
    [arrival] = sounds(second)
    assert [arrival] != old
    assert f"{first.name} passed" in second.hand.content
    assert second.name in first.hand.content.splitlines()[-1]
    await room.restart()
    await room.wait(0.7 * seconds)
    assert sounds(second) == [arrival]
    await room.wait(0.1 * seconds)
    [warning] = sounds(second)
    assert warning != arrival
    assert "nearly up" in second.hand.content
    assert len(second.dms) == 1
    assert not in_memory(room)
    await room.wait(0.2 * seconds + 1)
    assert f"{second.name} ran out of time" in room.table.content


async def test_with_dms_closed_a_slow_turn_is_one_mention(room):
    friends = room.friends(2)
    for friend in friends:
        friend.close_dms()
    await room.seat(friends, players=2, pace="slow", stick_the_dealer=True)
    room.lapse_tokens()
    [mover] = (each for each in friends if mentions(room, each))
    [call] = mentions(room, mover)
    other = next(each for each in friends if each is not mover)
    await room.restart()
    await other.slash("table show")
    assert [m.id for m in mentions(room, mover)] == [call.id]
    await mover.tap(call, "Open my hand")
    await mover.move("pass")
    assert (len(mentions(room, mover)), len(mentions(room, other))) == (0, 1)


async def test_a_hand_that_is_open_in_the_channel_stays_there_and_is_mentioned(room):
    first, second = waiting_for(await room.seat(room.friends(2), players=2, pace="relaxed"))
    await second.press("My hand")
    await first.move("pass")
    assert moves(second.panels[-1])
    assert len(mentions(room, second)) == 1


async def test_a_slow_game_posts_nothing_more_in_its_channel_however_old_it_grows(room):
    await room.seat(room.friends(4), pace="slow")
    table = room.table.id
    for _ in range(5):
        await room.wait(2 * HOUR)
        await room.mover.move("pass")
    assert [post.id for post in room.posts] == [table]


async def test_downtime_adds_only_its_own_length(room):
    await room.seat(room.friends(2), "dominoes", pace="slow")
    deadline = await due(room)
    await room.wait(12 * HOUR + 1)
    await room.runtime.tasks.stop()
    await room.wait(20 * HOUR)
    await room.env.restart_bot(room.new_bot(room.database))
    await room.wait(30)
    assert await due(room) == pytest.approx(deadline + 20 * HOUR, abs=30)
    await room.wait(12 * HOUR - 120)
    assert "ran out of time" not in room.table.content
    await room.wait(150)
    assert "ran out of time" in room.table.content


async def test_a_slow_lobby_stays_for_three_days_and_suggests_a_short_game(room):
    [ada] = room.friends(1)
    await ada.slash("euchre start", pace="slow")
    await ada.press("Play 4 hands")
    assert "At most 4 hands" in room.showing("Join").content
    await room.wait(3 * DAY - 60)
    assert not in_memory(room)
    assert room.showing("Join")
    await room.wait(61)
    assert not room.showing("Join")


async def test_stakes_and_ratings_move_at_a_slow_table(room):
    ada, bo = await room.seat(room.friends(2), "dominoes", pace="slow", stake=50)
    await room.play_out()
    assert sorted([await ada.chips(), await bo.chips()]) == [950, 1050]
    assert "rating" in pictured(room.table)


async def test_an_eleventh_table_is_refused_and_a_live_one_is_not(room):
    [ada] = room.friends(1)
    for _ in range(10):
        await ada.slash("dominoes start", pace="slow")
    assert "10 games that wait" in said(await ada.slash("euchre start", pace="relaxed"))
    assert "10 games that wait" in (await ada.slash_in_dm("euchre start")).response.content
    await ada.slash("euchre start")
    assert "10 games that wait" in said(await ada.press("Start"))
    assert "live table" in said(await ada.slash("stud start"))
    assert await room.database.value("SELECT count(*) FROM tables") == 11
    assert len(labels((await ada.slash("table list")).response.message)) == 11


async def two_slow_games(room):
    """Both wait for the same person to bid."""
    friends = room.friends(2)
    for _ in range(2):
        await room.seat(friends, players=2, pace="slow", stick_the_dealer=True)
    ada, bo = friends
    while bo.has_turn:
        await bo.move("pass")
    return ada, bo


async def versions(room):
    return [(await room.stored_table(number)).version for number in (1, 2)]


async def test_a_move_that_fits_two_tables_asks_which(room):
    ada, _ = await two_slow_games(room)
    before = await versions(room)
    question = await ada.slash("euchre bid", call="pass")
    assert "Which game" in said(question)
    assert await versions(room) == before
    assert "You passed" in hand_in(await ada.tap(question.response.message, "1 · Pass"))
    assert await versions(room) == [before[0], before[1] + 1]


@pytest.mark.parametrize("where", ["the DM", "the same channel", "the other game's channel"])
async def test_a_move_that_fits_only_another_game_is_not_made_there_unasked(room, where):
    """The hand on screen is that of game 2, where it is not Ada's turn."""
    ada, bo = friends = room.friends(2)
    first = room.channel
    await room.seat(friends, players=2, pace="slow", stick_the_dealer=True)
    if where == "the other game's channel":
        room.channel = room.guild.create_text_channel("other")
    await room.seat(friends, players=2, pace="slow", stick_the_dealer=True)
    while bo.has_turn:
        await bo.move("pass")
    [hand] = (each for each in ada.dms if moves(each) and moves(each)[0].custom_id.startswith("move:2:"))
    await ada.tap(hand, "Pass")
    room.channel, before = first, await versions(room)
    slash = ada.slash_in_dm if where == "the DM" else ada.slash
    question = (await slash("euchre bid", call="pass")).response
    assert "has not been made" in question.content
    assert await versions(room) == before
    await ada.tap(question.message, "1 · Pass")
    assert await versions(room) == [before[0] + 1, before[1]]


async def test_each_hand_is_headed_with_its_opponents(room):
    ada, bo, cy, di = friends = room.friends(4)
    await room.seat([ada, bo], "dominoes", pace="slow")
    await room.seat([ada, cy], "dominoes", pace="slow")
    await room.seat(friends, pace="slow")
    headings = [message.content.splitlines()[0].rpartition("** ")[2] for message in ada.dms]
    assert sorted(headings) == [
        "against Bo and Di · table 3",
        "against Bo · table 1",
        "against Cy · table 2",
    ]
    assert di.hand.content.splitlines()[0].endswith("against Ada and Cy · table 3")


async def test_two_games_against_one_person_are_told_apart_in_hands_and_in_the_question(room):
    ada, _ = await two_slow_games(room)
    headings = {message.content.splitlines()[0].removeprefix("-# ") for message in ada.dms}
    assert len(headings) == 2
    question = (await ada.slash("euchre bid", call="pass")).response.content
    assert all(heading in question for heading in headings)


@pytest.mark.parametrize("newest", ["live", "slow"])
async def test_a_live_table_takes_a_typed_move_unasked_only_while_its_hand_is_the_newest(room, newest):
    ada, bo = friends = room.friends(2)
    slow_channel = room.channel
    await room.seat(friends, players=2, pace="slow", stick_the_dealer=True)
    room.channel = room.guild.create_text_channel("live")
    await room.seat(friends, players=2, stick_the_dealer=True)
    while bo.has_turn:
        await bo.move("pass")
    await ada.slash("table hand", channel=slow_channel if newest == "slow" else room.channel)
    before = await versions(room)
    answer = await ada.slash("euchre bid", call="pass")
    assert ("Which game" in said(answer)) == (newest == "slow")
    assert await versions(room) == [before[0], before[1] + (newest == "live")]


async def test_a_slow_game_that_is_set_aside_tells_each_player_once(room, errors):
    friends = await room.seat(room.friends(2), "dominoes", pace="slow", stake=100)
    before = [set(sounds(each)) for each in friends]
    await room.runtime.activities.quarantine((await room.stored_table(1)).key)
    await room.wait(5)
    await room.restart()
    errors.clear()
    for person, heard in zip(friends, before, strict=True):
        [told] = (m for m in person.dms if m.id in set(sounds(person)) - heard)
        assert "could not be loaded" in told.content
        assert await person.chips() == 1000


async def test_a_move_out_of_turn_at_a_live_table_does_not_land_on_another(room):
    ada, bo = room.friends(2)
    await room.seat([ada], stick_the_dealer=True)
    await room.wait(600)
    await room.seat([ada, bo], players=2)
    if not bo.has_turn:
        await ada.move("pass")
    before = await versions(room)
    assert "Which game" in said(await ada.slash("euchre bid", call="pass"))
    assert await versions(room) == before


async def test_a_command_means_the_table_in_its_channel(room):
    [ada], other = room.friends(1), room.guild.create_text_channel("other")
    await ada.slash("dominoes start", pace="slow")
    await ada.slash("dominoes start", channel=other, pace="slow")
    await ada.slash("table leave")
    assert [(await room.stored_table(number)).is_open for number in (1, 2)] == [False, True]


async def test_leaving_asks_which_table(room):
    ada, _ = await two_slow_games(room)
    question = await ada.slash("table leave")
    await ada.tap(question.response.message, "1 · Leave")
    assert [len((await room.stored_table(number)).present_seats) for number in (1, 2)] == [2, 1]


async def test_the_list_puts_games_that_wait_for_you_first_and_leads_to_each(room):
    ada, _ = await two_slow_games(room)
    await ada.move("pass")
    await ada.slash("stud start")
    listed = await ada.slash("table list")
    states = re.findall(r"-# (🟢 Your turn|In the lobby|Waiting for Bo)", said(listed))
    assert states == ["🟢 Your turn", "In the lobby", "Waiting for Bo"]
    assert "Your turn" in hand_in(await ada.tap(listed.response.message, "1 · Hand"))
    assert "Join" in labels((await ada.tap(listed.response.message, "2 · Lobby")).response.message)


async def test_a_slow_hand_also_tells_what_came_before_a_move_that_was_made_for_its_reader(room):
    friends = await room.seat(room.friends(2), players=2, pace="slow", stick_the_dealer=True)
    first, second = waiting_for(friends)
    await first.move("pass")
    await second.move("pass")
    await room.wait(DAY + 1)
    assert "turned down" in first.hand.content
    assert re.search(f"You and {second.name} passed|{second.name} passed", first.hand.content)
