"""Showing activities, with no game: what is merged, what is waited for, and what leaves memory."""

import gc
import weakref
from asyncio import create_task, sleep

import pytest

from storage import activities as rows
from storage import messages
from tests.runtime.scripted import ADA, ALWAYS, BOB, MOMENT, scripted
from tests.runtime.toy import count_up, end
from tests.simulation.chat import OTHER_CHANNEL


def are_freed(*references):
    gc.collect()
    return all(reference() is None for reference in references)


@scripted
async def test_changes_made_during_an_edit_are_merged_into_the_next(club):
    toy = await club.add()
    club.delays["edit"] = 1
    for count in (1, 2, 3, 4):
        await club.change(toy, count=count, wait=0.1)
    await sleep(5)
    assert club.history == ["0", "1", "4"]


@scripted
async def test_steps_that_wait_to_be_seen_are_all_shown_in_order_through_an_outage(club):
    club.fail("edit", ALWAYS)
    held = await club.current(await club.add(steps=4))
    assert (held.count, held.timer) == (1, None)
    club.mend()
    await sleep(30)
    assert club.history == ["0", "1", "2", "3", "4"]


@scripted
async def test_seeing_an_older_version_does_not_count_for_a_newer_one(club):
    await club.runtime.tasks.stop()
    older = await club.add(steps=4)
    newer = await club.activities.change(older, count_up)
    await club.activities.seen(older)
    assert await club.current(older) == newer
    await club.activities.seen(newer)
    assert (await club.current(older)).timer


@pytest.mark.parametrize("is_kept", [True, False])
@scripted
async def test_a_display_leaves_memory_once_its_end_is_shown(club, is_kept):
    club.toys.keeps = lambda toy: is_kept
    toy = await club.add(people=(ADA,))
    display = weakref.ref(club.displays.of(toy))
    club.delays["edit"] = 5
    ended = weakref.ref(await club.change(toy, is_over=True))
    assert await rows.unshown(club.database) == [toy.key]
    await sleep(5)
    assert (club.history, club.texts(ADA), are_freed(display, ended)) == (
        ["0", "Over"],
        ["Last hand 0"],
        True,
    )
    assert (await rows.unshown(club.database), await messages.of(club.database, toy.key)) == ([], [])
    assert (await rows.get(club.database, toy.key) is not None) == is_kept


@scripted
async def test_one_that_waits_for_its_moment_leaves_memory_and_comes_back_to_its_message(club):
    toy = await club.add(**club.waiting(), wait=0)
    display = weakref.ref(club.displays.of(toy))
    await sleep(MOMENT)
    assert are_freed(display)
    await club.change(toy, count=1)
    assert (club.history, club.texts(), await rows.unshown(club.database)) == (["0", "1"], ["1"], [])


@scripted
async def test_a_late_tap_on_one_that_is_over_leaves_nothing_behind(club):
    toy = await club.add(is_over=True)
    display = weakref.ref(club.displays.of(toy))
    await club.tap(toy, club.message())
    assert (are_freed(display), await messages.of(club.database, toy.key)) == (True, [])


@scripted
async def test_a_late_tap_on_a_message_left_in_a_lost_channel_posts_no_second_end(club):
    toy = await club.add(people=(ADA,))
    left = club.message()
    club.shut_out(3_000)
    await club.change(toy, channel_id=OTHER_CHANNEL)
    await club.change(toy, is_over=True, wait=3_600)
    await club.tap(toy, left)
    assert (club.texts(OTHER_CHANNEL), club.texts(ADA)) == (["Over"], ["Last hand 0"])


@scripted
async def test_one_that_ended_meanwhile_is_not_brought_down_the_channel(club):
    toy = await club.add()
    await club.change(toy, is_over=True)
    await club.bring_down(toy)
    assert club.history == ["0", "Over"]


@pytest.mark.parametrize("restarted", [False, True])
@scripted
async def test_a_tap_that_hears_of_the_end_first_does_not_make_the_table_post_anew(club, restarted):
    toy = await club.add(people=(ADA,), **club.waiting() if restarted else {})
    posted = list(club.chat.messages)
    if restarted:
        await club.restart()
    club.activities.announce = lambda activity: None
    ended = await club.activities.change(toy, end)
    await club.tap(ended, club.message())
    club.displays.show(ended)
    await sleep(MOMENT)
    assert (list(club.chat.messages), club.texts(), club.texts(ADA)) == (posted, ["Over"], ["Last hand 0"])


@scripted
async def test_a_change_of_preferences_during_a_late_tap_sends_no_second_end(club):
    toy = await club.add(people=(ADA, BOB), is_over=True)
    club.delays["edit"] = 1
    tapping = create_task(club.tap(toy, club.message()))
    await sleep(0.5)
    club.displays.reread(ADA)
    await tapping
    assert club.texts(BOB) == ["Last hand 0"]
