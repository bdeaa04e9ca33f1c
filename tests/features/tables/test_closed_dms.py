"""Someone who takes a seat with closed DMs has their hand opened for them in the channel."""

from asyncio import sleep

import pytest

from bot.features.tables import leaving
from tests.bench import draft, seat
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
