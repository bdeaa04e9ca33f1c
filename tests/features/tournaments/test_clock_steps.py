"""A night on a clock that is put back."""

from asyncio import sleep
from unittest.mock import patch

from bot.features.tournaments import phases, preparing, rotation
from tests.features.tournaments.club import open_night
from tests.runtime.scripted import DAY, PEOPLE, scripted


@scripted
async def test_a_round_begins_though_the_clock_is_put_back_while_it_is_prepared(club):
    async def step_back_first(*given):
        club.step_clock(-DAY)
        return await deals(*given)

    deals, night = preparing.deals, await open_night(club.activities, PEOPLE)
    with patch.object(rotation, "QUICK_STEPS", 10), patch.object(preparing, "deals", step_back_first):
        await club.activities.change(night, phases.start)
        await sleep(10)
    night = await club.current(night)
    assert len(night.rounds) == 1
    assert 0 < night.due - club.clock() <= phases.SECONDS_A_HAND


@scripted
async def test_a_break_is_no_longer_for_a_clock_that_is_put_back(club):
    night = await open_night(club.activities, PEOPLE)
    with patch.object(rotation, "QUICK_STEPS", 10):
        await club.activities.change(night, phases.start)
        club.step_clock(-DAY)
        await sleep(phases.BREAK_PAUSES + 5)
    assert len((await club.current(night)).rounds) == 1
