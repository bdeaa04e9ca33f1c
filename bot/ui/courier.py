"""Carries the runtime's screens to Discord."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import discord
from discord.http import Route

from bot.runtime.pacer import Pacer
from bot.runtime.ports import Address, Unreachable
from bot.screen import Screen
from bot.ui import payloads
from bot.ui.failures import attempt


class DiscordCourier:
    def __init__(self, client: discord.Client, pacer: Pacer, is_connected: Callable[[], bool]) -> None:
        self._client, self._pacer, self._is_connected = client, pacer, is_connected

    @property
    def is_connected(self) -> bool:
        return self._is_connected()

    def servers(self) -> dict[int, str] | None:
        """A server in an outage is still among the bot's, but none is while it reconnects."""
        is_listed = self._client.is_ready() and self.is_connected
        return {server.id: server.name for server in self._client.guilds} if is_listed else None

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        channel, payload = self._client.get_partial_messageable(channel_id), await payloads.to_send(screen)
        async with self._request(channel_id):
            message: discord.Message = await channel.send(nonce=nonce, **payload)
        return message.id

    async def whisper(self, token: str, screen: Screen) -> int:
        webhook, payload = self._webhook(token), await payloads.to_send(screen)
        async with self._request(token=token):
            message: discord.WebhookMessage = await webhook.send(ephemeral=True, wait=True, **payload)
        return message.id

    async def find_answer(self, token: str) -> int | None:
        path = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
        route = Route("GET", path, webhook_id=self._client.application_id, webhook_token=token)
        async with self._request(token=token):
            message = await self._client.http.request(route)
        return None if message.get("flags", 0) & discord.MessageFlags.ephemeral.flag else int(message["id"])

    async def edit(self, address: Address, screen: Screen, shown: Screen | None) -> None:
        payload = await payloads.to_edit(screen, shown)
        async with self._request(address.channel_id, address.token):
            if address.token:
                await self._webhook(address.token).edit_message(address.message_id, **payload)
            else:
                await self._message(address).edit(**payload)

    async def delete(self, address: Address) -> None:
        async with self._request(token=address.token):
            if address.token:
                await self._webhook(address.token).delete_message(address.message_id)
            else:
                await self._message(address).delete()

    async def open_dm(self, user_id: int) -> int:
        async with self._request():
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def open_thread(self, channel_id: int, name: str) -> int:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Unreachable("That channel cannot hold threads.")
        permissions = channel.permissions_for(channel.guild.me)
        if not (permissions.create_public_threads and permissions.send_messages_in_threads):
            raise Unreachable("I lack Create Public Threads or Send Messages in Threads there.")
        async with self._request(channel_id):
            return (await channel.create_thread(name=name, type=discord.ChannelType.public_thread)).id

    def has_thread(self, channel_id: int) -> bool:
        return isinstance(self._client.get_channel(channel_id), discord.Thread)

    @asynccontextmanager
    async def _request(self, channel_id: int = 0, token: str | None = None) -> AsyncIterator[None]:
        await self._pacer.before_request(counted=token is None)
        async with attempt(self._client.get_channel(channel_id)):
            yield

    def _message(self, address: Address) -> discord.PartialMessage:
        """Partial, because fetching a message needs a permission that the bot does not ask for."""
        return self._client.get_partial_messageable(address.channel_id).get_partial_message(
            address.message_id
        )

    def _webhook(self, token: str) -> discord.Webhook:
        assert self._client.application_id
        webhook = discord.Webhook.partial(self._client.application_id, token, client=self._client)
        # As `Interaction.followup` is, which cannot be had from a stored token.
        webhook.type = discord.WebhookType.application
        return webhook
