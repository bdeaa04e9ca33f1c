"""The daily deal."""

import re
from random import Random

import pytest

from bot.features.daily import deals, screens
from bot.features.daily.day import Day
from bot.features.review.judge import Judge
from bot.features.tables import admission
from bot.games.euchre.review.record import HAND_ENDED
from bot.text.phone import fits
from bot.values.screen import Screen
from storage import boards, players, standings
from tests.bench import Inline, NoPool
from tests.cogs.room import labels, moves, said

HOUR, DAY = 3_600, 86_400


@pytest.fixture(autouse=True)
def little_search(request):
    """Only the tests that ask for a search have one."""
    if "short_search" not in request.fixturenames:
        request.getfixturevalue("quick_daily")


@pytest.fixture(autouse=True)
def no_marks(monkeypatch):
    async def none(judge, choices, is_wanted):
        return {}

    monkeypatch.setattr(Judge, "weigh", none)


async def play(person, turns=99):
    """Makes the first move in the alphabet, but passes where it can. Returns all that was offered."""
    seen = []
    while person.has_turn and len(seen) < turns:
        hand = [each for each in (*person.dms, *person.panels) if moves(each)][-1]
        offered = sorted(control.custom_id.split(":")[3] for control in moves(hand))
        seen.append(offered)
        await person.move("pass" if "pass" in offered else offered[-1])
    return seen


async def whole_go(person):
    await person.slash("euchre daily")
    return await play(person)


def now(room):
    return room.env.now().timestamp()


async def past_midnight(room, seconds=60):
    await room.wait(DAY - now(room) % DAY + seconds)


def against_par(text):
    return sum(
        int(you) - int(par) for you, par in re.findall(r"you \*\*(.+)\*\*, par (.+)", text.replace("−", "-"))
    )


@pytest.mark.usefixtures("short_search")
async def test_the_same_choices_meet_the_same_replies_under_load_and_through_a_restart(room, monkeypatch):
    ada, bo = room.friends(2)
    first = await whole_go(ada)
    monkeypatch.setattr(NoPool, "run", Inline().run)
    await bo.slash("euchre daily")
    assert "Hint" not in labels(bo.hand)
    second = await play(bo, 7)
    await room.restart()
    await bo.slash("euchre daily")
    assert first == second + await play(bo)
    assert len(re.findall(r"Hand \d: you", bo.hand.content)) == 5
    assert "1st of 2 so far" in bo.hand.content
    assert not room.posts


@pytest.mark.usefixtures("short_search")
async def test_the_score_is_the_journals_points_against_par_and_is_paid_once(room):
    [ada] = room.friends(1)
    await whole_go(ada)
    sql = """SELECT value -> '$.result.scores' FROM journal, json_each(entry, '$.events')
             WHERE value ->> 'event' = ?"""
    *_, (scores,) = await room.database.rows(sql, HAND_ENDED)
    own, other, *_ = map(int, re.findall(r"\d+", scores))
    ahead = own - other - sum((await room.runtime.activities.get(Day, 1)).par)
    assert against_par(ada.hand.content) == ahead
    again = await ada.slash("euchre daily")
    assert against_par(said(again)) == ahead
    assert not ada.has_turn
    assert await ada.chips() == (1050 if ahead >= 0 else 1025)
    board = (await ada.slash("leaderboard", game="daily")).response.content
    assert "Today" in board
    assert f"**{ahead:+}**".replace("-", "−").replace("+0", "0") in board


@pytest.mark.usefixtures("short_search")
async def test_whoever_plays_as_the_computer_does_makes_par(room):
    [ada] = room.friends(1)
    await ada.slash("euchre daily")
    while (table := await room.stored_table(1)).is_open:
        move = str(
            deals.EUCHRE.choose(table.view(0), Random(f"{table.terms.deals.seed} {table.hands_ended}"))
        )
        await ada.slash("euchre bid", call=move)
    assert "Level with par" in ada.hand.content
    assert ada.hand.content.count("🟨") == 5


async def test_each_day_and_each_server_has_other_deals(room):
    [ada] = room.friends(1)
    other = room.env.create_guild("Other club")
    channel, member = other.create_text_channel("cards"), other.add_member(ada.user)
    await room.env.settle()
    await ada.slash("euchre daily")
    await member.slash(channel, "euchre daily")
    await room.wait(DAY)
    await ada.slash("euchre daily")
    assert len({(await room.stored_table(number)).state.deals for number in (1, 2, 3)}) == 3
    assert "the one that you mean" in (await ada.slash_in_dm("euchre daily")).response.content


