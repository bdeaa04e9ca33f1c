"""The Discord client, which hands each event on."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from bot.refusal import Refusal
from bot.runtime.core import Runtime
from bot.runtime.pacer import Pacer
from bot.runtime.pool import Pool
from bot.runtime.ports import Courier
from bot.ui.command_sync import sync_if_changed
from bot.ui.courier import DiscordCourier
from bot.ui.reply import Reply, drop_unanswered, respond
from bot.ui.router import Router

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

log = logging.getLogger(__name__)


def now() -> float:
    """The one wall clock."""
    return discord.utils.utcnow().timestamp()


class Wiring(NamedTuple):
    runtime: Runtime
    router: Router
    cogs: Sequence[commands.Cog]
    pools: Sequence[Pool]


class Bot(commands.AutoShardedBot):
    def __init__(self, pacer: Pacer, wire: Callable[[Courier], Wiring]) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
        )
        # By shard. Shard 0 is the first to connect, and is down until it has.
        self._down_since = {0: now()}
        courier = DiscordCourier(self, pacer, lambda: not self._down_since)
        self.runtime, self._router, self._cogs, self._pools = wire(courier)
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        for cog in self._cogs:
            await self.add_cog(cog)
        await sync_if_changed(self.tree, self.runtime.activities.database)
        await self.runtime.timers.resume()
        assert self.application_id
        log.info(
            "Invite the bot with %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        )

    async def close(self) -> None:
        await self.runtime.tasks.stop()
        await drop_unanswered()
        for pool in self._pools:
            pool.stop()
        await super().close()
        # Any that came in while the connection was closing.
        await drop_unanswered()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        if custom_id := data.get("custom_id"):
            await respond(interaction, self._router.tapped, custom_id)

    async def on_message(self, message: discord.Message, /) -> None:
        # Tables that move down must not count as chat, or they would chase each other down the channel.
        if (message.author != self.user or message.interaction_metadata) and not message.flags.ephemeral:
            self.runtime.displays.count_chat(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.runtime.displays.notice_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.runtime.displays.notice_deleted(event.channel_id, event.message_ids)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._down_since.setdefault(shard, now())

    async def on_shard_connect(self, shard: int) -> None:
        if now() - self._down_since.pop(shard, now()) > NOTICED_OUTAGE_SECONDS:
            await self.runtime.timers.resume()

    on_shard_resumed = on_shard_connect

    async def _on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Commands answer their own errors, so these are ones that never reached a command."""
        if interaction.type is discord.InteractionType.application_command:
            await respond(interaction, _fail, error)


async def _fail(reply: Reply, error: Exception) -> None:
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        raise Refusal("That command has changed. Reload Discord, and try again.")
    raise error
