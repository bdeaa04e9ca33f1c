"""What a tap or a command tells of who made it, and where."""

import asyncio
from collections.abc import Mapping
from typing import Any, Protocol, cast

import discord
from discord import app_commands

from bot.ui import avatars, locales, places
from bot.values.catalogues import nearest
from bot.values.language import tr
from bot.values.preferences import Preferences
from bot.values.refusal import Refusal
from storage import personal, players
from storage.database import Database
from storage.players import Player

LOOK_UP_SECONDS = 5


class _Client(Protocol):
    def notice_player(self, player: Player) -> None: ...


async def member(database: Database, interaction: discord.Interaction) -> Player:
    if interaction.guild_id is None:
        raise Refusal(tr("That works in a server's channel, not in a DM."))
    player = await _meet(database, interaction.guild_id, interaction.user)
    if Preferences.read(player.preferences).discord_locale != nearest(str(interaction.locale)):
        # Only a player's locale is kept, and they have only now become one.
        await locales.of_asker(interaction)
    cast("_Client", interaction.client).notice_player(player)
    return player


async def _meet(database: Database, server_id: int, user: discord.User | discord.Member) -> Player:
    return await players.meet(
        database, server_id, user.id, user.display_name, user.name, avatars.path_of(user)
    )


async def players_of(database: Database, interaction: discord.Interaction) -> list[Player]:
    """Returns the asker's player on this server or, in a DM, on each of theirs, the newest first."""
    if interaction.guild_id is not None:
        return [await member(database, interaction)]
    known = await players.by_id(database, await personal.of_user(database, interaction.user.id))
    if own := [
        known[each]
        for each in sorted(known, reverse=True)
        if interaction.client.get_guild(known[each].server_id)
    ]:
        return own
    raise Refusal(
        tr("Use the bot once in a server, such as with `/chips balance`. After that you can play here.")
    )


async def named(database: Database, server_id: int, user: discord.User | discord.Member) -> Player:
    """Returns the player for a user whom a command's option names."""
    if user.bot:
        raise Refusal(tr("That is a bot. Name a person on this server."))
    if not isinstance(user, discord.Member):
        raise Refusal(tr("That person is not on this server. Name someone who is."))
    return await _meet(database, server_id, user)


def options(interaction: discord.Interaction) -> dict[str, Any]:
    """Returns the command's options that were filled in, by name."""
    return dict(iter(interaction.namespace))


def offer_choices(
    command: app_commands.Command[Any, ..., Any], option: str, names: Mapping[str, str]
) -> None:
    """Gives a command's option choices that were not known when it was declared. `names` is by value."""
    choices = [app_commands.Choice(name=name, value=value) for value, name in names.items()]
    app_commands.choices(**{option: choices})(command)


def channel_for_table(interaction: discord.Interaction) -> int:
    """Returns this channel's id. Refuses if a table's message could not be kept up to date here."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal(tr("Tables are in servers, not in DMs. Use this command in a server's channel."))
    if obstacle := places.obstacle(interaction):
        raise Refusal(obstacle)
    return interaction.channel_id


async def must_be_able_to_play_in(interaction: discord.Interaction, server_id: int, channel_id: int) -> None:
    """Refuses a tap made elsewhere, as in a DM, by someone who has lost access to a channel."""
    server = interaction.client.get_guild(server_id)
    if server is None or (channel := server.get_channel(channel_id)) is None:
        raise Refusal(tr("That table's channel is gone. Open a table in another."))
    link = f"<#{channel_id}>"
    try:
        async with asyncio.timeout(LOOK_UP_SECONDS):
            found = await server.query_members(user_ids=[interaction.user.id], cache=False)
    except (OSError, RuntimeError, discord.DiscordException):
        raise Refusal(
            tr("Discord is not answering just now. Try again in {channel}.", channel=link)
        ) from None
    if not (found and channel.permissions_for(found[0]).send_messages):
        raise Refusal(
            tr("You can no longer post in {channel}, so I cannot open a table there for you.", channel=link)
        )


def parent_channel(interaction: discord.Interaction) -> int | None:
    """Returns the id of this thread's parent channel, or None outside a thread."""
    return interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None


def home_channel(interaction: discord.Interaction) -> int:
    """Returns the id that server settings go by: this channel's, or a thread's parent's."""
    return parent_channel(interaction) or interaction.channel_id or 0


def may_post(interaction: discord.Interaction) -> bool:
    allowed = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages


def is_moderator(interaction: discord.Interaction) -> bool:
    return manages_server(interaction) or interaction.permissions.manage_messages


def manages_server(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def managed_server(interaction: discord.Interaction) -> int:
    """Returns the server's id if the asker may manage it. A server can open `/settings` to anyone."""
    if interaction.guild_id is None or not manages_server(interaction):
        raise Refusal(tr("Settings take the Manage Server permission, and are changed in the server itself."))
    return interaction.guild_id