async def test_a_go_that_the_day_turns_on_counts_for_its_own_day_and_keeps_the_streak(room):
    ada, boss = room.person("Ada"), room.person("Boss", manage_guild=True)
    await boss.slash("settings daily")
    await whole_go(boss)
    await ada.slash("euchre daily")
    await play(ada, 3)
    await past_midnight(room)
    await play(ada)
    assert "1 Jan" in ada.hand.content
    assert "Nobody is on this board" in (await ada.slash("leaderboard", game="daily")).response.content
    assert sum("yesterday's best" in post.content for post in room.posts) == 1
    await whole_go(ada)
    assert "2 days in a row" in ada.hand.content
    await room.wait(2 * DAY)
    await whole_go(ada)
    assert "1 day in a row" in ada.hand.content


async def test_the_post_is_off_until_set_and_quiet_when_nobody_played(room):
    boss = room.person("Boss", manage_guild=True)
    await whole_go(boss)
    await room.wait(DAY)
    await boss.slash("settings daily")
    assert not room.posts
    await whole_go(boss)
    await room.wait(DAY)
    [post] = room.posts
    assert "Boss" in post.content
    assert "streak: 2 days" in post.content
    await boss.press("Play today's deal")
    assert boss.has_turn
    await room.restart()
    await room.wait(2 * DAY)
    assert [each.id for each in room.posts] == [post.id]


async def test_nothing_brings_a_second_go_or_second_daily_chips(room):
    boss = room.person("Boss", manage_guild=True)
    await room.wait(20 * HOUR)
    await boss.slash("chips daily")
    await boss.slash("euchre daily")
    warned = await boss.slash("table leave")
    assert "no second go" in said(warned)
    await boss.tap(warned.response.message, "Leave the game")
    assert "did not finish" in said(await boss.slash("euchre daily"))
    for zone in ("Tokyo", "Los Angeles", "Kiritimati"):
        await boss.slash("settings timezone", zone=zone)
        assert "did not finish" in said(await boss.slash("euchre daily"))
        assert "had today's chips" in said(await boss.slash("chips daily"))
    await boss.tap((await boss.slash("privacy delete")).response.message, "Delete my data")
    assert "had today's go" in said(await boss.slash("euchre daily"))
    # The day was made to end at Los Angeles's midnight, and no later change shortens it.
    await room.wait(12 * HOUR + 1)
    await boss.slash("euchre daily")
    assert boss.has_turn


async def test_nothing_public_and_nobody_elses_review_tells_of_todays_cards(room):
    ada, bo = room.friends(2)
    await whole_go(ada)
    finished = ada.hand
    await ada.tap(finished, "Share")
    assert "already shared" in said(await ada.tap(finished, "Share"))
    [line] = room.posts
    assert re.fullmatch(
        r"\*\*Daily deal\*\* · 1 Jan · Ada\n[🟩🟨🟥]{5} (\d+ (ahead of|behind)|level with) par", line.content
    )
    assert not line.attachments

    review = (await ada.tap(finished, "Review")).response.message
    assert "Next" in labels(review)
    assert "Share" not in " ".join(labels(review))
    await room.wait(DAY)
    assert "Share" in " ".join(labels((await ada.slash("euchre review")).response.message))
    assert "not finished" in said(await bo.slash("euchre review"))


async def test_a_command_typed_beside_another_table_does_not_take_it_for_the_daily_or_the_other_way(room):
    friends = await room.seat(room.friends(2), players=2, pace="slow", stake=50)
    ada = room.mover
    await ada.slash("euchre daily")
    assert "Which game" in said(await ada.slash("table leave"))
    other = next(each for each in friends if each is not ada)
    await other.slash("table leave")
    await other.slash("euchre daily")
    assert "Which game" in said(await other.slash("table leave"))


async def all_time(person):
    text = (await person.slash("leaderboard", game="daily", period="all")).response.content
    found = re.search(rf"__{person.name}__ \*\*(.+?)\*\*", text)
    return found and int(found[1].replace("−", "-"))


async def give_up(person):
    await person.tap((await person.slash("table leave")).response.message, "Leave the game")


async def test_a_go_that_is_left_still_counts_and_never_for_more_than_playing_the_hand(room):
    ada, bo, cy = room.friends(3)
    turns = len(await whole_go(ada))
    made = [int(each) for each in re.findall(r"you \*\*(.+)\*\*,", ada.hand.content.replace("−", "-"))]
    await bo.slash("euchre daily")
    await play(bo, turns - 1)
    await give_up(bo)
    # The worst of a hand is the others' lone march, for four points.
    assert await all_time(bo) == await all_time(ada) - made[-1] - 4
    assert "open hand counts as −4" in said(await bo.slash("euchre daily"))
    assert await bo.chips() == 1000
    assert "streak **0 days**" in (await bo.slash("stats")).response.content
    assert " of 2 so far" in said(await ada.slash("euchre daily"))
    await cy.slash("euchre daily")
    await give_up(cy)
    assert await all_time(cy) is None, "no move was made"


