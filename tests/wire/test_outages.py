import asyncio

import pytest

from bot.features.tables import deadlines
from bot.ui import failures
from tests.wire.party import Party, journal


@pytest.mark.usefixtures("bot")
@pytest.mark.parametrize(
    ("status", "lands_anyway"),
    [(429, False), (503, False), (503, True)],
    ids=["429", "503", "503 after the write"],
)
async def test_a_game_ends_with_every_message_posted_once(server, network, status, lands_anyway):
    await server.turn_moments_off()
    network.flaky, network.lands_anyway = status, lands_anyway
    party = Party(server, 2)
    await party.sit_down("euchre start", variant="Two-Hand Dummy", hands=1)
    (first_place,) = await server.until(lambda: server.posts("My hand"))
    chat = [party.players[1].client.say("Good luck") for _ in range(15)]
    await party.play_out()

    await server.until(lambda: first_place.id not in server.world.messages)
    (result,) = server.posts("Play again")
    assert server.ever_posted - {message.id for message in chat} == {first_place.id, result.id}
    assert [len(player.dms()) for player in party.players] == [1, 1]
    assert journal(server) == party.made
    assert set(network.refused(status)) == {"POST", "PATCH", "DELETE"}


async def test_a_reminder_whose_answer_is_lost_is_not_posted_twice(server, network, monkeypatch, bot):
    monkeypatch.setattr(deadlines, "REMINDER_SECONDS", 1)
    party = Party(server, 2)
    await party.sit_down("euchre start", variant="Two-Hand Dummy")
    player, hand = await party.turn()
    seen = set()
    server.world.watchers.add(lambda: seen.update(message.id for message in player.dms()))
    network.flaky, network.lands_anyway = 503, True
    await server.until(lambda: network.refused(503)["PATCH"] and len(player.dms()) == 2)
    network.flaky = None
    await player.use(hand.moves[0], hand)
    await server.until(lambda: len(player.dms()) == 1)
    assert len(seen) == 2


async def test_a_request_that_hangs_is_given_up_and_made_again(server, network, monkeypatch, bot):
    monkeypatch.setattr(failures, "TRY_SECONDS", 2)
    network.after_next_post = asyncio.Event().wait
    party = Party(server, 2)
    await party.sit_down("euchre start", variant="Two-Hand Dummy", hands=1)
    await party.play_out()
    assert network.after_next_post is None
    assert [len(player.dms()) for player in party.players] == [1, 1]
