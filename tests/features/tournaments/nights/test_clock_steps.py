"""A night on a clock that is put back."""

from asyncio import sleep
from unittest.mock import patch

from bot.features.tournaments.nights import phases, preparing, rotation, rounds
from tests.features.tournaments.nights.club import open_night
from tests.runtime.scripted import DAY, PEOPLE, scripted


@scripted
async def test_a_round_that_is_prepared_as_the_clock_is_put_back_and_someone_joins_is_prepared_again(club):
    async def step_back_and_join(*given):
        club.step_clock(-DAY)
        async with club.activities.batch() as batch:
            await rounds.come_or_go(batch, night, latecomer, joins=True)
        return await deals(*given)

    *people, latecomer = PEOPLE
    deals, night = preparing.deals, await open_night(club.activities, people)
    with patch.object(rotation, "QUICK_STEPS", 10):
        with patch.object(preparing, "deals", step_back_and_join):
            await club.activities.change(night, phases.start)
            await sleep(0.5)
        assert not (await club.current(night)).rounds
        await sleep(phases.BREAK_PAUSES + 5)
    night = await club.current(night)
    assert (len(night.rounds), latecomer in night.everyone) == (1, True)


@scripted
async def test_a_break_is_no_longer_for_a_clock_that_is_put_back(club):
    night = await open_night(club.activities, PEOPLE)
    with patch.object(rotation, "QUICK_STEPS", 10):
        await club.activities.change(night, phases.start)
        club.step_clock(-DAY)
        await sleep(phases.BREAK_PAUSES + 5)
    assert len((await club.current(night)).rounds) == 1