async def test_no_card_can_be_shared_while_a_go_is_open_and_none_is_open_after_overtime(room):
    ada, bo = room.friends(2)

    async def may_share():
        return "Share" in labels((await ada.slash("euchre review")).response.message)

    await whole_go(ada)
    await bo.slash("euchre daily")
    assert f"closes <t:{int(now(room) // DAY + 1) * DAY + HOUR}:R>" in bo.hand.content
    await play(bo, 1)
    await past_midnight(room)
    assert (bo.has_turn, await may_share()) == (True, False)
    await room.wait(HOUR)
    assert await may_share()
    await play(bo, 1)
    assert "did not finish" in bo.hand.content
    assert "closes" not in bo.hand.content
    assert await all_time(bo) == -4 - (await room.runtime.activities.get(Day, 1)).par[0]


async def go_down(room, seconds):
    with room.env.time_context():
        await room.runtime.stop()
    await room.wait(seconds)
    await room.restart()


async def test_a_go_is_not_closed_by_time_that_the_bot_was_down(room):
    [ada] = room.friends(1)
    await room.wait(20 * HOUR)
    await ada.slash("euchre daily")
    await go_down(room, 10 * HOUR)
    await room.wait(4 * HOUR)
    assert (await room.stored_table(1)).is_open
    await room.wait(2 * HOUR)
    assert not (await room.stored_table(1)).is_open


async def test_the_daily_deal_takes_no_place_among_games_that_wait_and_needs_none(room, monkeypatch):
    monkeypatch.setattr(admission, "MOST_WAITING", 1)
    ada, bo = room.friends(2)
    await ada.slash("euchre daily")
    await room.seat([ada, bo], "dominoes", players=2, pace="slow")
    assert (await room.stored_table(2)).state
    assert "Daily deal" in (await bo.slash("euchre daily")).response.content
    assert "games that wait" in said(await bo.slash("dominoes start", pace="slow"))


@pytest.mark.parametrize(("hours_down", "streak"), [(0.5, "1 day"), (3, "2 days"), (24 * 20 + 2, "2 days")])
async def test_a_day_on_which_the_bot_was_down_ends_no_streak(room, hours_down, streak):
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("settings daily")
    await whole_go(boss)
    await past_midnight(room)
    assert "streak **1 day**" in (await boss.slash("stats")).response.content
    await go_down(room, hours_down * HOUR)
    await past_midnight(room)
    await whole_go(boss)
    assert f"{streak} in a row" in boss.hand.content
    assert f"streak **{streak}**" in (await boss.slash("stats")).response.content
    await past_midnight(room)
    assert f"server's streak: {streak}" in room.posts[-1].content


@pytest.mark.parametrize(("tied", "listed", "more"), [(3, 5, ""), (30, 8, "And 24 more with that score.")])
async def test_the_post_leaves_out_nobody_who_is_tied_for_a_place(room, tied, listed, more):
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("settings daily")
    await whole_go(boss)
    for user, score in enumerate([52, 51, *[50] * tied], 1):
        player = await players.meet(room.database, room.guild.id, user, "W" * 32)
        async with room.database.transaction() as transaction:
            credit = standings.Credit(player.id, boards.DAILY, 0, score, games=1)
            await standings.add(transaction, room.guild.id, [credit], boards.day_key(int(now(room) // DAY)))
    await past_midnight(room)
    [post] = room.posts
    assert re.findall(r"`(\d+)`", post.content) == ["1", "2", *"3" * (listed - 2)]
    assert more in post.content
    assert fits(Screen(post.content, ((screens.play_button(),),)))


async def test_a_go_that_was_given_up_has_no_place_above_one_that_was_finished(room, monkeypatch):
    # Whatever the deals, giving up then has the better score.
    monkeypatch.setattr(deals, "GIVEN_UP", 100)
    boss, ada = room.person("Boss", manage_guild=True), room.person("Ada")
    await boss.slash("settings daily")
    await whole_go(boss)
    await ada.slash("euchre daily")
    await play(ada, 1)
    await give_up(ada)
    board = (await boss.slash("leaderboard", game="daily")).response.content
    assert re.search(r"Boss.*\n-# Did not finish\n`2` Ada", board)
    await past_midnight(room)
    assert re.findall(r"`\d` (\w+)", room.posts[-1].content) == ["Boss"]
