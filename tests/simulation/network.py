"""The bot's ways to the chat: the courier and the replies. Any request can be slow, or lost either way."""

import asyncio
from dataclasses import dataclass, field
from types import SimpleNamespace

import discord

from bot.runtime.ports import Address, Gone, TryLater
from bot.screen import Screen
from tests.simulation.chat import CHANNEL, SERVER, USERS

_EVERYTHING, _NOTHING = discord.Permissions.all(), discord.Permissions.none()


class Courier:
    def __init__(self, chat, faults):
        self.chat, self.faults = chat, faults

    @property
    def is_connected(self):
        """The bot takes up its stored work before it connects."""
        return not self.faults.is_starting

    def servers(self):
        return {SERVER: "The club"} if self.is_connected else None

    async def request(self, effect, *arguments):
        faults = self.faults
        fate, seconds = faults.fate_of_request(), faults.rng.choice([0.02, 0.05, 0.1, 0.1, 0.3, 1])
        await asyncio.sleep(seconds * faults.rng.random())
        faults.must_be_alive()
        if fate != "before":
            result = effect(*arguments)
            faults.may_crash("after a send", chance=0.15)
            await asyncio.sleep(seconds / 2)
        if fate:
            faults.note(f"sends lost {fate} arriving")
            raise TryLater("The request was lost.")
        return result

    async def post(self, channel_id, screen, nonce):
        message = await self.request(self.chat.post, channel_id, screen, nonce)
        message.confirmed = True
        return message.id

    async def whisper(self, token, screen, private=True):
        message = await self.request(self.chat.answer, token, screen, private)
        message.confirmed = True
        return message.id

    async def edit(self, address, screen, shown):
        await self.request(self.chat.edit, address, screen)

    async def delete(self, address):
        await self.request(self.chat.delete, address)

    async def open_dm(self, user_id):
        return await self.request(lambda: user_id)

    async def open_thread(self, channel_id, name):
        return await self.request(self.chat.open_thread, channel_id)

    def has_thread(self, channel_id):
        return channel_id in self.chat.threads

    async def find_answer(self, token):
        def original():
            message = self.chat.messages.get(next(iter(self.chat.token(token).messages), None))
            if message is None:
                raise Gone
            return None if message.reader else message.id

        return await self.request(original)


@dataclass(eq=False)
class Interaction:
    """A tap or a command, with as much of discord.py's as the handlers read, and what came of it."""

    courier: Courier
    user_id: int
    # A custom id, or a command's name.
    asks: str
    message: object = None
    # What was picked or typed. For a command, the move that it makes.
    entered: str = ""
    namespace: tuple = ()
    is_moderator: bool = False
    # For a command. A tap is in the channel of its message.
    channel_id: int = CHANNEL
    # Moments. An answer is its moment, "update" or "send", and its screen.
    ended: float = float("inf")
    answers: list = field(default_factory=list)

    channel = None

    def __post_init__(self):
        self.began = self.courier.faults.moment()
        self.channel_id = self.message.channel_id if self.message else self.channel_id
        self.token = self.courier.chat.issue_token(self.user_id, self.channel_id, self.message)
        self.user = SimpleNamespace(id=self.user_id, display_name=chr(self.user_id - 36))
        self.guild_id = None if self.channel_id in USERS else SERVER
        self.app_permissions = _NOTHING if self.courier.chat.is_lost(self.channel_id) else _EVERYTHING
        self.permissions = _EVERYTHING if self.is_moderator else _NOTHING
        self.data = {"custom_id": self.asks}


class Reply:
    """In place of `bot.ui.reply.Reply`, which would draw."""

    def __init__(self, interaction):
        self.interaction, self._courier = interaction, interaction.courier
        self.in_dm, self.entered = interaction.guild_id is None, interaction.entered
        self.on_private_message = bool(interaction.message and interaction.message.reader)
        self._acknowledged = asyncio.Event()

    async def tell(self, text):
        await self.send(Screen(text), private=True)

    async def update(self, screen):
        address = self._address(self.interaction.message.id)
        await self._answer("update", screen, self._courier.edit(address, screen, None))
        return address

    async def send(self, screen, *, private):
        sending = self._courier.whisper(self.interaction.token, screen, private)
        return self._address(await self._answer("send", screen, sending))

    async def token(self):
        await self._acknowledged.wait()
        return self.interaction.token

    async def acknowledge(self):
        self._courier.chat.tokens[self.interaction.token].works = True
        self._acknowledged.set()

    async def _answer(self, how, screen, request):
        self.interaction.answers.append((self._courier.faults.moment(), how, screen))
        self._courier.chat.tokens[self.interaction.token].works = True
        try:
            return await request
        finally:
            self._acknowledged.set()

    def _address(self, message_id):
        return Address(self.interaction.channel_id, message_id, self.interaction.token)
