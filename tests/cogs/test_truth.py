"""What a table says of leaving, running out of time and ending is what then happens."""

import pytest

from bot.features.tables.records import Ending
from bot.runtime.pool import Pool
from tests.bench import NoPool
from tests.cogs.room import TURN_SECONDS, labels, pictured, said


def mentions(room, person):
    return [m.content for m in (*room.posts, *person.dms) if m.content.startswith(f"<@{person.user.id}>")]


async def let_time_out(room, person, turns):
    """Everyone else plays on."""
    while turns:
        if person.has_turn:
            await room.wait(TURN_SECONDS + 1)
            turns -= 1
        else:
            await room.mover.move()


async def win_a_pot_and_leave(room, others):
    winner = room.mover
    await winner.slash("stud bet")
    for _ in range(others):
        await room.mover.slash("stud fold")
    await winner.slash("table leave")
    return winner


async def test_the_result_follows_the_person_who_left_and_not_the_seat(room):
    await room.restart(pause_seconds=30)
    await room.seat(room.friends(4), "stud", players=4, hands=3)
    ann, eve = await win_a_pot_and_leave(room, 3), room.person("Eve")
    await eve.press("Buy in for 200")
    assert f"{ann.name} " in room.table.content
    assert "Seat " not in room.table.content
    await room.wait(121)
    while room.showing("My hand"):
        if (await room.stored_table(1)).is_holding:
            await room.wait(121)
        await (eve if eve.has_turn else room.mover).slash("stud fold")

    nets = {person.name: await person.chips() - 1000 for person in room.people}
    assert nets[ann.name] == 15 == max(nets.values())
    assert nets["Eve"] < 0
    result = next(line for line in room.table.content.splitlines() if line.startswith("🏆"))
    assert {name for name in nets if name in result} == {name for name in nets if nets[name] == 15}
    assert "You cashed out, and someone else has bought the seat" in ann.hand.content
    assert "🏆 **You" in ann.hand.content


async def test_someone_who_is_all_in_is_told_that_their_hand_stays_in(room):
    await room.seat(room.friends(2), "stud", betting="no-limit")
    leaver = room.mover
    await leaver.slash("stud bet", amount="all")
    await room.mover.slash("stud call")
    warning = said(await leaver.press("Leave"))
    assert "stays in to the showdown" in warning
    assert "fold" not in warning
    assert "stays in to the showdown" in said(await leaver.slash("table leave"))


async def test_someone_who_could_still_bet_is_told_what_they_fold_and_take(room):
    ada, *_ = await room.seat(room.friends(3), "stud")
    assert "You fold this hand, and take 195 chips back" in said(await ada.press("Leave"))


@pytest.mark.parametrize("way", ["time", "table end"])
async def test_the_last_side_wins_however_it_goes(room, way):
    ada, bo = await room.seat(room.friends(2), "euchre", players=2, stake=50)
    await bo.slash("table leave")
    if way == "time":
        await let_time_out(room, ada, 1)
        assert "Miss another turn and the game ends, and you win it" in ada.hand.content
        await let_time_out(room, ada, 1)
    else:
        assert "you win" in said(await ada.slash("table end"))
    assert "Ada wins!" in room.table.content
    assert (await ada.chips(), await bo.chips()) == (1050, 950)


async def test_missing_two_staked_turns_warns_of_the_forfeit_and_leaves_a_call(room):
    ada, *_ = await room.seat(room.friends(4), stake=50, hands=2, stick_the_dealer=True)
    await let_time_out(room, ada, 1)
    assert "You forfeit the game and your 50 chips unless you are back" in ada.hand.content
    await let_time_out(room, ada, 1)
    [call] = mentions(room, ada)
    assert "Your time ran out twice" in call
    assert "50 chips" in call
    await room.play(2)
    assert mentions(room, ada) == [call]
    await room.play_out()
    assert "Ada ran out of time, and forfeited" in room.table.content
    assert not mentions(room, ada)


async def test_the_call_goes_when_its_player_comes_back(room):
    ada, *_ = await room.seat(room.friends(4), stake=50)
    await let_time_out(room, ada, 2)
    await ada.tap(ada.hand, "I'm back")
    assert not any("ran out twice" in call for call in mentions(room, ada))


async def test_cashing_out_is_settled_at_once(room):
    await room.seat(room.friends(3), "stud")
    loser = room.mover
    await loser.slash("stud bet")
    await room.mover.slash("stud call")
    await loser.slash("table leave")
    balance = said(await loser.slash("chips balance"))
    assert "985 chips" in balance
    assert "game" not in balance
    board = (await loser.slash("leaderboard", game="chips")).response.content
    assert "985" in next(line for line in board.splitlines() if loser.name in line)


