"""No turn is lost to a late hand, an outage or a step of the clock. A toy's count shows a timeout."""

from asyncio import sleep

import pytest

from bot.runtime.messages.private import LONGEST_STUCK_SECONDS
from tests.runtime.scripted import ADA, ALWAYS, DAY, scripted
from tests.runtime.toy import FRESH_SECONDS
from tests.simulation.virtual_time import now


async def seconds_left(club, toy):
    toy = await club.current(toy)
    assert toy.count == 0, "It has timed out."
    return toy.due - club.clock()


def fresh(seconds_ago):
    return pytest.approx(FRESH_SECONDS - seconds_ago, abs=4)


@scripted
async def test_a_turn_that_cannot_be_shown_at_first_runs_from_when_it_is(club):
    club.limit(40, ADA)
    toy = await club.add(**club.turn_of(ADA), wait=50)
    assert await seconds_left(club, toy) == fresh(10)


@scripted
async def test_a_deadline_that_comes_before_a_late_hand_is_put_off(club):
    club.limit(40, ADA)
    toy = await club.add(**club.turn_of(ADA, 10), wait=50)
    assert (await seconds_left(club, toy), club.texts(ADA)) == (fresh(10), ["Your turn 0"])


@scripted
async def test_a_hand_that_discord_never_takes_does_not_stall_its_table_for_good(club):
    club.fail("open_dm", ALWAYS)
    toy = await club.add(**club.turn_of(ADA, 10), wait=10 + LONGEST_STUCK_SECONDS + FRESH_SECONDS)
    assert (await club.current(toy)).count == 1


@scripted
async def test_a_turn_that_has_been_shown_runs_out_though_a_later_edit_is_stuck(club):
    toy = await club.add(**club.turn_of(ADA))
    club.fail("post", ALWAYS)
    await club.change(toy, letter="nearly up", wait=FRESH_SECONDS)
    assert (await club.current(toy)).count == 1


@scripted
async def test_a_hand_that_is_late_on_a_full_disk_is_timed_once_there_is_room(club):
    toy = await club.add(people=(ADA,))
    club.limit(40, ADA)
    await club.change(toy, **club.turn_of(ADA), wait=39)
    # The fresh time that follows a full disk would hide whether the hand's own timing is tried again.
    club.database.on_unwritable = lambda: None
    club.faults.disk_is_full = True
    await sleep(2)
    club.faults.disk_is_full = False
    await sleep(9)
    assert await seconds_left(club, toy) == fresh(8)


@scripted
async def test_a_hand_that_is_on_its_way_when_the_clock_is_put_back_is_timed_from_its_arrival(club):
    club.delays["post"] = 30
    toy = await club.add(**club.turn_of(ADA), channel_id=0)
    club.step_clock(-DAY)
    await club.add(2, channel_id=0, **club.waiting())
    await sleep(36)
    assert await seconds_left(club, toy) == fresh(10)


@scripted
async def test_an_outage_while_the_bot_has_nothing_to_send_gives_fresh_time(club):
    toy = await club.add(**club.turn_of(ADA), wait=100)
    club.outage("requests", 60)
    await sleep(70)
    assert await seconds_left(club, toy) == fresh(10)


@scripted
async def test_an_outage_that_begins_just_before_a_deadline_costs_no_turn(club):
    toy = await club.add(**club.turn_of(ADA))
    await sleep(await seconds_left(club, toy) - 0.01)
    club.outage("requests", 60)
    await sleep(70)
    assert await seconds_left(club, toy) == fresh(10)


@scripted
async def test_an_outage_that_a_global_limit_hides_gives_fresh_time(club):
    toy = await club.add(**club.turn_of(ADA), wait=100)
    club.chat.limits.banned_until = now() + 60
    await sleep(10)
    club.outage("requests", 40)
    await sleep(60)
    assert await seconds_left(club, toy) == fresh(10)


@scripted
async def test_a_clock_that_was_put_back_while_nothing_was_due_is_noticed_at_the_next_timer(club):
    club.step_clock(-DAY)
    toy = await club.add(**club.turn_of(ADA), wait=400)
    assert await seconds_left(club, toy) == fresh(400)


@scripted
async def test_a_clock_that_is_put_back_while_a_timer_is_being_met_does_not_freeze_it(club):
    async def find_nothing_due(activities, toy):
        await sleep(1)
        club.step_clock(-DAY)

    club.toys.when_due = find_nothing_due
    toy = await club.add(due=club.clock() + 9, restarts_after_outage=True, wait=20)
    assert await seconds_left(club, toy) == fresh(10)
