"""The bot, as `wire` puts it together, started again after every crash."""

import asyncio
from contextlib import contextmanager
from functools import partial
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from bot.features.imports import apart, batches, reading
from bot.features.tournaments.nights import rotation
from bot.runtime import budgets, downtime, pacer, places, tasks, uplink
from bot.runtime.activity import Timing
from bot.runtime.messages import channel, updater
from bot.runtime.outages import Part
from bot.runtime.pacer import Pacer
from bot.runtime.pool import Pool, Unavailable
from bot.ui import sender
from bot.ui.reply import respond
from bot.wiring import OfflineClub, load_cogs, wire
from storage.database import open_database
from tests.registry import COGS
from tests.simulation import disk
from tests.simulation.chat import SERVER
from tests.simulation.network import DiscordPort, Interaction, Reply
from tests.simulation.screens import Origins
from tests.simulation.virtual_time import now

PACE = Timing(turn_seconds=45, pause_seconds=1)
# How long the bot may wait before it tries again: to store, and to reach a channel that has refused it.
RETRY_SECONDS, LOST_CHANNEL_SECONDS = tasks.RETRY_SECONDS, places.REST_SECONDS
# For how long it goes on trying to delete a message there.
SWEEPING_SECONDS = sum(updater.REFUSED_WAITS)
# Weeks of the bot's own would be most of a seed's commits.
BEAT_SECONDS = 3_600
_STEADY = SimpleNamespace(monotonic=lambda: asyncio.get_running_loop().time())
_PARTS = {"gateway": Part("shard", 0), "server": Part("server", SERVER)}


class _NoPool(Pool):
    """Leaves the computers to the rule of thumb."""

    async def run(self, work, *arguments):
        raise Unavailable

    async def run_surely(self, work, *arguments):
        return work(*arguments)


async def _undrawn(picture, faces):
    return picture


class Process:
    def __init__(self, path, plan, chat, faults):
        self._path, self._chat, self._faults = path, chat, faults
        self._discord_port, self._dealer = None, Random(plan.dealer_seed)
        self.interactions, self.origins, self._cogs = [], Origins(), {}
        # None while it is down.
        self._bot = None

    @property
    def is_up(self):
        return self._bot is not None and not self._faults.crashed.is_set()

    @property
    def is_at_rest(self):
        """Only the people's task is left, and the one that waits for a crash."""
        return self.is_up and len(asyncio.all_tasks()) == 2

    @property
    def in_memory(self):
        return [display.activity for display in self._bot.runtime.displays._displays.values()]

    @contextmanager
    def plugged_in(self):
        with (
            patch("aiosqlite.connect", partial(disk.Connection, self._faults)),
            patch("bot.ui.reply.Reply", Reply),
            # The whole search for a seating costs as much as ten seeds.
            patch.object(rotation, "QUICK_STEPS", 10),
            # A file is read in this process, and a few wallets make several batches.
            patch.object(apart, "read_apart", reading.read_balances),
            patch.object(batches, "BATCH_ROWS", 2),
            patch.object(downtime, "BEAT_SECONDS", BEAT_SECONDS),
            patch.object(budgets, "time", _STEADY),
            patch.object(pacer, "time", _STEADY),
            patch.object(places, "time", _STEADY),
            patch.object(sender, "payload", lambda screen, markup: {"screen": screen}),
            patch.object(sender, "_file", _undrawn),
            patch.object(uplink, "time", _STEADY),
            self.origins.recording(),
        ):
            yield

    async def keep_running(self):
        while True:
            async with open_database(self._path) as database:
                discord_port = self._discord_port = DiscordPort(self._chat, self._faults, Pacer())
                bot = wire(
                    database,
                    discord_port,
                    discord_port.pacer,
                    self._faults.clock,
                    self._dealer,
                    PACE,
                    _NoPool(),
                )
                discord_port.locales = bot.runtime.locales
                await load_cogs(OfflineClub(bot, self._cogs), COGS)
                try:
                    bot.runtime.tasks.start(self._resume(bot))
                    await self._faults.crashed.wait()
                finally:
                    self._bot, self._faults.is_starting = None, False
                    await bot.runtime.tasks.stop()
            crashed_at = now()
            await asyncio.sleep(
                self._faults.rng.choice([2, 2, 10, 60, 1000]) * (60 if self._faults.plan.weeks else 1)
            )
            # It could not log in.
            if outage := self._faults.outage_of("requests"):
                await asyncio.sleep(outage.ends - now())
            self._faults.downtimes.append((crashed_at, now()))
            self._faults.restart()

    def hear(self, user, asks, message=None, **details):
        if self.is_up:
            interaction = Interaction(self._discord_port, user, asks, message, **details)
            where = f"on {message.id}" if message else f"in {interaction.channel_id}"
            self._faults.tell("user", user, asks, interaction.entered, where)
            self.interactions.append(interaction)
            self._bot.runtime.tasks.start(self._handle(self._bot, interaction))
            if (chance := self._faults.plan.reconnections) and self._faults.rng.random() < chance:
                self._faults.note("reconnections")
                self._bot.runtime.tasks.start(self._bot.runtime.timers.resume())

    def hear_chatter(self, channel_id):
        """Enough to bury a table."""
        for _ in range(channel.BURIED_UNDER):
            self._bot.runtime.displays.count_chat(channel_id, 0)

    def hear_of_deletion(self, message):
        runtime = self._bot.runtime
        runtime.tasks.start(runtime.displays.notice_deleted(message.channel_id, {message.id}))

    def hear_of_deleted_thread(self, thread):
        if self.is_up:
            self._bot.runtime.displays.channel_is_deleted(thread)

    def hear_of_outage(self):
        """Nothing tells the bot of one that is only of its requests."""
        if self.is_up and (outage := self._faults.outage) and (part := _PARTS.get(outage.kind)):
            runtime = self._bot.runtime
            runtime.outages.begin(part)
            runtime.tasks.start_after(outage.ends - now(), partial(runtime.outages.end, part))

    async def _resume(self, bot):
        self._faults.is_starting = True
        bot.runtime.outages.await_first_connection()
        await bot.runtime.start(bot.registry.games)
        self._bot, self._faults.is_starting = bot, False
        self.hear_of_outage()
        if not self._faults.outage_of("gateway"):
            await bot.runtime.outages.end(_PARTS["gateway"])

    async def _handle(self, bot, interaction):
        try:
            if interaction.message:
                await respond(interaction, bot.router.tapped, interaction.data["custom_id"])
            else:
                await _command(self._cogs.values(), interaction)
        finally:
            interaction.ended = self._faults.moment()


async def _command(cogs, interaction):
    commands = (command for cog in cogs for command in cog.walk_app_commands())
    [command] = (each for each in commands if f"/{each.qualified_name}" == interaction.asks)
    await command.callback(command.binding, interaction, **dict(interaction.namespace))
