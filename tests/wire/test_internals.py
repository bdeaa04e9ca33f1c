"""Each use of discord.py that it does not promise, so that a new version which breaks one is caught."""

import logging
from datetime import UTC, datetime

import discord
import pytest

from bot.practice import payloads
from bot.practice.records import BOT_ID, CHANNEL_ID, ROLES, SERVER_ID, Message
from bot.ui import internals
from bot.ui.bot import now
from tests.wire.driver import running


@pytest.fixture
async def client(server):
    """A bare client, which reaches the stand-in only if `discord_at` works."""
    with internals.discord_at(server.url):
        async with (
            discord.Client(intents=discord.Intents(guilds=True)) as client,
            running(client.start(server.stand_in.token)),
        ):
            await server.until(lambda: server.stand_in.gateway.online)
            client._connection.guild_ready_timeout = 0
            await client.wait_until_ready()
            yield client


async def test_a_ping_asks_for_the_bots_own_user(client, network):
    await internals.ping(client)
    assert network.log[-1][:3] == ("GET", "/users/@me", 200)


async def test_a_role_is_given_and_taken_by_ids(client, server):
    ann, role = server.player("Ann").person, ROLES[0].id
    for held in (True, False):
        await internals.set_role(client, int(SERVER_ID), int(ann.id), int(role), held=held)
        assert ann.role_ids == [role] * held


async def test_a_stored_token_reaches_its_first_message_and_can_whisper(client, server):
    @client.event
    async def on_interaction(interaction):
        tokens.append(interaction.token)
        await interaction.response.send_message("Before")

    tokens, ann = [], server.player("Ann")
    server.world.set_commands([{"id": "1", "name": "hello", "description": "Hello", "type": 1}])
    first = await ann.run("hello")
    webhook = internals.webhook(client, *tokens)
    await webhook.edit_message(internals.ORIGINAL, content="After")
    assert server.network.log[-1].path.endswith("/@original")
    assert (await webhook.fetch_message(internals.ORIGINAL)).id == int(first.id)
    await webhook.send("Psst", ephemeral=True)
    assert [(each.content, bool(each.only_for)) for each in ann.messages()] == [
        ("After", False),
        ("Psst", True),
    ]


async def test_a_thread_is_dropped_from_the_cache(client):
    made = client.wait_for("thread_create")
    await client.get_channel(int(CHANNEL_ID)).create_thread(name="A", type=discord.ChannelType.public_thread)
    internals.drop_thread(thread := await made)
    assert client.get_channel(thread.id) is None


def test_no_voice_package_is_asked_for(caplog, monkeypatch):
    for warning in ("warn_nacl", "warn_dave"):
        monkeypatch.setattr(discord.VoiceClient, warning, True)
    internals.silence_voice_warnings()
    with caplog.at_level(logging.WARNING):
        discord.Client(intents=discord.Intents(guilds=True))
    assert caplog.records == []


def test_the_bot_reads_the_clock_that_it_is_given():
    with internals.clock(lambda: datetime.fromtimestamp(7, UTC)):
        assert now() == 7
    assert now() > 7


async def test_a_pick_from_a_menu_of_members_is_read_without_a_view(client, server):
    ann, bob = server.player("Ann"), server.player("Bob").person
    view = discord.ui.View().add_item(discord.ui.UserSelect(custom_id="who"))
    view.stop()
    menu = await client.get_channel(int(CHANNEL_ID)).send("Who?", view=view)

    @client.event
    async def on_interaction(interaction):
        picks.extend(internals.picked_user(interaction, each.id) for each in (bob, ann.person))
        await interaction.response.defer()

    picks = []
    await ann.client.tap(str(menu.id), "who", [bob.id])
    picked, unpicked = picks
    assert isinstance(picked, discord.Member)
    assert (picked.id, picked.display_name, unpicked) == (int(bob.id), "Bob", None)


async def test_edits_to_messages_go_unread(client, server):
    @client.event
    async def on_raw_message_edit(event):
        heard.append(event.message.content)

    async def edit(text):
        # Events come in order, so the edit has been seen once the message after it has.
        after = client.wait_for("message")
        edited = payloads.message(server.world, Message("1", CHANNEL_ID, BOT_ID, text))
        server.stand_in.gateway.dispatch("MESSAGE_UPDATE", edited)
        server.player(text).client.say("Done")
        await after

    heard = []
    await edit("Read")
    internals.ignore_edits(client)
    await edit("Unread")
    assert heard == ["Read"]
