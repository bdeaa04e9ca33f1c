"""Carries the runtime's screens to Discord."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta

import discord

from bot.runtime.pacer import Pacer
from bot.runtime.ports import Address, Member, Role, TryLater, Unreachable
from bot.ui import avatars, internals, roles
from bot.ui.failures import Retries, attempt
from bot.ui.payloads import Payload, as_new
from bot.ui.sender import Sender
from bot.values.language import Phrase
from bot.values.screen import Screen

# Discord rations the edits of a message that is an hour old.
OLD = timedelta(minutes=50)


class DiscordApi:
    def __init__(
        self, client: discord.Client, pacer: Pacer, sender: Sender, is_connected: Callable[[], bool]
    ) -> None:
        self._client, self._pacer, self._is_connected = client, pacer, is_connected
        self._sender = sender

    async def ping(self) -> None:
        async with self._request(retries="errors"):
            await internals.ping(self._client)

    def servers(self) -> dict[int, str] | None:
        """Returns the servers' names by id, unavailable ones too, or None during a reconnection."""
        is_listed = self._client.is_ready() and self._is_connected()
        return {server.id: server.name for server in self._client.guilds} if is_listed else None

    async def post(self, channel_id: int, screen: Screen, nonce: str, *, silent: bool = False) -> int:
        async def send(payload: Payload) -> discord.Message:
            channel = self._client.get_partial_messageable(channel_id)
            async with self._request(channel_id):
                return await channel.send(nonce=nonce, silent=silent, **as_new(payload))

        return (await self._sender.deliver(screen, None, send, self._place(channel_id))).id

    async def send_ephemeral(self, channel_id: int, token: str, screen: Screen) -> int:
        async def send(payload: Payload) -> discord.WebhookMessage:
            async with self._request(token=token):
                return await self._webhook(token).send(ephemeral=True, wait=True, **as_new(payload))

        return (await self._sender.deliver(screen, None, send, self._place(channel_id))).id

    async def find_answer(self, token: str) -> int | None:
        async with self._request(token=token):
            message = await self._webhook(token).fetch_message(internals.ORIGINAL)
        return None if message.flags.ephemeral else message.id

    async def edit(self, address: Address, screen: Screen, shown: Screen | None) -> None:
        async def send(payload: Payload) -> None:
            async with self._request(address.channel_id, address.token):
                if address.token:
                    await self._webhook(address.token).edit_message(
                        internals.known_to_token(address), **payload
                    )
                else:
                    await self._message(address).edit(**payload)

        await self._sender.deliver(screen, shown, send, self._place(address.channel_id))

    async def delete(self, address: Address) -> None:
        async with self._request(token=address.token):
            if address.token:
                await self._webhook(address.token).delete_message(internals.known_to_token(address))
            else:
                await self._message(address).delete()

    def is_old(self, address: Address) -> bool:
        return discord.utils.utcnow() - discord.utils.snowflake_time(address.message_id) > OLD

    async def open_dm(self, user_id: int) -> int:
        async with self._request():
            return (await self._client.create_dm(discord.Object(user_id))).id

    def may_open_thread(self, channel_id: int) -> bool:
        if not isinstance(channel := self._client.get_channel(channel_id), discord.TextChannel):
            return False
        permissions = channel.permissions_for(channel.guild.me)
        return permissions.create_public_threads and permissions.send_messages_in_threads

    async def open_thread(self, channel_id: int, name: str) -> int:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Unreachable(Phrase("That channel cannot hold threads."))
        if not self.may_open_thread(channel_id):
            raise Unreachable(Phrase("I lack Create Public Threads or Send Messages in Threads there."))
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        try:
            async with self._request(channel_id, retries="errors"):
                return (await channel.create_thread(name=name, type=kind)).id
        except discord.HTTPException as error:
            raise Unreachable(
                Phrase("Discord would not make a thread there (code {code}).", code=str(error.code))
            ) from error

    def find_thread(self, channel_id: int, name: str) -> int | None:
        if not isinstance(channel := self._client.get_channel(channel_id), discord.TextChannel):
            return None
        own = (each for each in channel.threads if each.owner_id == channel.guild.me.id)
        return next(
            (each.id for each in own if each.name == name and not (each.archived or each.locked)), None
        )

    def has_thread(self, channel_id: int) -> bool:
        return isinstance(self._client.get_channel(channel_id), discord.Thread)

    def role(self, server_id: int, role_id: int) -> Role | None:
        server = self._server(server_id)
        role = server.get_role(role_id) if server else None
        return roles.described(role) if role else None

    async def members(self, server_id: int, user_ids: Sequence[int]) -> dict[int, Member]:
        if (server := self._server(server_id)) is None:
            return {}
        try:
            found = await server.query_members(user_ids=list(user_ids), limit=100, cache=False)
        except (OSError, RuntimeError, discord.DiscordException) as error:
            raise TryLater(f"Members could not be looked up ({type(error).__name__}).") from error
        # A new gateway session remakes its servers, and ends open requests as if everyone had left.
        if self._server(server_id) is not server:
            raise TryLater("A reconnection cut short the look-up of members.")
        return {
            each.id: Member(
                each.display_name, frozenset(r.id for r in each.roles), each.name, avatars.path_of(each)
            )
            for each in found
        }

    def _server(self, server_id: int) -> discord.Guild | None:
        server = self._client.get_guild(server_id)
        if self.servers() is None if server is None else server.unavailable:
            raise TryLater("Discord has yet to tell of that server.")
        return server

    async def set_role(self, server_id: int, user_id: int, role_id: int, *, held: bool) -> None:
        async with self._request(retries="errors"):
            await internals.set_role(self._client, server_id, user_id, role_id, held=held)

    @asynccontextmanager
    async def _request(
        self, channel_id: int = 0, token: str | None = None, retries: Retries = "limits"
    ) -> AsyncIterator[None]:
        await self._pacer.before_request(counted=token is None)
        async with attempt(self._client.get_channel(channel_id), caller_retries=retries):
            yield

    def _place(self, channel_id: int) -> int:
        """The id of the channel's server or, for a DM, its own."""
        server = getattr(self._client.get_channel(channel_id), "guild", None)
        return server.id if server else channel_id

    def _message(self, address: Address) -> discord.PartialMessage:
        """Returns a partial message, since fetching one needs a permission that the bot does not ask for."""
        return self._client.get_partial_messageable(address.channel_id).get_partial_message(
            address.message_id
        )

    def _webhook(self, token: str) -> discord.Webhook:
        return internals.webhook(self._client, token)
