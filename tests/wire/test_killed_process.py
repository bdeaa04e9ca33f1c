import asyncio
from functools import partial

from tests.wire.party import Party, journal, move_text
from tests.wire.process import bot_process, kill


async def test_a_killed_bot_loses_no_move_and_doubles_no_message(server, network, capfd):
    party = Party(server, 4)
    async with bot_process(server) as process:
        await server.turn_moments_off()
        await party.sit_down("euchre start", hands=1)
        for _ in range(3):
            assert await party.move()
        await server.until(lambda: all(player.dms() for player in party.players))
        # It dies while moving the table down: Discord has the new post, and the bot never hears so.
        network.after_next_post = partial(kill, process)
        chat = [party.players[0].client.say("Hmm") for _ in range(15)]
        player, hand = await party.turn()
        tap = asyncio.create_task(player.use(hand.moves[0], hand))
        await server.until(lambda: not server.stand_in.gateway.online)
        tap.cancel()
    old_place, new_place = server.posts("My hand")
    # The table had begun to show that move, so it must have been stored.
    party.made.append((player.person.name, move_text(hand.moves[0])))
    assert journal(server) == party.made

    async with bot_process(server):
        await party.moved_on(player, hand)
        await party.play_out()
    assert journal(server) == party.made
    (result,) = server.posts("Play again")
    assert [post for post in server.posts() if post not in chat] == [result]
    assert server.ever_posted - {message.id for message in chat} == {old_place.id, new_place.id}
    assert [len(player.dms()) for player in party.players] == [1, 1, 1, 1]
    assert "ERROR" not in capfd.readouterr().err


async def test_a_bot_that_is_stopped_in_mid_answer_stops_quietly(server, network, capfd):
    async with bot_process(server) as process:
        network.hangs_answers = True
        command = asyncio.create_task(server.player("Ann").run("help"))
        await network.is_hanging.wait()
        process.terminate()
        assert await process.wait() == 0
        command.cancel()
    assert "Traceback" not in capfd.readouterr().err
