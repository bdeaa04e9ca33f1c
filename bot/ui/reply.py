"""The answer to a tap or a command: always given, always in time, and the boundary for every error."""

import asyncio
import io
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, Protocol, cast

import discord

from bot.runtime.ports import Address, Undelivered
from bot.ui import interactions, internals, locales, revisions
from bot.ui.failures import attempt
from bot.ui.payloads import Payload, as_new
from bot.ui.sender import Sender
from bot.values.language import Phrase, Text, speaking, tr
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage.errors import StorageError

# Discord allows three seconds, the journey there and back included.
PATIENCE_SECONDS = 1.2
SEE_BELOW = Phrase("The answer is below.")
LOST = Phrase("Your command went through, but Discord did not take my answer.")
SORRY = Phrase("Something went wrong on my side. The host's log has the details.")

P = ParamSpec("P")
_unanswered: set[asyncio.Task[Any]] = set()
log = logging.getLogger(__name__)


class _Client(Protocol):
    sender: Sender


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._lock = asyncio.Lock()
        self._acknowledged = asyncio.Event()
        self._sender = cast("_Client", interaction.client).sender
        self._is_private = True
        # What to say if a command's answer is lost on its way. None until one has been tried.
        self._if_lost: str | None = None
        # A deferred command shows "thinking…" until its answer takes that place. Otherwise this is None.
        self._thinks_privately: bool | None = None
        # The message that it has answered with, and what that shows.
        self._answered: tuple[Address, Screen, revisions.Answers] | None = None

    @property
    def channel_id(self) -> int | None:
        return self.interaction.channel_id

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def parent_channel_id(self) -> int | None:
        return interactions.parent_channel(self.interaction)

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and (self.in_dm or message.flags.ephemeral)

    @property
    def on_bare_message(self) -> bool:
        return self.interaction.message is not None and not self.interaction.message.components

    @property
    def tapped_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def own_token(self) -> str:
        return self.interaction.token

    @property
    def entered(self) -> str:
        """What was picked from a menu, or typed into a text box."""
        data: Mapping[str, Any] = self.interaction.data or {}
        for row in data.get("components", ()):
            return str((row.get("component") or row["components"][0])["value"])
        return str(next(iter(data.get("values", ())), ""))

    async def ask(self, title: str, question: str, custom_id: str) -> None:
        """Opens a text box, whose answer arrives as a tap on `custom_id`."""
        modal = discord.ui.Modal(title=title, custom_id=custom_id)
        box = discord.ui.TextInput[discord.ui.Modal](custom_id="answer", max_length=40)
        modal.add_item(discord.ui.Label(text=question, component=box))
        modal.stop()
        async with self._answer() as first:
            if not first:
                raise Refusal(tr("That took too long. Please tap again."))
            await self.interaction.response.send_modal(modal)

    def expect_public(self) -> None:
        """Says that the answer will be public, in case the command must be deferred before it is ready."""
        self._is_private = False

    def refuses(self, why: str) -> None:
        """Notes that the request was refused, so that no later answer implies that it went through."""
        self._if_lost = why

    async def tell(self, text: Text) -> None:
        await self.send(Screen(str(text)), private=True)

    async def show_privately(self, screen: Screen) -> None:
        """Answers in place of the tapped message if that is private, so that a question is not left there."""
        await (self.update(screen) if self.on_private_message else self.send(screen, private=True))

    async def update(self, screen: Screen) -> Address:
        async def send(payload: Payload) -> None:
            async with self._answer() as first:
                if first:
                    await self.interaction.response.edit_message(**payload)
                else:
                    await self.interaction.edit_original_response(**payload)

        assert self.interaction.message
        address = self._address(self.interaction.message.id, is_original=True)
        answers = revisions.claim(address.message_id, self.own_token)
        await self._defer_if_slow(screen)
        async with answers.sending:
            await self._sender.deliver(screen, None, send, self._place)
        self._answered = address, screen, answers
        return address

    async def improve(self, make: Callable[[Callable[[], bool]], Awaitable[Screen]]) -> None:
        """Replaces the answer with a screen that takes time to make, unless its message is tapped first.

        `make` is given a function that says whether the screen is still wanted.
        """
        assert self._answered
        address, shown, answers = self._answered

        async def send(payload: Payload) -> None:
            async with attempt():
                await self.interaction.followup.edit_message(internals.known_to_token(address), **payload)

        async with answers.improving:
            screen = await make(lambda: answers.newest == self.own_token)
        async with answers.sending:
            if answers.newest == self.own_token and screen != shown:
                await self._sender.deliver(screen, shown, send, self._place)

    async def send(self, screen: Screen, *, private: bool) -> Address:
        self._is_private = private
        await self._defer_if_slow(screen)
        try:
            address = await self._sender.deliver(
                screen, None, partial(self._send, private=private), self._place
            )
        except Undelivered:
            # Now, before the runtime looks for this answer and edits it.
            await self._stop_thinking()
            raise
        self._answered = address, screen, revisions.claim(address.message_id, self.own_token)
        return address

    async def send_file(self, text: str, name: str, data: bytes) -> None:
        await self.acknowledge()
        await self._send(
            {"content": text, "attachments": [discord.File(io.BytesIO(data), name)]}, private=True
        )

    async def forget_face(self) -> None:
        """Drops the asker's avatars from every cache, once their data has been deleted."""
        await self._sender.avatars.forget(self.interaction.user.id)

    async def _defer_if_slow(self, screen: Screen) -> None:
        """Defers the interaction unless it is answered in time. Discord's three seconds include uploads."""
        if screen.picture and (screen.picture.is_animated or self._sender.uplink.risks_a_late_answer):
            await self.acknowledge()

    async def _send(self, payload: Payload, *, private: bool) -> Address:
        interaction = self.interaction
        async with self._answer() as first:
            self._if_lost = self._if_lost or tr(LOST)
            if first:
                sent = await interaction.response.send_message(ephemeral=private, **as_new(payload))
                return self._address(
                    sent.message_id or (await interaction.original_response()).id, is_original=True
                )
            if self._thinks_privately is not None:
                # "Thinking…" is private or public for good. If it is the wrong one, it can only point below.
                fits = self._thinks_privately == private
                original = await interaction.edit_original_response(
                    **(payload if fits else {"content": tr(SEE_BELOW)})
                )
                self._thinks_privately = None
                if fits:
                    return self._address(original.id, is_original=True)
            message = await interaction.followup.send(ephemeral=private, wait=True, **as_new(payload))
            return self._address(message.id, is_original=False)

    async def token(self) -> str:
        await self._acknowledged.wait()
        return self.interaction.token

    async def acknowledge(self) -> None:
        with suppress(Undelivered):
            async with self._answer() as first:
                if first and self._if_lost and not self.interaction.message:
                    # Nothing would ever take the place of "thinking…".
                    await self.interaction.response.send_message(self._if_lost, ephemeral=True)
                elif first:
                    private = self._is_private
                    await self.interaction.response.defer(ephemeral=private)
                    self._thinks_privately = None if self.interaction.message else private

    async def _stop_thinking(self) -> None:
        """Puts words in place of a "thinking…" whose answer has not arrived, and will not."""
        with suppress(Undelivered):
            async with self._answer():
                if self._thinks_privately is not None:
                    await self.interaction.edit_original_response(content=self._if_lost or tr(LOST))
                    self._thinks_privately = None

    @property
    def _place(self) -> int:
        return self.interaction.guild_id or self.interaction.channel_id or 0

    @asynccontextmanager
    async def _answer(self) -> AsyncIterator[bool]:
        """Surrounds one answer, and yields whether it is the interaction's first."""
        async with self._lock:
            try:
                async with attempt(self.interaction.channel):
                    yield not self.interaction.response.is_done()
            finally:
                self._acknowledged.set()

    def _address(self, message_id: int, *, is_original: bool) -> Address:
        assert self.interaction.channel_id
        return Address(self.interaction.channel_id, message_id, self.interaction.token, is_original)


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
    locale = str(interaction.locale)
    try:
        with speaking(locale := await locales.of_asker(interaction)):
            await request(reply, *args, **kwargs)
    except Undelivered as error:
        # Whatever it changed is stored, and the runtime shows it another way.
        log.warning("An answer was not delivered: %s", error)
    except Exception as error:
        with speaking(locale), suppress(Undelivered):
            reply.refuses(why := _explained(error))
            await reply.tell(why)
    finally:
        timer.cancel()
    await reply.acknowledge()
    await asyncio.gather(*late)


async def drop_unanswered() -> None:
    """Cancels the requests under way as the bot stops. The next start shows whatever they stored."""
    tasks = list(_unanswered)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _explained(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, StorageError):
        log.error("%s", error)
        return tr("I cannot save anything just now. Nothing is lost: try again soon, or tell the bot's host.")
    log.error("A tap or a command failed", exc_info=error)
    return tr(SORRY)
