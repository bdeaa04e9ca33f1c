"""The answer to a tap or a command: always given, always in time, and the boundary for every error."""

import asyncio
import io
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, Concatenate, ParamSpec

import discord

from bot.refusal import Refusal
from bot.runtime.ports import Address, Undelivered
from bot.screen import Screen
from bot.ui import payloads
from bot.ui.failures import attempt
from storage.errors import StorageError

# Discord allows three seconds, the journey there and back included.
PATIENCE_SECONDS = 1.2
SORRY = "Something went wrong on my side. The host's log has the details."

P = ParamSpec("P")
_unanswered: set[asyncio.Task[Any]] = set()
log = logging.getLogger(__name__)


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._lock = asyncio.Lock()
        self._acknowledged = asyncio.Event()
        # A deferred command shows "thinking…", which the next message replaces.
        self._thinking = False

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and (self.in_dm or message.flags.ephemeral)

    @property
    def entered(self) -> str:
        """What was picked from a select, or typed into a text box."""
        data: Mapping[str, Any] = self.interaction.data or {}
        for row in data.get("components", ()):
            return str((row.get("component") or row["components"][0])["value"])
        return str(next(iter(data.get("values", ())), ""))

    async def ask(self, title: str, question: str, custom_id: str) -> None:
        """Opens a text box, whose answer arrives as a tap on `custom_id`."""
        modal = discord.ui.Modal(title=title, custom_id=custom_id)
        modal.add_item(discord.ui.TextInput(label=question, custom_id="answer", max_length=40))
        modal.stop()
        async with self._answer() as first:
            if not first:
                raise Refusal("That took too long. Please tap again.")
            await self.interaction.response.send_modal(modal)

    async def tell(self, text: str) -> None:
        await self.send(Screen(text), private=True)

    async def update(self, screen: Screen) -> Address:
        assert self.interaction.message
        payload = await payloads.to_edit(screen)
        async with self._answer() as first:
            if first:
                await self.interaction.response.edit_message(**payload)
            else:
                await self.interaction.edit_original_response(**payload)
        return self._address(self.interaction.message.id)

    async def send(self, screen: Screen, *, private: bool) -> Address:
        return await self._send(await payloads.to_send(screen), private=private)

    async def send_file(self, text: str, name: str, data: bytes) -> None:
        await self._send({"content": text, "file": discord.File(io.BytesIO(data), name)}, private=True)

    async def _send(self, payload: dict[str, Any], *, private: bool) -> Address:
        async with self._answer() as first:
            if first:
                sent = await self.interaction.response.send_message(ephemeral=private, **payload)
                return self._address(sent.message_id or (await self.interaction.original_response()).id)
            # What replaced a private "thinking…" would be private too, so that is finished and cleared away.
            in_the_way, self._thinking = self._thinking and not private, False
            if in_the_way:
                await self.interaction.edit_original_response(content="One moment…")
            message = await self.interaction.followup.send(ephemeral=private, wait=True, **payload)
            if in_the_way:
                with suppress(discord.HTTPException):
                    await self.interaction.delete_original_response()
            return self._address(message.id)

    async def token(self) -> str:
        await self._acknowledged.wait()
        return self.interaction.token

    async def acknowledge(self) -> None:
        with suppress(Undelivered):
            async with self._answer() as first:
                if first:
                    await self.interaction.response.defer(ephemeral=True)
                    self._thinking = self.interaction.message is None

    @asynccontextmanager
    async def _answer(self) -> AsyncIterator[bool]:
        """Says whether this is the first answer."""
        async with self._lock:
            try:
                async with attempt(self.interaction.channel):
                    yield not self.interaction.response.is_done()
            finally:
                self._acknowledged.set()

    def _address(self, message_id: int) -> Address:
        assert self.interaction.channel_id
        return Address(self.interaction.channel_id, message_id, self.interaction.token)


async def respond(
    interaction: discord.Interaction,
    request: Callable[Concatenate[Reply, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Runs a request. If that is slow it is deferred, and if it fails the asker is told why."""
    reply, late = Reply(interaction), []
    if task := asyncio.current_task():
        _unanswered.add(task)
        task.add_done_callback(_unanswered.discard)
    timer = asyncio.get_running_loop().call_later(
        PATIENCE_SECONDS, lambda: late.append(asyncio.create_task(reply.acknowledge()))
    )
    try:
        await request(reply, *args, **kwargs)
    except Undelivered as error:
        # Whatever it changed is stored, and the runtime shows it another way.
        log.warning("An answer was not delivered: %s", error)
    except Exception as error:
        with suppress(Undelivered):
            await reply.tell(_explained(error))
    finally:
        timer.cancel()
    await reply.acknowledge()
    await asyncio.gather(*late)


async def drop_unanswered() -> None:
    """When the bot stops. Each change is stored whole or not at all, and the next start shows it."""
    tasks = list(_unanswered)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _explained(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, StorageError):
        log.error("%s", error)
        return "I cannot save anything just now. Nothing is lost: try again soon, or tell the bot's host."
    log.error("A tap or a command failed", exc_info=error)
    return SORRY
