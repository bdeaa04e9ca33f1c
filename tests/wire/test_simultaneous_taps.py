import asyncio

import pytest

from tests.wire.party import Party, journal, move_text

pytestmark = pytest.mark.usefixtures("bot")


async def test_a_double_tap_counts_once(server):
    party = Party(server, 4)
    await party.sit_down("euchre start")
    for made in range(1, 7):
        player, hand = await party.turn()
        first, last = hand.moves[0], hand.moves[-1]
        await asyncio.gather(*(player.use(tapped, hand) for tapped in (first, first, last)))
        await party.moved_on(player, hand)
        assert len(journal(server)) == made
        assert journal(server)[-1] in [(player.person.name, move_text(tapped)) for tapped in (first, last)]


async def test_one_of_several_gets_the_last_seat(server):
    party = Party(server, 3)
    await party.sit_down("euchre start")
    racers = [server.player(name) for name in ("Xia", "Yan", "Zoe")]
    (lobby,) = server.posts("Join")
    answers = await asyncio.gather(*(racer.tap("Join", lobby) for racer in racers))

    refused = [racer for racer, answer in zip(racers, answers, strict=True) if answer.only_for]
    (seated,) = (racer for racer in racers if racer not in refused)
    party.players.append(seated)
    await server.until(lambda: all(player.dms() for player in party.players))
    assert await party.move()
    assert [racer.dms() for racer in refused] == [[], []]
    assert server.posts() == server.posts("My hand") == [server.world.messages[lobby.id]]


async def test_two_starts_at_once_open_one_table(server):
    ann = server.player("Ann")
    answers = await asyncio.gather(ann.run("euchre start"), ann.run("euchre start"))
    assert {answer.only_for for answer in answers} == {None, ann.person.id}
    assert len(server.posts("Join")) == 1
