"""Obsolete messages are deleted in the end, and hold nothing up meanwhile."""

from asyncio import sleep

import pytest

from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import messages
from tests.runtime.scripted import ADA, ALWAYS, BOB, DAY, MOMENT, scripted
from tests.simulation.chat import CHANNEL


async def with_twin(club, **fields):
    """A toy that has come down its channel, and whose old message is yet to be deleted."""
    toy = await club.add(**fields)
    club.fail("delete", ALWAYS)
    await club.bring_down(toy)
    return toy


@scripted
async def test_deletions_that_fail_hold_up_neither_posts_nor_edits(club):
    toy = await with_twin(club)
    await club.bring_down(toy)
    await club.change(toy, count=1)
    assert club.texts() == ["0", "0", "1"]
    club.mend()
    await sleep(30)
    assert (club.texts(), await messages.obsolete(club.database)) == (["1"], [])


@scripted
async def test_no_message_is_forgotten_when_deletions_fail_across_three_crashes(club):
    toy = await club.add(people=(ADA,))
    club.fail("delete", ALWAYS)
    for count in (1, 2, 3):
        await club.change(toy, count=count, letter=f"letter {count}")
        await club.crash()
        await club.start()
    assert len(club.texts(ADA)) == 4
    await club.restart()
    assert club.texts(ADA) == ["Hand 3"]


@scripted
async def test_an_obsolete_message_outlasts_its_activity_and_is_deleted_after_a_restart(club):
    club.toys.keeps = lambda toy: False
    await club.change(await with_twin(club), is_over=True)
    await club.restart()
    assert club.texts() == ["Over"]


@scripted
async def test_two_calls_that_were_being_cleared_away_at_a_crash_are_both_deleted(club):
    club.chat.closed_dms |= {ADA, BOB}
    club.fail("delete", ALWAYS)
    toy = await club.add(people=(ADA, BOB), turn=ADA)
    await club.change(toy, turn=BOB)
    await club.change(toy, turn=None)
    assert club.texts() == ["0", "Call 0", "Call 0"]
    await club.restart()
    assert club.texts() == ["0"]


@scripted
async def test_a_deletion_whose_answer_was_lost_is_done_with(club):
    toy = await club.add()
    club.fail("delete", arrives=True)
    await club.bring_down(toy)
    assert (club.texts(), await messages.obsolete(club.database)) == (["0"], [])


@pytest.mark.parametrize("crashes", [False, True])
@scripted
async def test_a_tap_on_an_obsolete_message_is_answered_and_does_not_adopt_it(club, crashes):
    toy = await with_twin(club)
    old, new = club.messages()
    await club.change(toy, count=1)
    if crashes:
        await club.crash()
        await club.start()
    await club.tap(toy, old)
    assert old.screen.text == "1"
    club.mend()
    await sleep(30)
    assert club.messages() == [new]


@pytest.mark.parametrize("seconds", [30, 300, 1_800])
@scripted
async def test_a_deletion_that_a_channel_refuses_is_made_once_it_is_back(club, seconds):
    await club.change(await with_twin(club), is_over=True)
    club.shut_out(seconds)
    club.mend()
    await sleep(3_600)
    assert club.texts() == ["Over"]


@scripted
async def test_a_channel_that_refuses_for_good_is_asked_four_times_and_then_left(club):
    await club.change(await with_twin(club), is_over=True)
    club.shut_out(ALWAYS)
    club.mend()
    await sleep(DAY)
    assert (club.refusals, await messages.obsolete(club.database)) == (4, [])


@scripted
async def test_a_message_that_the_sweeper_has_given_up_can_be_adopted_again(club):
    toy = await with_twin(club)
    old, _ = club.messages()
    club.shut_out(2_500)
    club.mend()
    await sleep(2_600)
    await club.tap(toy, old, wait=90)
    assert club.messages() == [old]


@scripted
async def test_nothing_is_left_to_sweep_in_a_deleted_thread(club):
    thread = club.chat.open_thread(CHANNEL, "Toy")
    await club.change(await with_twin(club, channel_id=thread), is_over=True)
    club.chat.delete_thread(thread)
    club.mend()
    await sleep(30)
    assert await messages.obsolete(club.database) == []


@scripted
async def test_a_panel_that_is_replaced_is_deleted_by_its_token(club):
    toy = await club.add(people=(ADA,))
    for _ in range(2):
        await club.open_panel(toy)
    assert club.panels == ["Hand 0"]


@scripted
async def test_a_message_that_is_taken_over_loses_its_twin_and_gets_no_late_edit(club):
    toy = await club.add()
    tapped = club.message()
    club.fail("post", ALWAYS, arrives=True)
    await club.change(toy, is_over=True, headline="over")
    reply = club.reply(tapped)
    async with club.displays.taking_over(toy.key, reply):
        await reply.update(Screen("New bet"))
    club.mend()
    await sleep(30 + MOMENT)
    assert club.texts() == ["New bet"]


@scripted
async def test_a_tap_that_comes_just_after_an_activity_is_deleted_is_refused_and_is_no_error(club):
    club.toys.keeps = lambda toy: False
    toy = await club.add()
    tapped = club.message()
    await club.change(toy, is_over=True)
    await sleep(MOMENT)
    with pytest.raises(Refusal):
        await club.displays.answer_in_place(club.reply(tapped), toy)
    await sleep(MOMENT)
    assert club.texts() == [tapped.screen.text]
