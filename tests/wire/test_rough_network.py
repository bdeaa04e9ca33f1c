"""The real bot, on a Discord that is limited, slow or says no."""

import asyncio
from datetime import timedelta

import pytest

from bot.features.tables import deadlines
from bot.practice.limits import Limit, Limits
from bot.runtime import outages, uplink
from bot.runtime.messages import updater
from bot.runtime.messages.tracked import TrackedMessage
from bot.ui import failures
from tests.wire.party import Party, journal

pytestmark = pytest.mark.usefixtures("bot")
SHORT_GAME = {"variant": "Two-Hand Dummy", "hands": 1}


@pytest.fixture
async def party(server, bot):
    party = Party(server, 2)
    await party.sit_down("euchre start", **SHORT_GAME)
    await party.turn()
    return party


@pytest.fixture
def no_tokens(monkeypatch):
    """As when every token has lapsed."""
    adopt = TrackedMessage.adopt
    monkeypatch.setattr(
        TrackedMessage,
        "adopt",
        lambda tracked, address, *rest: adopt(tracked, address.without_token(), *rest),
    )


async def test_a_global_limit_that_outlasts_our_patience_does_not_silence_the_bot(
    server, network, monkeypatch
):
    monkeypatch.setattr(failures, "TRY_SECONDS", 1)
    network.limit_globally(2)
    party = Party(server, 2)
    await party.sit_down("euchre start", **SHORT_GAME)
    await server.until(lambda: all(player.dms() for player in party.players))
    assert network.statuses[429]


async def test_with_every_picture_refused_a_game_is_played_to_its_result_in_words(server, network, party):
    network.refuses_uploads = True
    await party.play_out()
    [result] = server.posts("Play again")
    assert ("🏆" in result.content or "🤝" in result.content, result.pictures) == (True, [])
    assert journal(server) == party.made


async def test_after_an_outage_all_that_waits_goes_at_once_and_the_turn_starts_again(
    server, network, party, monkeypatch
):
    # Left to itself, no message would try again within this test.
    monkeypatch.setattr(updater, "FIRST_RETRY_SECONDS", 1000)
    monkeypatch.setattr(outages, "PING_SECONDS", 0.1)
    monkeypatch.setattr(deadlines, "PROMPT_SECONDS", 0)
    player, hand = await party.turn()
    timed = []
    monkeypatch.setattr(deadlines, "restart_turn", lambda table, *_: timed.append(network.outage) or table)
    network.outage = 503
    tap = asyncio.create_task(player.use(hand.moves[0], hand))
    await server.until(lambda: network.refused(503)["GET"] >= 2)
    network.outage = None
    timed.clear()
    other = next(each for each in party.players if each is not player)
    await server.until(lambda: other.hand() and timed)
    tap.cancel()
    assert timed == [None]


@pytest.mark.usefixtures("no_tokens")
async def test_tables_in_one_channel_stay_within_its_limit(server, network, monkeypatch):
    monkeypatch.setattr("bot.ui.discord_api.DiscordApi.may_open_thread", lambda *_: False)
    network.limits = Limits(channel=Limit(4, 1.1))
    parties = [Party(server, 0) for _ in range(3)]
    for number, party in enumerate(parties):
        party.players = [server.player(f"{name}{number}") for name in ("Ann", "Ben")]
        await party.sit_down("euchre start", **SHORT_GAME)
        await party.move()
    await server.until(
        lambda: sum(each.method == "PATCH" and "channels" in each.path for each in network.log) > 2
    )

    async def play(party):
        for _ in range(5):
            await party.move()

    before = network.statuses[429]
    await asyncio.gather(*map(play, parties))
    assert network.statuses[429] == before


async def test_a_table_is_edited_through_its_token_as_the_original(server, network, party):
    [table] = await server.until(lambda: server.posts("My hand"))
    await party.play_out()
    edits = [each.path for each in network.log if each.method == "PATCH"]
    assert any(path.endswith("@original") for path in edits)
    assert not any(table.id in path for path in edits)


async def test_a_second_game_moves_to_a_thread_and_comes_back_if_that_is_deleted(server, network, party):
    second = Party(server, 0)
    second.players = [server.player("Cal"), server.player("Dee")]
    await second.sit_down("euchre start", **SHORT_GAME)
    called = sorted(player.person.id for player in second.players)

    [signpost] = await server.until(lambda: server.posts("Go to the table"))
    [thread_id] = server.world.threads
    [table] = await server.until(lambda: server.posts("My hand", channel_id=thread_id))
    assert f"<#{thread_id}>" in signpost.content
    assert sorted(table.pinged_ids) == called

    network.delete_thread(thread_id)
    await server.until(lambda: len(server.posts("My hand")) == 2 and not server.posts("Go to the table"))
    assert sorted(server.posts("My hand")[-1].pinged_ids) == called


@pytest.mark.usefixtures("no_tokens")
async def test_a_message_that_is_nearly_an_hour_old_and_busy_is_posted_anew_without_a_sound(server, network):
    party = Party(server, 2)
    network.backdate_posts(timedelta(minutes=55))
    old = await party.players[0].run("euchre start", **SHORT_GAME)
    network.backdate_posts(timedelta())
    await party.players[1].tap("Join")
    while old.id in server.world.messages:
        assert await party.move()
        await asyncio.sleep(0.05)
    [table] = server.posts("My hand")
    assert table.silent


async def test_a_spin_is_deferred_in_public_and_its_answer_is_never_deleted(server, network, monkeypatch):
    monkeypatch.setattr(uplink.Uplink, "is_slow", True)
    machine = await server.player("Ann").run("slots spin")
    assert (machine.only_for, len(machine.pictures)) == (None, 1)
    assert not [each for each in network.log if each.method == "DELETE"]
    [callback] = [each for each in network.log if each.path.endswith("callback")]
    assert callback.uploaded < uplink.UPLOAD_BYTES


async def test_while_pictures_are_stalled_a_turn_arrives_in_words(server, network, party, monkeypatch):
    await server.until(lambda: all(player.dms() and player.dms()[0].pictures for player in party.players))
    monkeypatch.setattr(uplink.Uplink, "is_slow", True)
    network.uplink = 0
    await party.move()
    player, hand = await party.turn()
    assert not hand.pictures
    assert "**Your cards:**" in hand.content
    network.uplink = None
    monkeypatch.setattr(uplink.Uplink, "is_slow", False)
    await party.move()
    await server.until(lambda: player.dms()[0].pictures)


async def test_a_game_whose_pictures_never_arrive_is_played_to_its_result(
    server, network, party, monkeypatch
):
    monkeypatch.setattr(failures, "TRY_SECONDS", 1)
    network.uplink = 0
    await party.play_out()
    assert not server.posts("Play again")[0].pictures


async def test_commands_in_a_channel_still_find_a_table_that_has_moved_to_a_thread(server, network, party):
    second = Party(server, 0)
    second.players = moderator, _ = [server.player("Guest"), server.player("Dee")]
    await second.sit_down("euchre start", **SHORT_GAME)
    await server.until(lambda: server.posts("Go to the table"))
    assert "You have asked to end" in (await moderator.run("table end")).content
    await party.play_out()
    assert "has moved to" in (await server.player("Eve").run("table show")).content
