"""Rate limits: no request passes one that is known, and nothing waits that need not."""

from asyncio import sleep, timeout

import pytest

from bot.runtime.ports import Unreachable
from tests.runtime.scripted import ADA, ALWAYS, BOB, MOMENT, OLD_SECONDS, scripted
from tests.simulation.chat import CHANNEL, OTHER_CHANNEL

# Twice what a channel takes in one window.
CROWD = range(10)


async def crowd(club, **fields):
    toys = [await club.add(number, wait=0, **fields) for number in CROWD]
    await sleep(60)
    return toys


async def change_all(club, toys, wait=60, **fields):
    for toy in toys:
        await club.change(toy, wait=0, **fields)
    await sleep(wait)


@scripted
async def test_a_restart_with_many_tables_in_one_channel_passes_no_limit(club):
    toys = await crowd(club)
    club.fail("edit", ALWAYS)
    await change_all(club, toys, count=1)
    await club.restart(wait=60)
    assert (club.texts(), club.overruns) == (["1"] * 10, 0)


@scripted
async def test_waiting_tables_that_come_back_into_memory_share_one_dms_limit(club):
    toys = await crowd(club, people=(ADA,), channel_id=0, **club.waiting())
    await change_all(club, toys, count=1, letter="your move")
    assert (club.texts(ADA), club.overruns) == (["Hand 1"] * 10, 0)


@scripted
async def test_calls_that_are_edited_in_a_crowded_channel_pass_no_limit(club):
    club.chat.closed_dms.add(ADA)
    toys = await crowd(club, people=(ADA,), letter="your move")
    await change_all(club, toys, count=1)
    assert (sorted(club.texts()), club.overruns) == (["1"] * 10 + ["Call 1"] * 10, 0)


@scripted
async def test_calls_that_were_under_way_at_a_crash_are_cleared_up_within_the_limit(club):
    club.chat.closed_dms.add(ADA)
    toys = await crowd(club, people=(ADA,))
    club.fail("post", ALWAYS, arrives=True)
    await change_all(club, toys, turn=ADA)
    await change_all(club, toys, turn=None)
    assert club.texts().count("Call 0") == 10
    await club.restart(wait=60)
    assert (club.texts(), club.overruns) == (["0"] * 10, 0)


@scripted
async def test_old_tables_in_a_lost_channel_cost_few_refusals_and_pass_no_limit(club):
    toys = await crowd(club)
    await sleep(2 * OLD_SECONDS)
    club.shut_out(30)
    await change_all(club, toys, count=1, wait=120)
    assert (club.texts(), club.overruns) == (["1"] * 10, 0)
    assert club.refusals <= 4


@scripted
async def test_a_long_429_is_met_once_and_then_the_newest_state_is_sent(club):
    toy = await club.add()
    club.limit(24)
    for count in (1, 2, 3):
        await club.change(toy, count=count)
    await sleep(20)
    assert (club.history, len(club.requests["edit"])) == (["0", "3"], 2)


@pytest.mark.parametrize("how", ["tap", "command"])
@scripted
async def test_an_answer_does_not_wait_behind_a_long_429_and_nor_do_edits_by_its_token(club, how):
    toy = await club.add()
    club.limit(24)
    toy = await club.change(toy, count=1)
    async with timeout(1):
        if how == "tap":
            await club.tap(toy, club.message(), wait=0)
        else:
            await club.displays.answer_in_channel(club.reply(), toy)
    await club.change(toy, count=2)
    assert club.texts() == ["2"]


@scripted
async def test_a_table_that_cannot_come_down_for_a_long_429_is_still_edited_by_its_token(club):
    toy = await club.add()
    await club.tap(toy, club.message())
    club.limit(24)
    await club.bring_down(toy)
    await club.change(toy, count=1)
    assert club.texts() == ["1"]


@scripted
async def test_a_panel_does_not_wait_for_the_note_in_its_dm(club):
    toy = await club.add(people=(ADA,))
    club.limit(24, ADA)
    await club.open_panel(toy)
    await club.change(toy, turn=ADA)
    assert club.panels == ["Your turn 0"]


