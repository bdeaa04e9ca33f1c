"""Tracks the messages and threads that `/settings check` makes, and removes them afterwards."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.runtime.ports import Address, DiscordPort, Gone, TryLater, Undelivered
from bot.ui.failures import translate_errors
from bot.values.language import tr
from bot.values.screen import Screen

NOTICE_SECONDS = 1


class CheckCleanup:
    def __init__(self, client: discord.Client, discord_port: DiscordPort) -> None:
        self._client, self._discord_port = client, discord_port
        self._chores: list[tuple[str, Callable[[], Awaitable[None]]]] = []
        self._messages: set[int] = set()
        # What each of the check's messages shows at first.
        self.notice = Screen(tr("Checking that I work here. This will be gone in a moment."))

    def note(self, address: Address) -> Address:
        if address.message_id not in self._messages:
            self._messages.add(address.message_id)
            self._chores.append((f"<#{address.channel_id}>", partial(self._discord_port.delete, address)))
        return address

    async def post(self, channel_id: int, nonce: str | None = None) -> Address:
        nonce = nonce or secrets.token_hex(12)
        try:
            return self.note(
                Address(channel_id, await self._discord_port.post(channel_id, self.notice, nonce))
            )
        except TryLater:
            self._chores.append((f"<#{channel_id}>", partial(self._delete_unsettled, channel_id, nonce)))
            raise

    async def open_thread(self, channel_id: int) -> int:
        name = tr("Sevens Club check")

        def is_notice(message: discord.Message) -> bool:
            is_ours = message.author == self._client.user and message.channel.id == channel_id
            is_of_a_thread = message.type is discord.MessageType.thread_created
            return is_ours and is_of_a_thread and message.content == name

        # Discord announces a thread in its channel, with a message in the bot's name.
        notice = asyncio.ensure_future(self._client.wait_for("message", check=is_notice))
        try:
            thread_id = await self._discord_port.open_thread(channel_id, name)
        except BaseException:
            notice.cancel()
            raise
        self._chores.append((f"<#{channel_id}>", partial(self._delete_notice, notice)))
        self._chores.append((f"<#{thread_id}>", partial(self._archive, thread_id)))
        return thread_id

    async def clear(self) -> list[str]:
        """Removes it all, newest first so that threads are emptied. Returns the places where any is left."""
        left = []
        for place, chore in reversed(self._chores):
            try:
                with suppress(Gone):
                    await chore()
            except (Undelivered, discord.HTTPException):
                left.append(place)
        return list(dict.fromkeys(left))

    async def _delete_unsettled(self, channel_id: int, nonce: str) -> None:
        """Deletes a post that may have arrived. Only posting its nonce again reveals its id."""
        await self._discord_port.delete(
            Address(channel_id, await self._discord_port.post(channel_id, self.notice, nonce))
        )

    async def _delete_notice(self, notice: asyncio.Future[discord.Message]) -> None:
        with suppress(TimeoutError):
            message = await asyncio.wait_for(notice, NOTICE_SECONDS)
            await self._discord_port.delete(Address(message.channel.id, message.id))

    async def _archive(self, thread_id: int) -> None:
        """Archives the thread, since deleting it would take Manage Threads."""
        with translate_errors():
            if isinstance(thread := await self._client.fetch_channel(thread_id), discord.Thread):
                await thread.edit(archived=True)
