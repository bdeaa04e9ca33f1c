"""The runtime on a real database, with Discord left out."""

import asyncio
import time
from contextlib import asynccontextmanager
from itertools import count
from random import Random

from bot.features.daily.handler import Days
from bot.features.imports.handler import Imports
from bot.features.roles.leaders import LeaderRoles
from bot.features.servers.departures import GuildCleanups
from bot.features.slots.handler import Spins
from bot.features.tables import lobby, opening, play
from bot.features.tables.effects import Mover
from bot.features.tables.handler import Tables
from bot.features.tables.screens.all import TableScreens
from bot.features.tables.table import Table
from bot.features.tables.terms import Terms
from bot.features.tournaments.nights.handler import Nights
from bot.runtime.activity import Timing
from bot.runtime.core import Runtime
from bot.runtime.pacer import Pacer
from bot.runtime.pool import Pool, Unavailable
from bot.runtime.ports import Address, Gone, TryLater
from storage import activities as rows
from tests.registry import SPECS

CHANNEL, DM = 20, 21


class NoPool(Pool):
    """Leaves the computers to the rule of thumb, for tests that are not about the search."""

    async def run(self, work, *arguments):
        raise Unavailable

    async def run_surely(self, work, *arguments):
        return work(*arguments)


class Inline(Pool):
    """Searches without a process of its own."""

    asked = 0

    async def run(self, work, *arguments):
        self.asked += 1
        return work(*arguments)

    run_surely = run


async def with_worker(pool):
    """Has a pool start a worker now, as it would under load."""
    busy_load, pool.busy_load, pool.may_grow, pool._rest_until = pool.busy_load, 0, lambda: True, 0
    await pool.run(int)
    pool.busy_load = busy_load
    await until(lambda: pool.running)


class Chat:
    """Both the courier and a command's reply. `loses` names the requests whose answer or effect is lost."""

    in_dm, channel_id, parent_channel_id, may_thread = False, CHANNEL, None, False

    def __init__(self):
        self.messages, self.threads, self.loses, self._nonces, self._ids = {}, [], set(), {}, count(100)
        self._thread_names = {}

    on_private_message, on_bare_message, tapped_id, own_token = False, False, None, "token"

    def servers(self):
        return None

    def role(self, server_id, role_id):
        raise TryLater

    async def members(self, server_id, user_ids):
        raise TryLater

    async def ping(self):
        if "ping" in self.loses:
            raise TryLater

    def is_old(self, address):
        return False

    def may_open_thread(self, channel_id):
        return self.may_thread

    async def post(self, channel_id, screen, nonce, silent=False):
        if (channel_id, nonce) not in self._nonces:
            self._nonces[channel_id, nonce] = (await self.send(screen)).message_id
        if "post" in self.loses:
            raise TryLater
        return self._nonces[channel_id, nonce]

    async def send(self, screen, private=False):
        self.messages[message_id := next(self._ids)] = screen
        return Address(CHANNEL, message_id, "token")

    async def edit(self, address, screen, shown):
        assert len(screen.text) <= 2000
        self.messages[address.message_id] = screen

    async def delete(self, address):
        if "delete" in self.loses:
            raise TryLater
        if self.messages.pop(address.message_id, None) is None:
            raise Gone

    async def open_dm(self, user_id):
        return DM

    async def open_thread(self, channel_id, name):
        self.threads.append(next(self._ids))
        self._thread_names[channel_id, name] = self.threads[-1]
        return self.threads[-1]

    def find_thread(self, channel_id, name):
        return self._thread_names.get((channel_id, name))

    def has_thread(self, channel_id):
        return channel_id in self.threads


@asynccontextmanager
async def running(database, chat=None, *, shows=(), handlers=(), clock=time.time, pacer=None):
    """Only the kinds named in `shows` get messages. `handlers` join the bot's own, or take their place."""
    chat, pacer = chat or Chat(), pacer or Pacer()
    own = (
        Tables(SPECS, TableScreens(SPECS), chat, NoPool()),
        Days(NoPool()),
        Spins(pacer.uplink),
        Nights(chat, NoPool()),
        GuildCleanups(chat),
        Imports(),
        LeaderRoles(chat),
    )
    runtime = Runtime(database, chat, pacer, clock, Random(7), Timing(90, 0))
    runtime.activities.handlers.update({each.snapshot_type.kind: each for each in (*own, *handlers)})
    show = runtime.displays.show
    runtime.displays.show = lambda activity: activity.kind in shows and show(activity)
    try:
        yield runtime
    finally:
        await runtime.tasks.stop()


async def until(find):
    """Returns what `find` gives, once that is something. It may give it through a coroutine."""
    async with asyncio.timeout(60):
        while not (found := await each if asyncio.iscoroutine(each := find()) else each):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    return found


async def until_it(activities, activity, is_so):
    async def find():
        return is_so(current := await activities.by_key(activity.key)) and current

    return await until(find)


async def until_shown(database, activity):
    async def is_shown():
        return activity.key not in await rows.unshown(database)

    await until(is_shown)


def draft(game, options, stake=0, *, channel_id=CHANNEL, table_id=0):
    terms = Terms(stake=stake)
    return Table(id=table_id, server_id=1, channel_id=channel_id, game_key=game, options=options, terms=terms)


async def seat(activities, table, host, *guests):
    """Opens the draft's lobby, which starts by itself if these players fill it."""
    async with activities.batch() as batch:
        table = await opening.open_lobby(batch, table, host)
    for guest in guests:
        table = await activities.change(table, lobby.join, guest)
    return table


def turn_of_a_person(table):
    return next((turn for turn in table.turns if not turn.automatic), None)


async def move_plainly(activities, table, turn, rng):
    move = str(table.game.on_timeout(table.view(turn.seat), rng))
    return await activities.change(table, play.move, turn.seat, turn.decision, move, Mover.PERSON)


async def play_on(activities, table, moves=None):
    """Until the game is over, or people have made that many moves and are asked for another."""
    rng, made = Random(7), 0
    async with asyncio.timeout(60):
        while (table := await activities.get(Table, table.id)).is_open:
            if turn := turn_of_a_person(table):
                if made == moves:
                    break
                await move_plainly(activities, table, turn, rng)
                made += 1
    return table
