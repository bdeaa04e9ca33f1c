"""The real bot, on a stand-in that does what Discord's documentation and bot authors say that it does."""

import asyncio
import logging

import pytest

from bot.practice.records import CHANNEL_ID
from bot.runtime.uplink import Uplink
from bot.ui.bot import PERMISSIONS
from tests.wire.driver import control
from tests.wire.party import Party
from tests.wire.test_rough_network import SHORT_GAME, no_tokens  # noqa: F401

pytestmark = pytest.mark.usefixtures("bot")


async def seated(server):
    party = Party(server, 2)
    await party.sit_down("euchre start", **SHORT_GAME)
    await party.turn()
    return party


async def test_a_server_that_takes_no_uploads_gets_words_and_is_not_tried_again(server, network):
    network.bars_uploads = True
    party = await seated(server)
    await party.play_out()
    machine = await party.players[0].run("slots spin")
    assert (machine.pictures, machine.thinking) == ([], False)
    assert all(player.dms()[-1].pictures for player in party.players)
    assert sum(network.refused(403).values()) == 1
    await (guest := server.player("Guest")).run("settings check")
    await server.until(lambda: "⚠️ **Pictures:** Discord takes no files" in guest.messages()[-1].content)
    assert guest.messages()[-1].content.count("Discord takes no files") == 1


async def test_an_answer_that_is_refused_after_its_deferral_is_not_left_thinking(
    server, network, monkeypatch
):
    monkeypatch.setattr(Uplink, "risks_a_late_answer", True)
    monkeypatch.setattr("bot.ui.failures.UPLOADS_BARRED", None)
    network.bars_uploads = True
    assert "did not take my answer" in (await server.player("Ann").run("slots paytable")).content


async def test_each_change_to_words_is_logged_and_shown_by_the_check(server, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "bot.runtime.pacer")
    party, guest = await seated(server), server.player("Guest")
    with monkeypatch.context() as slow:
        slow.setattr(Uplink, "is_slow", True)
        await party.move()
        await guest.run("settings check")
        await server.until(lambda: any("uplink is slow" in each.content for each in guest.messages()))
    await party.move()
    assert [record.getMessage() for record in caplog.records if record.name == "bot.runtime.pacer"] == [
        "Hands go in words for now, because the host's uplink is slow.",
        "Hands have their pictures again.",
    ]


async def test_a_post_that_is_deleted_before_its_id_is_known_is_made_with_a_new_nonce(server, network):
    await seated(server)
    [table] = await server.until(lambda: server.posts("My hand"))
    network.outage, network.lands_anyway = 503, True
    server.world.delete(table)
    [unheard] = await server.until(lambda: server.posts("My hand"))
    server.world.delete(unheard)
    network.outage = None
    await server.until(lambda: server.posts("My hand"))
    assert network.refused(404) == {"POST": 1}


@pytest.mark.usefixtures("no_tokens")
async def test_an_answer_does_not_wait_behind_a_long_limit_on_its_channel(server, network):
    party = await seated(server)
    network.limit_channel(3_600)
    await party.move()
    await server.until(lambda: network.refused(429))
    assert control(await party.players[0].run("table show"), "My hand")
    await party.move()
    assert sum(network.refused(429).values()) == 1


async def test_a_night_in_an_announcement_channel_has_its_thread_and_opens_dms_at_sign_up(server, network):
    network.make_announcement_channel()
    network.most_new_dms = 2
    party = Party(server, 4)
    await party.players[0].run("club open", rounds=1, hands=1)
    for number, player in enumerate(party.players, 1):
        await player.tap("Join")
        await server.until(
            lambda n=number: sum(each.path == "/users/@me/channels" for each in network.log) == n
        )
        await asyncio.sleep(1 if number == 2 else 0)
    await party.players[0].run("club start")
    await server.until(lambda: all(player.dms() for player in party.players))
    assert len(server.world.threads) == 1
    assert not server.posts("My hand", CHANNEL_ID)


async def test_a_role_that_cannot_be_checked_in_a_hidden_channel_is_sold_only_after_asking(server, network):
    network.hide_a_channel()
    guest, ann = server.player("Guest"), server.player("Ann")
    await ann.run("chips balance")
    asked = await guest.run("settings role", role="High roller", price=200)
    assert "I cannot see 1 channel" in asked.content
    assert "No role is for sale" in (await ann.run("chips shop")).content
    await guest.tap("Offer it", asked)
    assert control(await ann.run("chips shop"), "High roller · 200 chips")


async def test_the_invite_asks_for_no_permission_to_embed():
    assert {name for name, has in PERMISSIONS if has} == {
        *("read_messages", "send_messages", "attach_files"),
        *("create_public_threads", "send_messages_in_threads"),
    }
