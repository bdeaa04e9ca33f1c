"""Every use of discord.py that its documentation does not promise. Each has a test of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.runtime.ports import Address

API, CDN = "/api/v10", "/cdn"


class _Original(int):
    """An id that is written "@original" in a URL. Given that as a string, discord.py would escape it."""

    def __format__(self, spec: str) -> str:
        return "@original"


# Discord promises a token its follow-ups by id, but its first message only by this name.
ORIGINAL: int = _Original()


def known_to_token(address: Address) -> int:
    return ORIGINAL if address.is_original else address.message_id


def webhook(client: discord.Client, token: str) -> discord.Webhook:
    """Returns what `Interaction.followup` would, from a stored token."""
    assert client.application_id
    made = discord.Webhook.partial(client.application_id, token, client=client)
    made.type = discord.WebhookType.application
    return made


async def ping(client: discord.Client) -> None:
    """Makes the cheapest request that there is. The public ones have tighter limits, or longer answers."""
    await client.http.request(Route("GET", "/users/@me"))


async def set_role(client: discord.Client, server_id: int, user_id: int, role_id: int, *, held: bool) -> None:
    """Gives or takes a role by ids. The public way needs a `Member`, which costs a look-up."""
    await (client.http.add_role if held else client.http.remove_role)(server_id, user_id, role_id)


def picked_user(interaction: discord.Interaction, user_id: str) -> discord.User | discord.Member | None:
    """Reads a pick from a menu of members as a command's option is read. The public way needs a view."""
    data: Any = interaction.data
    option: Any = {"name": "user", "type": discord.AppCommandOptionType.user.value, "value": user_id}
    user = discord.app_commands.Namespace(interaction, data.get("resolved", {}), [option]).user
    return user if isinstance(user, discord.User | discord.Member) else None


def drop_thread(thread: discord.Thread) -> None:
    """Takes a thread out of the cache, which keeps a private one that the bot has been removed from."""
    thread.guild._remove_thread(thread)


def ignore_edits(client: discord.Client) -> None:
    """Drops edit events unparsed. Each move sends back one for every hand, and no intent leaves them out."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None


def silence_voice_warnings() -> None:
    """Stops discord.py's warnings about the voice packages, which the bot does not use."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@contextmanager
def discord_at(url: str) -> Iterator[None]:
    """Points every discord.py client in this process at `url`, until the block ends."""
    real = Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY, discord.Asset.BASE
    discord.Asset.BASE = url + CDN
    Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = url + API, URL(url).with_scheme("ws") / "gateway"
    try:
        yield
    finally:
        Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY, discord.Asset.BASE = real


@contextmanager
def clock(now: Callable[[], datetime]) -> Iterator[None]:
    """Has discord.py, and the bot through it, read another clock until the block ends."""
    real, discord.utils.utcnow = discord.utils.utcnow, now
    try:
        yield
    finally:
        discord.utils.utcnow = real
