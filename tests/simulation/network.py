"""The bot's ways to the chat: the courier and the replies. Any request can be slow, or lost either way."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from types import SimpleNamespace
from unittest.mock import ANY

import discord

from bot.runtime.outages import PING_SECONDS
from bot.runtime.ports import Address, Gone, RateLimited, TryLater, Undelivered
from bot.runtime.uplink import PICTURE_BYTES
from bot.ui.failures import TRY_SECONDS
from bot.ui.reply import Reply as RealReply
from bot.ui.sender import Sender
from bot.values.screen import Screen
from tests.simulation.chat import CHANNEL, SERVER, USERS
from tests.simulation.virtual_time import now

_EVERYTHING, _NOTHING = discord.Permissions.all(), discord.Permissions.none()
_MEMBER = discord.Permissions(send_messages=True, send_messages_in_threads=True)


class DiscordPort:
    """Also tells the pacer what `bot.ui.tracing` would: the limits in each answer, and how long it took."""

    def __init__(self, chat, faults, pacer):
        self.chat, self.faults, self.pacer = chat, faults, pacer
        self._sender, self._routes_told = Sender(pacer), set()

    def servers(self):
        """The bot takes up its stored work before it connects."""
        return None if self.faults.is_starting or self.faults.outage else {SERVER: "The club"}

    async def request(self, effect, channel_id=None, token=None, *, is_limited=True, size=0, sleeps=False):
        """One that `sleeps` sits out a ban, as discord.py does. A message's request is told of it."""
        await self.pacer.before_request(counted=not token)
        if not token and (ban := self.chat.limits.ban()):
            self.pacer.hold(ban)
            if not sleeps:
                raise RateLimited(ban)
            await asyncio.sleep(ban)
        plan, key, began, seconds = self.faults.plan, object(), now(), None
        self.pacer.uplink.sending(key, size)
        try:
            if size and (plan.upload_seconds or plan.inspection_seconds):
                self.faults.counts["slow uploads" if plan.upload_seconds else "inspected uploads"] += 1
                await asyncio.sleep(plan.inspection_seconds + plan.upload_seconds * size / PICTURE_BYTES)
            result = await self._travel(effect, channel_id, (token or channel_id) if is_limited else None)
            seconds = now() - began
        finally:
            self.pacer.uplink.ended(key, size, seconds)
        return result

    async def _deliver(self, effect, screen, shown, channel_id, token=None, is_limited=True):
        """Through the bot's own sender, which chooses between the picture and its words."""

        async def send(payload):
            size = int(PICTURE_BYTES * self.faults.rng.uniform(0.4, 1.3)) if payload.get("attachments") else 0

            def arrive():
                if size:
                    self.chat.admit_upload(channel_id)
                return effect(payload["screen"])

            return await self.request(arrive, channel_id, token, is_limited=is_limited, size=size)

        return await self._sender.deliver(screen, shown, send, channel_id if channel_id in USERS else SERVER)

    async def _travel(self, effect, channel_id, route):
        faults, was_told = self.faults, route in self._routes_told
        fate, seconds = faults.fate_of_request(), faults.rng.choice([0.02, 0.05, 0.1, 0.1, 0.3, 1])
        await asyncio.sleep(seconds * faults.rng.random())
        await self._meet_outage(channel_id)
        headers = route and fate != "before" and self.chat.limits.admit(route, was_told, bool(fate))
        faults.must_be_alive()
        if fate != "before":
            try:
                result = effect()
            except Undelivered:
                # A refusal has its headers too.
                self._tell(route, headers)
                raise
            faults.may_crash("after a send", chance=0.15)
            await asyncio.sleep(seconds / 2)
        if fate:
            faults.note(f"sends lost {fate} arriving")
            raise TryLater("The request was lost.")
        self._tell(route, headers)
        return result

    def _tell(self, route, headers):
        if headers:
            self._routes_told.add(route)
            self.pacer.budgets.note(route, *headers)

    async def _meet_outage(self, channel_id):
        if outage := self.faults.outage_of("requests"):
            await asyncio.sleep(TRY_SECONDS * outage.is_harsh)
            self.faults.first_failures.setdefault(outage, now())
            raise TryLater("Discord is down.")
        outage = channel_id and channel_id not in USERS and self.faults.outage_of("server")
        if outage and not outage.is_harsh:
            raise TryLater("The server is down.")

    async def ping(self):
        self.faults.counts["pings"] += 1
        began, is_answered = now(), False
        try:
            await self.request(lambda: None, sleeps=True)
            is_answered = now() - began < PING_SECONDS
        finally:
            if not is_answered:
                self.faults.in_doubt_until = now() + PING_SECONDS

    async def post(self, channel_id, screen, nonce, *, silent=False):
        posting = partial(self.chat.post, channel_id, nonce=nonce, silent=silent)
        message = await self._deliver(posting, screen, None, channel_id)
        message.confirmed = True
        return message.id

    async def send_ephemeral(self, channel_id, token, screen, private=True, is_limited=True):
        answering = partial(self.chat.answer, token, private=private)
        message = await self._deliver(answering, screen, None, channel_id, token, is_limited)
        message.confirmed = True
        return message.id

    async def edit(self, address, screen, shown, is_limited=True):
        editing = partial(self.chat.edit, address)
        await self._deliver(editing, screen, shown, address.channel_id, address.token, is_limited)
        if message := self.chat.messages.get(address.message_id):
            message.is_taken_up = True

    async def delete(self, address):
        """In a channel, deletions have a limit of their own."""
        deleting = partial(self.chat.delete, address)
        await self.request(deleting, address.channel_id, address.token, is_limited=bool(address.token))

    def is_old(self, address):
        message = self.chat.messages.get(address.message_id)
        if is_old := bool(message) and now() > message.posted_at + self.faults.plan.old_seconds:
            self.faults.note("old messages", message.id)
        return is_old

    async def open_dm(self, user_id):
        return await self.request(partial(self.chat.open_dm, user_id))

    def may_open_thread(self, channel_id):
        return self.chat.may_open_thread(channel_id)

    async def open_thread(self, channel_id, name):
        opening = partial(self.chat.open_thread, channel_id, name)
        return await self.request(opening, channel_id, is_limited=False, sleeps=True)

    def find_thread(self, channel_id, name):
        thread = self.chat.thread_names.get((channel_id, name))
        return thread if thread in self.chat.threads else None

    def has_thread(self, channel_id):
        return channel_id in self.chat.threads

    async def find_answer(self, token):
        def original():
            message = self.chat.messages.get(next(iter(self.chat.token(token).messages), None))
            if message is None:
                raise Gone
            return None if message.reader else message.id

        return await self.request(original, token=token)

    def role(self, server_id, role_id):
        if self.faults.is_starting or self.faults.outage_of("server"):
            raise TryLater("Discord has yet to tell of that server.")
        return self.chat.roles.described(role_id)

    async def members(self, server_id, user_ids):
        return await self._about_roles(partial(self.chat.roles.members, user_ids))

    async def set_role(self, server_id, user_id, role_id, *, held):
        await self._about_roles(partial(self.chat.roles.set, user_id, role_id, held))

    async def _about_roles(self, effect):
        try:
            return await self.request(effect, CHANNEL, is_limited=False, sleeps=True)
        except (TryLater, asyncio.CancelledError):
            self.chat.roles.failed_at = now()
            raise