async def test_leaving_a_game_against_computers_asks_first(room):
    [ada] = await room.seat(room.friends(1))
    result = await ada.press("Leave")
    assert "The game ends with no result" in said(result)
    assert (await room.stored_table(1)).is_open
    await ada.tap(result.response.message, "Leave the game")
    assert not (await room.stored_table(1)).is_open


@pytest.mark.parametrize("game", ["euchre", "stud"])
async def test_leaving_a_practice_game_that_goes_on_does_not_ask(room, game):
    ada, _ = await room.seat(room.friends(2), game, players=4)
    await ada.press("Leave")
    assert len((await room.stored_table(1)).present_seats) == 1


async def test_someone_who_has_deleted_their_data_is_gone(room):
    ada, bo, *_ = await room.seat(room.friends(4), stake=10, hands=1, stick_the_dealer=True)
    asked = await ada.slash("privacy delete")
    await ada.tap(asked.response.message, "Delete my data")
    assert not ada.dms
    assert "playing for Former player." in room.table.content
    await room.play_out()
    await bo.press("Play again")
    assert "Former player" not in room.showing("Join").content


async def test_someone_with_no_chips_can_practise_stud(room):
    ada, bo = room.friends(2)
    await ada.slash("chips give", member=bo.member, amount="all")
    assert "takes 50 chips" in said(await ada.slash("stud start", buy_in=50))
    await ada.slash("stud start")
    assert "Free practice" in room.showing("Join").content
    await bo.press("Join")
    await ada.press("Start")
    await room.play(2)
    assert (await ada.chips(), await bo.chips()) == (0, 2000)


@pytest.mark.parametrize(("largest", "seat"), [(80, (2, 80)), (20, (1, 20)), (500, (5, 200)), (0, None)])
async def test_plain_stud_fits_under_the_largest_stake(room, largest, seat):
    host = room.person("Host", manage_guild=True)
    await host.slash("settings chips", largest_stake=largest)
    await host.slash("stud start")
    table = await room.stored_table(1)
    assert ((table.rules.ante, table.price) if table.is_for_chips else None) == seat


@pytest.mark.parametrize("who", [0, 1])
async def test_a_proposal_to_end_can_be_withdrawn_or_declined(room, who):
    friends = await room.seat(room.friends(3), "dominoes")
    await friends[0].slash("table end")
    assert "Agree to end" not in labels(friends[0].hand)
    await friends[who].tap(friends[who].hand, "Play on")
    assert "would like to end" not in room.table.content
    for friend in friends[1:]:
        await friend.slash("table end")
    assert (await room.stored_table(1)).is_open


async def test_a_busted_player_need_not_agree_to_end(room):
    friends = await room.seat(room.friends(3), "stud", betting="no-limit", kickers=True)
    await room.mover.slash("stud bet", amount="all")
    await room.mover.slash("stud fold")
    await room.mover.slash("stud call")
    while not (await room.stored_table(1)).hands_ended:
        await room.mover.slash("stud down")
    [busted] = (each for each in friends if "Buy in for 200" in labels(each.hand))
    for friend in friends:
        if friend is not busted:
            await friend.slash("table end")
    assert (await room.stored_table(1)).ending is Ending.BY_AGREEMENT


async def test_review_is_not_offered_where_no_hand_was_finished(room):
    [ada] = await room.seat(room.friends(1))
    await ada.slash("table end")
    assert labels(room.table) == ["Play again"]
    assert "Review" not in labels(ada.hand)


async def test_a_finished_dm_hand_leads_to_a_review_and_a_rematch(room, monkeypatch):
    monkeypatch.setattr(Pool, "run_yielding", NoPool.run)
    monkeypatch.setattr(Pool, "run", NoPool.run)
    ada, bo = await room.seat(room.friends(2), players=2, hands=1, stick_the_dealer=True)
    await room.play_out()
    finished = ada.hand
    assert "Next" in labels((await ada.tap(finished, "Review")).response.message)
    assert f"<#{room.channel.id}>" in (await ada.tap(finished, "Play again")).response.content
    assert "Ada (host)" in pictured(room.showing("Join"))
    await bo.tap(bo.hand, "Play again")
    assert (await room.stored_table(2)).state


async def test_someone_who_has_been_kicked_cannot_open_a_rematch_from_their_dm(room):
    ada, _ = await room.seat(room.friends(2), "dominoes")
    await room.play_out()
    finished = ada.hand
    room.guild.remove_member(ada.member)
    assert "no longer post" in (await ada.tap(finished, "Play again")).response.content
    assert not room.showing("Join")


async def test_a_computer_does_not_take_a_seated_persons_name(room):
    await room.seat([room.person("Gus"), room.person("ASH")], "fantan", players=4)
    alt_text = room.people[0].hand.attachments[0].description
    assert "Bud" in alt_text
    assert "Ash" not in alt_text
