"""A spin that is bought on the message of the one before it, through crashes."""

from asyncio import sleep

import pytest

from storage import ledger
from tests.runtime.scripted import scripted


async def spun(club):
    """The message of a finished spin."""
    [slots] = (
        each for cog in club.bot.cogs.values() for each in cog.walk_app_commands() if each.name == "spin"
    )
    await slots.callback(slots.binding, club.reply().interaction)
    await sleep(30)
    return club.message()


async def spins(club):
    assert await ledger.faults(club.database) == []
    return await club.database.value("SELECT count(*) FROM spins")


@pytest.mark.parametrize("seconds", [0.05, 0.1], ids=["bought", "being answered"])
@scripted
async def test_two_taps_and_a_crash_buy_one_spin_which_ends_on_the_tapped_message(club, seconds):
    message = await spun(club)
    before = message.screen
    for _ in range(2):
        club.press(message, "Spin again")
    await sleep(seconds)
    await club.restart(wait=30)
    assert (await spins(club), club.messages()) == (2, [message])
    assert message.screen.rows != before.rows
    await club.press(message, "Spin again")
    assert await spins(club) == 3
