import pytest

from tests.wire.faults import rate_limited, unavailable
from tests.wire.party import Party, journal


@pytest.mark.usefixtures("bot")
@pytest.mark.parametrize(
    ("refusal", "lands_anyway"),
    [(rate_limited, False), (unavailable, False), (unavailable, True)],
    ids=["429", "503", "503 after the write"],
)
async def test_a_game_ends_with_every_message_posted_once(server, faults, refusal, lands_anyway):
    faults.refusal, faults.lands_anyway = refusal, lands_anyway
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
    assert set(faults.refused) == {"POST", "PATCH", "DELETE"}
