"""A table that changes between the moment it is read and the moment it is acted on."""

from asyncio import sleep

import pytest

from bot.features.tables import leaving, lobby
from storage import ledger
from tests.bench import draft, seat
from tests.runtime.scripted import ADA, BOB, CY, MOMENT, scripted
from tests.simulation.chat import CHANNEL, SERVER


@scripted
async def test_a_tap_on_leave_just_as_the_game_begins_is_warned_of_what_it_now_costs(club):
    async def start_first(*given):
        club.activities.change = change
        await change(table, lobby.join, BOB)
        return await change(*given)

    change = club.activities.change
    table = await seat(club.activities, draft("stud", {"players": 2}, 100, channel_id=CHANNEL), ADA)
    await sleep(MOMENT)
    club.activities.change = start_first
    await club.press(club.message(), "Leave")
    [warning] = club.panels
    assert warning.startswith("Leave this game? You fold this hand, and take")


@pytest.mark.parametrize("ending", ["agreed", "called off", "last one left"])
@scripted
async def test_a_cash_game_that_ends_as_it_is_given_fresh_time_pays_and_shows_its_end_once(club, ending):
    async def chips():
        return [await ledger.balance(club.database, ledger.Account(SERVER, "wallet", p)) for p in (ADA, BOB)]

    table = await seat(club.activities, draft("stud", {"players": 2}, 100, channel_id=CHANNEL), ADA, BOB)
    steps = {
        "agreed": [(leaving.ask_to_end, ADA), (leaving.ask_to_end, BOB)],
        "called off": [(leaving.end_as_moderator, CY)],
        "last one left": [(leaving.leave, ADA), (leaving.leave, BOB)],
    }
    for transition, player in steps[ending]:
        if (await club.current(table)).is_open:
            await club.activities.change(table, transition, player)
    await sleep(10)
    paid, shown = await chips(), club.history
    await club.activities.give_fresh_time(table)
    await sleep(10)
    assert (sum(paid), await chips(), club.history) == (2_000, paid, shown)
