"""A first start, a mention, and the avatars, against the stand-in."""

import io
from unittest.mock import AsyncMock

import discord
import pytest
from PIL import Image

from bot.host import application
from bot.practice.room import add_regulars
from bot.runtime.ports import TryLater
from bot.ui.internals import discord_at

# View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in Threads.
ASKED_FOR = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38


@pytest.fixture
async def client(server):
    with discord_at(server.url):
        async with discord.Client(intents=discord.Intents.none()) as client:
            yield client


async def start(client, server, database):
    await client.login(server.stand_in.token)
    await application.set_up(client, database, ["Euchre", "Poker"])


async def test_an_empty_application_is_filled_in_once(client, server, database):
    await start(client, server, database)
    found = await client.application_info()
    assert found.icon
    assert server.world.bot_user["avatar"]
    assert "Euchre and Poker" in found.description
    for link in (found.install_params, found.guild_integration_config.oauth2_install_params):
        assert (set(link.scopes), link.permissions.value) == ({"bot", "applications.commands"}, ASKED_FOR)
    server.world.application.clear()
    await application.set_up(client, database, [])
    assert server.world.application == {}


@pytest.mark.parametrize(
    "link",
    [
        {"custom_install_url": "https://cards.example"},
        {"install_params": {"scopes": ["bot"], "permissions": "8"}},
        {
            "integration_types_config": {
                "0": {"oauth2_install_params": {"scopes": ["bot"], "permissions": "0"}}
            }
        },
        {"bot_public": False},
    ],
)
async def test_nothing_of_the_hosts_is_overwritten(client, server, database, link):
    server.world.application |= (own := {"icon": "a" * 32, "description": "Ours"} | link)
    await start(client, server, database)
    assert (server.world.application, server.world.bot_user) == (own, {})


async def test_a_mention_and_a_dm_are_answered_and_an_outage_is_no_invitation(server, network, bot):
    await server.until(lambda: "icon" in server.world.application)
    network.lose_server()
    network.regain_server()
    guest = server.player("Guest")
    guest.client.say("Hello?", in_dm=True)
    await server.until(lambda: any(message.rows for message in guest.dms()))
    assert not server.posts()
    guest.client.say("@Sevens Club how do I play?")
    [card] = await server.until(lambda: server.posts("Euchre"))
    assert card.pictures


async def test_avatars_come_from_the_stand_in_as_from_the_cdn(client, server):
    add_regulars(server.world)
    await client.login(server.stand_in.token)
    people = server.world.people.values()
    users = [(await client.create_dm(discord.Object(person.id))).recipient for person in people]
    assert [(user.display_name, user.name, bool(user.avatar)) for user in users] == [
        ("Guest", "guest", True),
        ("Amara", "amara", True),
        ("ليلى", "layla_h", True),
        ("Theo", "theo", False),
    ]
    assert all(user.display_avatar.url.startswith(server.url) for user in users)
    files = {await user.avatar.replace(size=64, format="webp").read() for user in users[:3]}
    assert [Image.open(io.BytesIO(file)).size for file in files] == [(64, 64)] * 3


async def test_a_refused_avatar_is_tried_again_at_the_next_start(client, server, database, monkeypatch):
    with monkeypatch.context() as refusing:
        refusing.setattr(discord.ClientUser, "edit", AsyncMock(side_effect=TryLater("Too fast.")))
        await start(client, server, database)
    await start(client, server, database)
    assert server.world.bot_user["avatar"]
    assert server.world.application["icon"]
