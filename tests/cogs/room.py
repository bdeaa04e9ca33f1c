"""A simulated Discord server with the real bot in it, and people who use it as people would."""

import re
from random import Random

import discord
from msgspec.structs import replace

from bot.features.servers import settings
from bot.features.tables.table import Table
from bot.host.app import ClubBot
from bot.runtime.activity import Timing
from bot.runtime.pacer import Pacer
from tests.bench import NoPool

TURN_SECONDS = 90


def controls(message):
    return [control for row in message.components for control in row.children]


def labels(message):
    return [c.label for c in controls(message) if isinstance(c, discord.Button) and not c.disabled]


def links(message):
    return [control.url for control in controls(message) if getattr(control, "url", None)]


def picks(message):
    return [
        (c, option) for c in controls(message) if isinstance(c, discord.SelectMenu) for option in c.options
    ]


def moves(message):
    return [c for c in controls(message) if (c.custom_id or "").startswith("move:") and not c.disabled]


def pictured(message):
    """What a message's picture shows, in words."""
    return message.attachments[0].description


def said(result):
    """The text of a reply, which must have been for the asker's eyes only."""
    assert result.response.ephemeral
    return as_read(result.response.content)


def hand_in(result):
    """The text of an answer that is the hand itself."""
    text = as_read(result.response.content)
    assert text.startswith("-# **")
    return text


async def all_pages(person, result):
    """The text of an answer that has pages."""
    texts, message = [said(result)], result.response.message
    while "More" in labels(message):
        message = (await person.tap(message, "More")).response.message
        texts.append(as_read(message.content))
    return "\n".join(texts)


def as_read(text):
    return re.sub(r"</([a-z ]+):\d+>", r"`/\1`", text)


class Person:
    def __init__(self, room, name, roles=()):
        self.room, self.name = room, name
        self.user = room.env.create_user(f"user{len(room.people)}", global_name=name)
        self.member = room.guild.add_member(self.user, roles=roles)

    async def slash(self, command, channel=None, **options):
        return self.room.answered(await self.member.slash(channel or self.room.channel, command, **options))

    async def slash_in_dm(self, command, **options):
        return self.room.answered(await self.user.slash(command, **options))

    async def suggestions(self, command, option, typed="", **filled):
        return await self.member.autocomplete(self.room.channel, command, option, typed, **filled)

    async def tap(self, message, label=None, custom_id=None):
        actor = self.user if message.channel.id == self.user.dm_channel.id else self.member
        return self.room.answered(await actor.click(message, label=label, custom_id=custom_id))

    async def pick(self, message, label):
        """Chooses the option with this label from one of the message's menus."""
        [(menu, option)] = (each for each in picks(message) if each[1].label.startswith(label))
        actor = self.user if message.channel.id == self.user.dm_channel.id else self.member
        return self.room.answered(await actor.select(message, [option.value], custom_id=menu.custom_id))

    async def press(self, label):
        """Taps the newest public message that has this button."""
        return await self.tap(self.room.showing(label), label)

    async def more(self):
        """Turns the hand to the page that has "Rules", "Table" and "Leave"."""
        await self.tap(self.hand, "More")
        return self.hand

    async def chips(self):
        return int(re.search(r"([\d,]+) chips?", said(await self.slash("chips balance")))[1].replace(",", ""))

    @property
    def dms(self):
        return self.user.dm_channel.history()

    @property
    def panels(self):
        """The messages with controls that only this person sees in the channel."""
        history = self.room.channel.history(viewer=self.member)
        return [message for message in history if message.flags.ephemeral and message.components]

    @property
    def hand(self):
        return [m for m in (*self.dms, *self.panels) if m.content.startswith("-# **")][-1]

    @property
    def has_turn(self):
        return any(map(moves, (*self.dms, *self.panels)))

    async def move(self, text=None):
        """Taps that move, or any."""
        hand = [message for message in (*self.dms, *self.panels) if moves(message)][-1]
        offered = [c for c in moves(hand) if text is None or c.custom_id.endswith(f":{text}")]
        control = self.room.rng.choice(offered)
        if isinstance(control, discord.Button):
            return await self.tap(hand, custom_id=control.custom_id)
        actor = self.member if hand.flags.ephemeral else self.user
        value = self.room.rng.choice(control.options).value
        return self.room.answered(await actor.select(hand, [value], custom_id=control.custom_id))

    def close_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.room.env.inject_error("POST", path, status=403, code=50007, times=None)


class Room:
    def __init__(self, env, database):
        self.env, self.database, self.rng = env, database, Random(7)
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        self.people = []

    @staticmethod
    def new_bot(database, pause_seconds=0):
        bot = ClubBot(database, Timing(TURN_SECONDS, pause_seconds), Pacer(), Random(7), NoPool())
        bot.shard_count = 1
        return bot

    @property
    def runtime(self):
        return self.env.bot.runtime

    async def stored_table(self, number):
        return await self.runtime.activities.get(Table, number)

    async def restart(self, **pace):
        await self.runtime.tasks.stop()
        await self.env.restart_bot(self.new_bot(self.database, **pace))
        await self.env.settle()

    async def inside(self, action):
        """Awaits `action()` inside the bot, where simcord's clock and timers apply."""

        async def act(_):
            self.env.bot.remove_listener(act, "on_message")
            await action()

        self.env.bot.add_listener(act, "on_message")
        await self.people[0].member.send(self.channel, "Hello?")

    async def gateway(self, event):
        """Tells the bot of its connection."""

        async def tell():
            self.env.bot.dispatch(event, 0)

        await self.inside(tell)

    async def turn_moments(self, *, on):
        """With them off, a lucky hand adds no message to those that a test counts."""
        async with self.database.transaction() as transaction:
            old = await settings.load(transaction, self.guild.id)
            await settings.save(transaction, self.guild.id, replace(old, moments=on))

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def person(self, name, **permissions):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        self.people.append(Person(self, name, roles))
        return self.people[-1]

    def friends(self, count):
        return [self.person(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal")[:count]]

    async def seat(self, people, game="euchre", **options):
        """Opens a table for these people, and starts it."""
        await people[0].slash(f"{game} start", **options)
        for person in people[1:]:
            await person.press("Join")
        if self.showing("Start"):
            await people[0].press("Start")
        return people

    @property
    def posts(self):
        return [m for m in self.channel.history() if m.author.bot and not m.flags.ephemeral]

    def showing(self, label):
        return next((message for message in reversed(self.posts) if label in labels(message)), None)

    @property
    def table(self):
        return self.showing("My hand") or self.showing("Play again") or self.posts[-1]

    @property
    def mover(self):
        return next(person for person in self.people if person.has_turn)

    async def play(self, count):
        for _ in range(count):
            await self.mover.move()

    async def play_out(self):
        while self.showing("My hand"):
            await self.mover.move()

    def lapse_tokens(self):
        """From now on, messages can be edited only through their channel."""
        self.env.inject_error("PATCH", "/webhooks/*/messages/*", status=401, code=50027, times=None)

    def requests(self, method, path_ending):
        return [r for r in self.env.http_requests if r.method == method and r.path.endswith(path_ending)]

    @staticmethod
    def answered(result):
        # simcord itself lets an unanswered interaction pass.
        assert result.acknowledged
        return result
