"""Finds why the bot could not keep a table up to date in a channel. Commands arrive even from there."""

import discord

from bot.ui.failures import missing_permissions
from bot.values.language import Phrase, tr

ONLY_COMMANDS = Phrase(
    "This server has my commands, but I am not a member of it, so I cannot keep a table here. "
    "A moderator can add me with the invite link from the bot's host."
)
NOT_IN_THREAD = Phrase("I am not in this private thread. Mention me here to add me, and then try again.")
NOT_SYNCED = Phrase("Discord has not yet told me of this server's threads. Try again in a minute.")
LOCKED = Phrase("This thread is locked, so I cannot post in it. A moderator can unlock it.")
NO_CONNECT = Phrase(
    "I need the Connect permission to use a voice channel's chat; a moderator can give me that."
)


def obstacle(interaction: discord.Interaction) -> str | None:
    """Returns a sentence on why a server's channel will not do and how to cure that, or None."""
    # Not `interaction.guild`, which discord.py makes up for a server that the bot is not in.
    server = interaction.client.get_guild(interaction.guild_id or 0)
    if server is None:
        return tr(ONLY_COMMANDS)
    channel, permissions = interaction.channel, interaction.app_permissions
    if missing := missing_permissions(permissions, in_thread=isinstance(channel, discord.Thread)):
        return tr(
            "I need the {permissions} permission in this channel; a moderator can give me that.",
            "I need the {permissions} permissions in this channel; a moderator can give me that.",
            n=len(missing),
            permissions=missing,
        )
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and not permissions.connect:
        return tr(NO_CONNECT)
    if isinstance(channel, discord.Thread) and not permissions.manage_threads:
        # The permissions look complete either way, but Discord tells only its members of a private thread.
        if channel.is_private() and server.get_thread(channel.id) is None:
            return tr(NOT_SYNCED if server.unavailable else NOT_IN_THREAD)
        if channel.locked:
            return tr(LOCKED)
    return None


def can_post_in(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the bot can post in another channel of the same server."""
    server = interaction.client.get_guild(interaction.guild_id or 0)
    if server is None or (channel := server.get_channel(channel_id)) is None:
        return False
    return not missing_permissions(channel.permissions_for(server.me), in_thread=False)
