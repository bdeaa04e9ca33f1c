"""A private game's result can be shared long after its hands have been forgotten."""

from asyncio import sleep

from bot.features.tables import sharing
from bot.features.tables.table import Table
from bot.ui.reply import respond
from tests.runtime.scripted import ADA, MOMENT, scripted
from tests.simulation import network
from tests.simulation.chat import CHANNEL
from tests.simulation.people.tapping import controls


async def tap(club, message, custom_id, entered=""):
    interaction = network.Interaction(club.discord_port, ADA, custom_id, message, entered=entered)
    await respond(interaction, club.router.tapped, custom_id)


@scripted
async def test_sharing_sends_no_new_hand_even_if_its_answer_is_lost(club):
    await club.add()
    await tap(club, club.message(), "play:dominoes")
    while (table := await club.activities.get(Table, 1)).is_open:
        hand = [each for each in club.chat.messages.values() if each.is_panel][-1]
        if moves := [each for each in controls(hand.screen) if each[0].startswith("move")]:
            await tap(club, hand, *moves[0])
        await sleep(MOMENT)
    await club.restart()
    dms = club.messages(ADA)
    await club.activities.change(table, sharing.share, ADA, CHANNEL, None)
    await sleep(MOMENT)
    assert (len(club.messages()), club.messages(ADA)) == (2, dms)
