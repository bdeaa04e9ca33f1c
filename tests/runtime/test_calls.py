"""The message that mentions a player who is slow, or cannot be sent a DM."""

from asyncio import sleep

import pytest

from tests.runtime.scripted import ADA, ALWAYS, scripted


async def without_dms(club):
    club.chat.closed_dms.add(ADA)
    return await club.add(people=(ADA,))


@scripted
async def test_a_slow_player_is_called_under_their_hand_until_they_move(club):
    toy = await club.add(people=(ADA,), turn=ADA, wants_reminder=True)
    assert (club.texts(ADA), club.texts()) == (["Your turn 0", "Call 0"], ["0"])
    await club.change(toy, turn=None)
    assert club.texts(ADA) == ["Hand 0"]


@scripted
async def test_a_player_who_closes_their_dms_in_mid_game_keeps_their_hand_and_is_called_in_the_channel(club):
    toy = await club.add(people=(ADA,))
    club.chat.closed_dms.add(ADA)
    await club.change(toy, turn=ADA, wants_reminder=True)
    await club.change(toy, count=1)
    assert (club.texts(ADA), club.texts()) == (["Your turn 1"], ["1", "Call 1"])


@pytest.mark.parametrize("crashes", [False, True])
@scripted
async def test_a_call_whose_answer_was_lost_is_still_removed(club, crashes):
    toy = await without_dms(club)
    club.fail("post", ALWAYS, arrives=True)
    await club.change(toy, turn=ADA)
    assert club.texts() == ["0", "Call 0"]
    await club.change(toy, turn=None, wait=0)
    club.mend()
    await (club.restart(wait=30) if crashes else sleep(30))
    assert club.texts() == ["0"]


@scripted
async def test_a_call_whose_answer_was_lost_sounds_once_for_dms_that_were_closed_in_mid_game(club):
    toy = await club.add(people=(ADA,))
    club.chat.closed_dms.add(ADA)
    club.fail("post", 2, arrives=True)
    await club.change(toy, turn=ADA, wants_reminder=True, wait=30)
    assert club.sounds.count("Call 0") == 1


@pytest.mark.parametrize("token", [None, "before", "meanwhile"])
@scripted
async def test_a_call_that_a_channel_refuses_is_made_after_the_rest_and_its_turn_is_held(club, token):
    toy = await without_dms(club)
    if token == "before":
        await club.tap(toy, club.message())
    club.shut_out(1)
    await club.change(toy, **club.turn_of(ADA, 45), wait=0)
    if token == "meanwhile":
        await club.tap(toy, club.message())
    await sleep(65)
    assert (club.texts(), club.refusals) == (["0", "Call 0"], 2)


@scripted
async def test_a_refused_call_is_made_again_in_a_channel_that_also_refused_one_long_ago(club):
    toy = await without_dms(club)
    club.shut_out(1)
    await club.change(toy, turn=ADA)
    await club.change(toy, turn=None, wait=600)
    club.shut_out(1)
    await club.change(toy, **club.turn_of(ADA, 45), wait=65)
    assert club.texts() == ["0", "Call 0"]


@scripted
async def test_a_call_in_a_channel_that_is_lost_is_removed_once_that_is_back(club):
    toy = await without_dms(club)
    await club.change(toy, turn=ADA)
    club.shut_out(30)
    await club.change(toy, turn=None, wait=70)
    assert club.texts() == ["0"]
