"""The bot, put together as `Club` and the cogs do it, and started again after every crash."""

import asyncio
from contextlib import contextmanager
from functools import partial
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from bot.features.slots import requests
from bot.features.slots.service import Spins
from bot.features.tables import service
from bot.features.tables.journal import Pace
from bot.features.tables.requests import buttons as table_taps
from bot.features.tables.requests import commands as table_commands
from bot.features.tables.requests import moves, opening
from bot.features.tournaments import rotation
from bot.features.tournaments.night import Format
from bot.features.tournaments.requests import Requests
from bot.features.tournaments.service import Nights
from bot.runtime.displays import Publisher
from bot.runtime.messages import channel as table_message
from bot.runtime.tasks import Chores
from bot.ui.bot import Club
from bot.ui.reply import replying
from storage.database import open_database
from tests.bench import NoPool
from tests.simulation import disk
from tests.simulation.network import Courier, Interaction, Reply
from tests.simulation.screens import LOOKS, Origins
from tests.simulation.virtual_time import now

PACE = Pace(turn_seconds=45, pause_seconds=1)
# How long the bot may wait before it tries again: to store, and to reach a channel that has refused it.
RETRY_SECONDS, LOST_CHANNEL_SECONDS = service.RETRY_SECONDS, table_message.LOST_CHANNEL_SECONDS
_LISTINGS = {game: SimpleNamespace(name=game) for game in LOOKS}


class Process:
    def __init__(self, path, plan, chat, faults):
        self._path, self._faults = path, faults
        self._courier, self._dealer = Courier(chat, faults), Random(plan.dealer_seed)
        self.interactions, self.origins = [], Origins()
        # None while it is down.
        self._club = None

    @property
    def is_up(self):
        return self._club is not None and not self._faults.crashed.is_set()

    @property
    def is_at_rest(self):
        """Only the people's task is left, and the one that waits for a crash."""
        return self.is_up and len(asyncio.all_tasks()) == 2

    @contextmanager
    def plugged_in(self):
        with (
            patch("aiosqlite.connect", partial(disk.Connection, self._faults)),
            patch("bot.ui.reply.Reply", Reply),
            # The whole search for a seating costs as much as ten seeds.
            patch.object(rotation, "STEPS", 10),
        ):
            yield

    async def keep_running(self):
        while True:
            async with open_database(self._path) as database:
                club = self._assemble(database)
                try:
                    club.chores.begin(self._resume(club))
                    await self._faults.crashed.wait()
                finally:
                    self._club, self._faults.is_starting = None, False
                    await club.chores.stop()
            await asyncio.sleep(self._faults.rng.choice([2, 2, 10, 60, 1000]))
            self._faults.restart()

    def hear(self, user, asks, message=None, **details):
        if self.is_up:
            interaction = Interaction(self._courier, user, asks, message, **details)
            where = f"on {message.id}" if message else f"in {interaction.channel_id}"
            self._faults.tell("user", user, asks, interaction.entered, where)
            self.interactions.append(interaction)
            self._club.chores.begin(self._handle(self._club, interaction))

    def hear_chatter(self, channel_id):
        """Enough to bury a table."""
        for _ in range(table_message.BURIED_UNDER):
            self._club.publisher.count_chat(channel_id, 0)

    def hear_of_deletion(self, message):
        self._club.publisher.notice_deleted(message.channel_id, {message.id})

    def _assemble(self, database):
        chores, courier, origins = Chores(), self._courier, self.origins
        publisher = Publisher(database, courier, origins.table_screens(), chores, now)
        tables = service.Tables(database, PACE, now, self._dealer, chores, NoPool(), [publisher.publish])
        tables.hand_is_stuck = publisher.hand_is_stuck
        spins = Spins(tables, courier, origins.spin_screens())
        nights = Nights(tables, courier, origins.night_screen, publisher.pacer)
        tables.listeners.append(nights.notice)
        parts = {"chores": chores, "publisher": publisher, "tables": tables, "spins": spins}
        club = SimpleNamespace(database=database, looks=LOOKS, listings=_LISTINGS, **parts)
        club.night_requests = Requests(club, nights)
        club.routes = {
            "move": moves.tapped,
            "ask": moves.asked,
            "table": table_taps.tapped,
            "slots": partial(requests.tapped, spins),
            "move:s": partial(requests.picked, spins),
            "club:": club.night_requests.tapped,
        }
        return club

    async def _resume(self, club):
        self._faults.is_starting = True
        await club.tables.resume()
        await club.night_requests.nights.resume()
        await club.spins.resume()
        self._club, self._faults.is_starting = club, False

    async def _handle(self, club, interaction):
        try:
            if interaction.message:
                await Club.on_interaction(club, interaction)
            else:
                await _command(club, interaction)
        finally:
            interaction.ended = self._faults.moment()


async def _command(club, interaction):
    group, name = interaction.asks.removeprefix("/").split()
    given = dict(interaction.namespace)
    if group in LOOKS and name == "start":
        await opening.start(club, interaction, group)
    elif group in LOOKS:
        await moves.typed(club, interaction, group, interaction.entered)
    else:
        async with replying(interaction) as reply:
            if group == "slots":
                await requests.spin(club.spins, club, reply, given["machine"], str(given["bet"]), None)
            elif group == "table":
                await getattr(table_commands, name)(club, reply)
            elif name == "open":
                await club.night_requests.open(
                    reply, Format(given["format"]), given["rounds"], given["hands"]
                )
            else:
                await getattr(club.night_requests, name)(reply)
