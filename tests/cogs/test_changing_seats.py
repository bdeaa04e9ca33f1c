"""What was done at a seat stays in the name of whoever did it, and a visitor leaves no clock behind."""

import re

import pytest

from bot.features.tables.records import Ending
from bot.render.poker.heading import headlines
from bot.ui import drawing
from tests.cogs.room import TURN_SECONDS, hand_in, labels, said
from tests.cogs.test_paces import DAY

BUY_IN = "Buy in for 200"


@pytest.fixture
def scenes(room, monkeypatch):
    """The scene of each picture that is drawn."""
    drawn = []
    monkeypatch.setattr(drawing, "_drawn", lambda picture: drawn.append(picture) or (b"picture", "png"))
    return drawn


async def win_by_betting(room, winner):
    while room.mover is not winner:
        await room.mover.slash("stud check")
    await winner.slash("stud bet")
    hand = (await room.stored_table(1)).hands_ended
    while (await room.stored_table(1)).hands_ended == hand:
        await room.mover.slash("stud fold")


async def test_someone_who_wins_leaves_and_buys_in_again_keeps_their_name(room):
    await room.restart(pause_seconds=30)
    ada, bo, _ = await room.seat(room.friends(3), "stud", players=3)
    await win_by_betting(room, bo)
    await bo.slash("table leave")
    question = (await bo.press(BUY_IN)).response.message
    assert "**You won 15.**" in hand_in(await bo.tap(question, "Buy in for 210"))
    await room.wait(121)
    assert "Last hand: Bo won 15" in ada.hand.content


async def test_a_latecomers_pot_is_not_given_to_the_seats_first_leaver(room, scenes):
    await room.restart(pause_seconds=30)
    _, bo, cy = await room.seat(room.friends(3), "stud", players=3)
    late = room.person("Late")
    await bo.slash("table leave")
    await late.press(BUY_IN)
    await room.mover.slash("stud fold")
    await room.wait(121)
    await win_by_betting(room, late)
    await late.slash("table leave")
    for buyer in (late, bo):
        answer = await buyer.press(BUY_IN)
        if buyer is late:
            await late.tap(answer.response.message, "Buy in for 210")
        assert "**Late won 15.**" in room.table.content
        assert "**Late won 15.**" in cy.hand.content
        scene = scenes[-1].subject
        assert headlines(scene, scene.view.last_hand)[0] == "Late wins 15"
        await buyer.slash("table leave")


@pytest.mark.parametrize("game", ["euchre", "dominoes", "fantan", "stud"])
async def test_the_computers_moves_are_not_told_as_those_of_whoever_takes_its_seat(room, game):
    ada, bo = room.friends(2)
    await room.seat([ada], game, players=4)
    computer = "Gus" if game == "euchre" else "Dot"
    deeds = r"(?: played| led| passed| drew| checked| called| bet| raised| folded| \d| [JQKA]\W)"
    await ada.move(next((move for move in ("check", "pass") if move.title() in labels(ada.hand)), None))
    hand = hand_in(await bo.press("Take a seat"))
    assert re.search(computer + deeds, hand)
    assert not re.search(
        "[Yy]ou(?: played| led| passed| had to| got|.won| checked| called| bet| raised)", hand
    )
    assert not re.search("Bo(?: played| led| passed| drew| checked| called| bet| raised)", ada.hand.content)


async def test_a_review_gives_the_computer_the_moves_that_it_made(room):
    ada, bo = room.friends(2)
    await room.seat([ada], "euchre", hands=1, stick_the_dealer=True, level="normal")
    while not (await room.stored_table(1)).view(None).tricks:
        await ada.move("pass" if "Pass" in labels(ada.hand) else None)
    await bo.press("Take a seat")
    await room.play_out()
    page, told = (await bo.press("Review")).response.message, []
    while "Next" in labels(page):
        page = (await bo.tap(page, "Next")).response.message
        told += re.findall(r"(You|Gus) played", page.content)
    assert told[0] == "Gus"
    assert told[-1] == "You"
    assert len(told) == 5


@pytest.mark.parametrize("game", ["euchre", "stud"])
async def test_a_game_is_alone_again_once_its_visitor_has_left(room, game):
    ada, bo = room.friends(2)
    await room.seat([ada], game, players=4)
    await bo.press("Take a seat")
    await bo.slash("table leave")
    await room.wait(13 * DAY)
    assert "no clock" in ada.hand.content
    assert "Time ran out" not in ada.hand.content
    assert "I'm back" not in labels((await bo.press("My hand")).response.message)


async def test_a_visitor_who_comes_back_brings_the_clock_back(room):
    ada, bo = room.friends(2)
    await room.seat([ada])
    await bo.press("Take a seat")
    await bo.slash("table leave")
    await bo.tap(bo.hand, "I'm back")
    await room.wait(TURN_SECONDS + 1)
    assert "ran out of time" in room.table.content


async def test_a_visitor_can_leave_someone_who_has_ten_other_games_waiting(room):
    ada, bo = room.friends(2)
    await room.seat([ada])
    await bo.press("Take a seat")
    for _ in range(10):
        await ada.slash("dominoes start", pace="slow")
    other = room.guild.create_text_channel("other")
    assert "You have left" in said(await bo.slash("table leave", channel=other))
    assert (await room.stored_table(1)).terms.alone


async def test_a_player_who_ran_out_of_time_can_come_back_to_someone_who_has_wandered_off(room):
    ada, bo = room.friends(2)
    await room.seat([ada])
    await bo.press("Take a seat")
    await room.wait(DAY)
    table = await room.stored_table(1)
    [away] = (bo if n else ada for n, seat in enumerate(table.seats) if seat.away)
    await away.tap(away.hand, "I'm back")
    assert (await room.stored_table(1)).pace_rules.takes_live_seat
    await room.wait(15 * DAY)
    assert (await room.stored_table(1)).ending is Ending.EXPIRED