@scripted
async def test_a_long_429_holds_up_no_other_channel_and_no_hand(club):
    club.discord_port.pacer.most_drawing = 1
    toy, other = await club.add(1, people=(BOB,)), await club.add(2, channel_id=OTHER_CHANNEL)
    club.limit(24)
    await club.change(toy, count=9)
    await change_all(club, [toy, other], count=1, wait=MOMENT)
    assert (club.texts(), club.texts(BOB), club.texts(OTHER_CHANNEL)) == (["0"], ["Hand 1"], ["1"])


@scripted
async def test_a_deletion_does_not_wait_for_its_channels_posts_and_edits(club):
    toy = await club.add()
    club.limit(24)
    await club.change(toy, count=1)
    await club.displays.answer_in_channel(club.reply(), toy)
    await sleep(MOMENT)
    assert club.texts() == ["1"]


@scripted
async def test_an_old_message_is_edited_unless_its_channel_has_had_its_ration(club):
    toy = await club.add(wait=2 * OLD_SECONDS)
    old = club.message()
    await club.change(toy, count=1, wait=10)
    for count in (2, 3, 4):
        await club.change(toy, count=count, wait=1)
    assert (club.messages(), club.texts()) == ([old], ["4"])
    await club.change(toy, count=5, wait=1)
    assert (club.message() is old, club.texts(), club.sounds) == (False, ["5"], ["0"])


@scripted
async def test_the_ration_is_each_channels_own_and_a_token_is_outside_it(club):
    toys = [*[await club.add(number) for number in range(4)], await club.add(4, channel_id=OTHER_CHANNEL)]
    await sleep(2 * OLD_SECONDS)
    await club.tap(toys[3], club.messages()[3])
    for toy in toys:
        await club.change(toy, count=1, wait=0.5)
    assert (club.history[-5:], club.requests["post"]) == (["1"] * 5, [*[CHANNEL] * 4, OTHER_CHANNEL])


@pytest.mark.parametrize("place", [CHANNEL, ADA], ids=["a channel", "closed DMs"])
@scripted
async def test_an_old_message_that_cannot_be_posted_anew_is_edited_within_the_ration(club, place):
    toy = await club.add(people=(ADA,), channel_id=0 if place == ADA else CHANNEL, wait=2 * OLD_SECONDS)
    if place == ADA:
        club.chat.closed_dms.add(ADA)
    else:
        club.fail("post", ALWAYS, error=Unreachable("No posts."))
    old = club.message(place)
    for count in range(1, 9):
        await club.change(toy, count=count, wait=0.5)
    await sleep(10)
    assert (club.messages(place), old.screen.text[-1]) == ([old], "8")
    assert not club.faults.counts["edits of old messages refused"]


@pytest.mark.parametrize("place", [CHANNEL, ADA], ids=["a channel", "DMs that are then closed"])
@scripted
async def test_a_crash_while_an_old_message_is_posted_anew_leaves_a_current_one(club, place):
    toy = await club.add(people=(ADA,), channel_id=0 if place == ADA else CHANNEL, wait=2 * OLD_SECONDS)
    for count in (7, 8, 9):
        await club.change(toy, count=count, wait=1)
    club.fail("post", ALWAYS, arrives=place == CHANNEL)
    await club.change(toy, count=2, wait=1)
    assert len(club.requests["post"]) > 1
    if place == ADA:
        club.chat.closed_dms.add(ADA)
    await club.restart(wait=10)
    assert club.texts(place) == ["Hand 2" if place == ADA else "2"]


@scripted
async def test_a_crash_while_a_waiting_ones_old_message_is_posted_anew_leaves_no_twin(club):
    waiting = await club.add(1, **club.waiting())
    busy = await club.add(2, wait=2 * OLD_SECONDS)
    for count in (7, 8, 9):
        await club.change(busy, count=count, wait=1)
    club.fail("post", ALWAYS, arrives=True)
    # As after a refused tap, which has a message sent again though nothing has changed.
    club.displays.try_again(waiting)
    await sleep(1)
    assert sorted(club.texts()) == ["0", "0", "9"]
    await club.restart(wait=10)
    assert sorted(club.texts()) == ["0", "9"]
