"""The bot: what the cogs share, and where Discord's events are handed on."""

import logging
import pkgutil
from collections.abc import Awaitable, Callable, Mapping
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.tables.journal import Pace
from bot.features.tables.screens.all import TableScreens
from bot.features.tables.service import Tables
from bot.presentations import Listing, Look
from bot.refusal import Refusal
from bot.runtime.displays import Publisher
from bot.runtime.pacer import Pacer
from bot.runtime.pool import Pool
from bot.runtime.tasks import Chores
from bot.ui import custom_ids
from bot.ui.command_sync import sync_if_changed
from bot.ui.connection import Connection
from bot.ui.courier import DiscordCourier
from bot.ui.reply import Reply, drop_unanswered, replying
from storage.database import Database

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)

# Discord asks for a quick reconnection every hour or so, and that is no reason to edit every table.
NOTICED_OUTAGE_SECONDS = 10

Route = Callable[["Club", Reply, str], Awaitable[None]]
log = logging.getLogger(__name__)


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Club(commands.AutoShardedBot):
    def __init__(
        self,
        database: Database,
        pace: Pace,
        rng: Random | None = None,
        thinker: Pool | None = None,
        pacer: Pacer | None = None,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
        )
        # Each cog adds its own to these.
        self.looks: dict[str, Look] = {}
        self.listings: dict[str, Listing] = {}
        self.routes: dict[str, Route] = {}

        self.database = database
        self.chores = Chores()
        self.screens = TableScreens(self.looks)
        pacer = pacer or Pacer()
        self.publisher = Publisher(
            database, DiscordCourier(self, pacer), self.screens, self.chores, now, pacer
        )
        self.connection = Connection(now)
        self.tables = Tables(
            database,
            pace,
            now,
            rng or SystemRandom(),
            self.chores,
            thinker or Pool(),
            listeners=[self.publisher.publish],
            reachable=lambda: self.connection.is_up,
            hand_is_stuck=self.publisher.hand_is_stuck,
        )
        # Each takes up its stored work and gives it fresh time: at the start, and after an outage.
        self.after_downtime: list[Callable[[], Awaitable[None]]] = [self.tables.resume]
        # Each is told the id of a player whose data has been deleted.
        self.after_forgetting: list[Callable[[int], Awaitable[None]]] = []
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        for cog in pkgutil.iter_modules(pkgutil.resolve_name("cogs").__path__, "cogs."):
            await self.load_extension(cog.name)
        await sync_if_changed(self.tree, self.database)
        await self._resume()
        assert self.application_id
        log.info(
            "Invite the bot with %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        )

    async def close(self) -> None:
        await self.chores.stop()
        await drop_unanswered()
        self.tables.thinker.stop()
        await super().close()
        # Any that came in while the connection was closing.
        await drop_unanswered()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Controls are routed by how their id begins, so they outlive the process that made them."""
        data: Mapping[str, Any] = interaction.data or {}
        if custom_id := data.get("custom_id"):
            async with replying(interaction) as reply:
                if not (prefixes := [prefix for prefix in self.routes if custom_id.startswith(prefix)]):
                    raise Refusal(custom_ids.UNKNOWN)
                await self.routes[max(prefixes, key=len)](self, reply, custom_id)

    async def on_message(self, message: discord.Message, /) -> None:
        # Tables that move down must not count as chat, or they would chase each other down the channel.
        if (message.author != self.user or message.interaction_metadata) and not message.flags.ephemeral:
            self.publisher.count_chat(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.publisher.notice_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.publisher.notice_deleted(event.channel_id, event.message_ids)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.connection.lost(shard)

    async def on_shard_connect(self, shard: int) -> None:
        if self.connection.made(shard) > NOTICED_OUTAGE_SECONDS:
            await self._resume()

    on_shard_resumed = on_shard_connect

    async def _resume(self) -> None:
        for resume in self.after_downtime:
            await resume()

    async def _on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Commands answer their own errors, so these are ones that never reached a command."""
        if interaction.type is discord.InteractionType.application_command:
            async with replying(interaction):
                if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                    raise Refusal("That command has changed. Reload Discord, and try again.")
                raise error
