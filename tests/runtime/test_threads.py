"""Activities that move to a thread and leave a signpost, and threads that are deleted."""

from asyncio import sleep

import pytest

from tests.runtime.scripted import ADA, ALWAYS, MOMENT, scripted
from tests.simulation.chat import CHANNEL, OTHER_CHANNEL


async def in_thread(club, **fields):
    toy = await club.add(**fields)
    return toy, await club.move_to_thread(toy)


async def delete_thread(club, thread, wait=MOMENT):
    club.chat.delete_thread(thread)
    club.displays.channel_is_deleted(thread)
    await sleep(wait)


@pytest.mark.parametrize("seconds", [0, 0.1, 0.2], ids=["unposted", "post unheard", "signpost unwritten"])
@scripted
async def test_a_crash_just_after_a_move_leaves_one_table_and_its_signpost(club, seconds):
    toy = await club.add()
    old = club.message()
    club.delays["edit"] = 1
    thread = await club.move_to_thread(toy, wait=seconds)
    await club.restart()
    assert (club.messages(), club.texts(), club.texts(thread)) == ([old], ["In a thread"], ["0"])


@scripted
async def test_a_stale_tap_on_a_signpost_leaves_it_a_signpost(club):
    toy, thread = await in_thread(club)
    table = club.message(thread)
    await club.tap(toy, club.message())
    assert (club.texts(), club.messages(thread), club.history[-1]) == (
        ["In a thread"],
        [table],
        "In a thread",
    )


@scripted
async def test_a_signpost_that_is_refused_while_its_server_is_down_is_written_afterwards(club):
    toy = await club.add()
    club.outage("server", 20)
    club.chat.threads[thread := 50] = CHANNEL
    await club.change(toy, channel_id=thread, parent_channel_id=CHANNEL, came_from=CHANNEL, wait=90)
    assert (club.texts(), club.texts(thread)) == (["In a thread"], ["0"])


@scripted
async def test_a_signpost_whose_deletion_is_lost_is_still_deleted(club):
    _, thread = await in_thread(club)
    club.fail("delete", 3)
    await delete_thread(club, thread, wait=10)
    assert club.texts() == ["0"]


@pytest.mark.parametrize("waits", [False, True])
@scripted
async def test_an_activity_goes_back_from_a_deleted_thread(club, waits):
    toy, thread = await in_thread(club, **club.waiting() if waits else {})
    await delete_thread(club, thread)
    assert ((await club.current(toy)).channel_id, club.texts()) == (CHANNEL, ["0"])


@scripted
async def test_a_thread_that_is_deleted_just_after_an_edit_has_landed_is_still_left(club):
    toy, thread = await in_thread(club)
    await club.change(toy, count=1, wait=0.08)
    assert club.texts(thread) == ["1"]
    await delete_thread(club, thread)
    assert club.texts() == ["1"]


@scripted
async def test_a_call_finds_out_that_its_thread_is_deleted_and_is_made_in_the_channel(club):
    club.chat.closed_dms.add(ADA)
    toy, thread = await in_thread(club, people=(ADA,))
    club.chat.delete_thread(thread)
    await club.change(toy, turn=ADA, wait=10)
    assert sorted(club.texts()) == ["0", "Call 0"]


@scripted
async def test_a_call_follows_its_table_from_a_deleted_thread_through_a_lost_channel(club):
    club.chat.closed_dms.add(ADA)
    toy, thread = await in_thread(club, people=(ADA,), turn=ADA)
    assert "Call 0" in club.texts(thread)
    club.shut_out(ALWAYS)
    await delete_thread(club, thread)
    await club.change(toy, channel_id=OTHER_CHANNEL)
    assert sorted(club.texts(OTHER_CHANNEL)) == ["0", "Call 0"]


@scripted
async def test_a_turn_is_held_while_its_call_waits_for_the_table_to_leave_a_deleted_thread(club):
    club.chat.closed_dms.add(ADA)
    toy, thread = await in_thread(club, people=(ADA,))
    club.chat.delete_thread(thread)
    # The table's edit hangs, so only the call learns of the deletion.
    club.delays["edit"] = 25
    await club.change(toy, count=1, **club.turn_of(ADA, 10), wait=40)
    assert sorted(club.texts()) == ["1", "Call 1"]


@scripted
async def test_a_table_that_moves_does_not_wait_for_the_channel_that_it_has_left(club):
    toy = await club.add()
    club.limit(24)
    await club.change(toy, count=1)
    assert club.texts(await club.move_to_thread(toy)) == ["1"]


@scripted
async def test_a_table_in_a_thread_does_not_wait_for_its_signpost(club):
    toy = await club.add()
    club.limit(24)
    thread = await club.move_to_thread(toy)
    await club.change(toy, count=1)
    assert club.texts(thread) == ["1"]


@scripted
async def test_a_signpost_that_is_tapped_as_its_table_comes_back_becomes_the_table(club):
    toy = await club.add()
    signpost = club.message()
    await club.move_to_thread(toy)
    back = club.activities.change(toy, lambda current, _: current.moved(CHANNEL))
    await club.displays.answer_in_place(club.reply(signpost), await club.current(toy), after=back)
    await sleep(60)
    assert [each.id for each in club.messages()] == [signpost.id]
