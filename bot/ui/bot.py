"""The Discord client, which hands each gateway event to the runtime or the router."""

import logging
from collections.abc import Mapping
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.runtime.core import Runtime
from bot.runtime.outages import Part
from bot.runtime.pacer import Pacer
from bot.ui import internals, locales
from bot.ui.command_sync import sync_if_changed
from bot.ui.discord_api import DiscordApi
from bot.ui.emojis import Emojis
from bot.ui.reply import Reply, drop_unanswered, respond
from bot.ui.router import Router
from bot.ui.sender import Sender
from bot.ui.tracing import trace
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage.players import Player

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)

log = logging.getLogger(__name__)


def now() -> float:
    """Returns the time. It is the bot's only wall clock."""
    return discord.utils.utcnow().timestamp()


class Bot(commands.AutoShardedBot):
    """The client without its runtime. A subclass makes that from `discord_port`, and calls `attach`."""

    def __init__(self, pacer: Pacer, connector: aiohttp.BaseConnector | None) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=locales.CommandTree,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
            http_trace=trace(pacer),
            connector=connector,
        )
        internals.ignore_edits(self)
        self.sender = Sender(pacer, connector)
        self.discord_port = DiscordApi(self, pacer, self.sender, lambda: self.runtime.outages.is_connected)
        self._pacer = pacer
        self.tree.error(self._on_command_error)

    def attach(self, runtime: Runtime, router: Router) -> None:
        self.runtime, self.locales, self._router = runtime, runtime.locales, router
        database = runtime.activities.database
        self.emoji_uploads = Emojis(self, self.sender.markup, database, self._pacer, runtime.tasks)
        runtime.outages.await_first_connection()

    async def setup_hook(self) -> None:
        self.sender.markup.commands = await sync_if_changed(self.tree, self.runtime.activities.database)
        self.runtime.tasks.start(self.emoji_uploads.sync())
        assert self.application_id
        log.info(
            "Invite the bot with %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        )

    async def close(self) -> None:
        await self.runtime.stop()
        await self.sender.avatars.stop()
        await drop_unanswered()
        await super().close()
        # Any that came in while the connection was closing.
        await drop_unanswered()

    def notice_player(self, player: Player) -> None:
        """Has a person who has just been seen shown as they now look."""
        self.sender.avatars.fetch(player.avatar)
        self.runtime.displays.notice_player(player)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        if custom_id := data.get("custom_id"):
            await respond(interaction, self._router.tapped, custom_id)

    async def on_message(self, message: discord.Message, /) -> None:
        # Tables that move down must not count as chat, or they would chase each other down the channel.
        is_chat = message.author != self.user or message.interaction_metadata
        if message.guild and is_chat and not message.flags.ephemeral:
            self.runtime.displays.count_chat(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.guild_id:
            await self.runtime.displays.notice_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.runtime.displays.notice_deleted(event.channel_id, event.message_ids)

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        # Discord tells nothing more of a private thread once the bot has been taken out of it.
        if thread.is_private():
            internals.drop_thread(thread)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.runtime.displays.channel_is_deleted(event.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.runtime.displays.channel_is_deleted(channel.id)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.runtime.outages.begin(Part("shard", shard))

    async def on_shard_connect(self, shard: int) -> None:
        await self.runtime.outages.end(Part("shard", shard))

    async def on_shard_ready(self, shard: int) -> None:
        for server in self.guilds:
            if server.unavailable and server.shard_id == shard:
                await self.on_guild_unavailable(server)

    async def on_guild_unavailable(self, server: discord.Guild) -> None:
        self.runtime.outages.begin(Part("server", server.id))

    async def on_guild_available(self, server: discord.Guild) -> None:
        await self.runtime.outages.end(Part("server", server.id))

    on_shard_resumed = on_shard_connect
    on_guild_join = on_guild_remove = on_guild_available

    async def _on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Answers an error that came before a command could run. Commands answer their own."""
        if interaction.type is discord.InteractionType.application_command:
            await respond(interaction, _fail, error)


async def _fail(reply: Reply, error: Exception) -> None:
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        raise Refusal(tr("That command has changed. Reload Discord, and try again."))
    raise error
