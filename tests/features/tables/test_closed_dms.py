"""Someone who takes a seat with closed DMs has their hand opened for them in the channel."""

from asyncio import sleep
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.tables import leaving
from bot.features.tables.terms import TablePace, Terms
from bot.runtime.activity import Timing
from tests.bench import draft, move_plainly, seat
from tests.runtime.scripted import ADA, BOB, CY, MOMENT, scripted
from tests.simulation.chat import CHANNEL


@pytest.mark.parametrize("closed", [pytest.param(ADA, id="opens it"), pytest.param(BOB, id="fills it")])
@scripted
async def test_play_again_gives_a_panel_to_someone_whose_dms_are_closed(club, closed):
    club.chat.closed_dms.add(closed)
    table = await seat(club.activities, draft("dominoes", {"players": 2}, channel_id=CHANNEL), ADA, BOB)
    await club.activities.change(table, leaving.end_as_moderator, CY)
    await sleep(10)
    ended = club.messages()[0]
    for user in (ADA, BOB):
        await club.press(ended, "Play again", user)
        await sleep(MOMENT)
    await sleep(10)
    panels = [each.screen.text for each in club.chat.seen_by(closed) if each.is_panel]
    assert "Sevens dominoes" in panels[-1]


@scripted
async def test_nobody_is_mentioned_for_a_tile_that_plays_itself(club):
    club.chat.closed_dms |= {ADA, BOB}
    # Long enough for a mention to be posted before the tile goes.
    club.activities.timing = Timing(45, 5 * MOMENT)
    fast = replace(draft("dominoes", {"players": 2}, channel_id=CHANNEL), terms=Terms(pace=TablePace.FAST))
    table, mentioned = await seat(club.activities, fast, ADA, BOB), {}
    while len(mentioned) < 2:
        await sleep(3 * MOMENT)
        table = await club.current(table)
        if not (turn := table.turns[0]).automatic:
            pinged = [user for each in club.messages() for user in each.screen.pings]
            mentioned[bool(turn.plays_at)] = table.seats[turn.seat].player in pinged
            await move_plainly(club.activities, table, turn, Random(7))
    assert mentioned == {True: False, False: True}