class _Member(SimpleNamespace):
    # So that it passes for one. Whoever offers a role owns the server.
    __class__, guild_permissions = discord.Member, _EVERYTHING


class _Server:
    """Everyone is on it, and may post anywhere."""

    me, owner_id = None, ANY

    def get_channel(self, channel_id):
        return SimpleNamespace(permissions_for=lambda member: _EVERYTHING)

    async def query_members(self, user_ids, cache):
        return user_ids


@dataclass(eq=False)
class Interaction:
    """A tap or a command, with as much of discord.py's as the handlers read, and what came of it."""

    discord_port: DiscordPort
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
    refusal: str | None = None

    channel = None
    locale = "en-US"

    def __post_init__(self):
        self.asked_at = now()
        self.client = SimpleNamespace(
            get_guild=lambda server_id: _Server(),
            notice_player=lambda player: None,
            locales=self.discord_port.locales,
        )
        self.id = self.began = self.discord_port.faults.moment()
        self.channel_id = self.message.channel_id if self.message else self.channel_id
        self.token = self.discord_port.chat.issue_token(self.user_id, self.channel_id, self.message)
        self.guild_id = None if self.channel_id in USERS else SERVER
        roles = [SimpleNamespace(id=role) for role in self.discord_port.chat.roles.held[self.user_id]]
        self.user = (_Member if self.guild_id else SimpleNamespace)(
            id=self.user_id, display_name=chr(self.user_id - 36), name="", avatar=None, roles=roles
        )
        self.app_permissions = _NOTHING if self.discord_port.chat.is_lost(self.channel_id) else _EVERYTHING
        self.permissions = _EVERYTHING if self.is_moderator else _MEMBER
        self.data = {"custom_id": self.asks}


class Reply:
    """In place of `bot.ui.reply.Reply`, which would draw. An answer is outside every rate limit."""

    def __init__(self, interaction):
        self.interaction, self._discord_port = interaction, interaction.discord_port
        self.in_dm, self.entered = interaction.guild_id is None, interaction.entered
        self.on_private_message = bool(interaction.message and interaction.message.reader)
        self.on_bare_message = bool(interaction.message and not interaction.message.screen.rows)
        self.parent_channel_id = self._discord_port.chat.threads.get(interaction.channel_id)
        self.channel_id = interaction.channel_id
        self.tapped_id, self.own_token = interaction.message and interaction.message.id, interaction.token
        self._acknowledged = asyncio.Event()

    show_privately = RealReply.show_privately

    def refuses(self, why):
        self.interaction.refusal = why

    async def tell(self, text):
        await self.send(Screen(text), private=True)

    async def update(self, screen):
        address = self._address(self.interaction.message.id)
        await self._answer("update", screen, self._discord_port.edit(address, screen, None, is_limited=False))
        return address

    async def send(self, screen, *, private):
        sending = self._discord_port.send_ephemeral(
            self.channel_id, self.own_token, screen, private, is_limited=False
        )
        return self._address(await self._answer("send", screen, sending))

    async def token(self):
        await self._acknowledged.wait()
        return self.interaction.token

    async def acknowledge(self):
        self._discord_port.chat.tokens[self.interaction.token].works = True
        self._acknowledged.set()

    async def _answer(self, how, screen, request):
        self._discord_port.chat.limits.note_wait(self.interaction.asked_at)
        self.interaction.answers.append((self._discord_port.faults.moment(), how, screen))
        self._discord_port.chat.tokens[self.interaction.token].works = True
        try:
            return await request
        finally:
            self._acknowledged.set()

    def _address(self, message_id):
        return Address(self.interaction.channel_id, message_id, self.interaction.token)
