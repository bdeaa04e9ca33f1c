"""The whole bot in virtual time, on the simulation's chat and disk, with only the faults that a test names.

A test marked `@scripted` is given a started `Club`. Each step waits a moment for what it sets going.
"""

import asyncio
import inspect
import math
import sqlite3
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack, closing
from functools import cache, partial, wraps
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from bot.runtime import budgets, pacer, places, uplink
from bot.runtime.activity import Timing
from bot.runtime.messages.display import EVERYONE
from bot.runtime.outages import Part
from bot.runtime.ports import TryLater
from bot.ui import sender
from bot.ui.reply import respond
from bot.wiring import OfflineClub, load_cogs, wire
from storage import schema
from storage.database import open_database
from tests.bench import NoPool
from tests.registry import COGS
from tests.runtime.toy import FRESH_SECONDS, Toy, Toys, setting
from tests.simulation import disk, network
from tests.simulation.chat import CHANNEL, SERVER, Chat
from tests.simulation.faults import Faults, Outage
from tests.simulation.virtual_time import VirtualLoop, now

# Each number is a player's id, their user's, and their DM channel's.
PEOPLE = range(101, 106)
ADA, BOB, CY = PEOPLE[:3]
# Long enough for a few requests and their first retries.
MOMENT, DAY, ALWAYS = 2, 86_400, math.inf
OLD_SECONDS = 3_000
_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None


class _NoLuck(Random):
    """Gives each request a tenth of a second, and no fault."""

    def random(self):
        return 0.5

    def choice(self, options):
        return 0.1


class _Faults(Faults):
    disk_is_full = False

    def __init__(self):
        never = dict.fromkeys(("crashes", "full_disks", "lost_sends", "bars_uploads"), 0)
        speeds = {"upload_seconds": 0, "inspection_seconds": 0, "channel_limit": (5, 5)}
        super().__init__(SimpleNamespace(**never, **speeds, old_seconds=OLD_SECONDS), _NoLuck())


class _Connection(disk.Connection):
    async def _execute(self, *given, **named):
        await asyncio.sleep(0.001)
        return await super()._execute(*given, **named)


class _Courier(network.DiscordPort):
    def __init__(self, club):
        super().__init__(club.chat, club.faults, pacer.Pacer())
        for verb in ("post", "edit", "delete", "open_dm"):
            setattr(self, verb, partial(club.meet_fate, verb, getattr(self, verb)))


class Club:
    def __init__(self, path):
        self._path, self._running, self._fates = path, AsyncExitStack(), {}
        self.faults, self.toys = _Faults(), Toys()
        self.chat, self.clock = Chat(self.faults, allows_threads=True), self.faults.clock
        # By verb: where each request went, and the seconds that one takes to set out.
        self.requests, self.delays = defaultdict(list), defaultdict(float)

    async def start(self, wait=MOMENT):
        self.faults.crashed.clear()
        self.database = await self._running.enter_async_context(open_database(self._path))
        self.discord_port = _Courier(self)
        services = wire(
            self.database,
            self.discord_port,
            self.discord_port.pacer,
            self.clock,
            Random(7),
            Timing(45, 1),
            NoPool(),
        )
        self.bot, self.router = OfflineClub(services), services.router
        await load_cogs(self.bot, COGS)
        self.runtime = runtime = services.runtime
        self.discord_port.locales = runtime.locales
        self.activities, self.displays = runtime.activities, runtime.displays
        self.activities.handlers[Toy.kind] = self.toys
        self._running.push_async_callback(runtime.tasks.stop)
        await runtime.start(services.registry.games)
        await asyncio.sleep(wait)

    async def crash(self):
        self.faults.crashed.set()
        await self._running.aclose()

    async def restart(self, wait=MOMENT):
        """Crashes, and starts again with no request set to fail."""
        await self.crash()
        self.mend()
        await self.start(wait)

    # What the activities do.

    async def add(self, number=1, *, wait=MOMENT, **fields):
        async with self.activities.batch() as batch:
            toy = await batch.add(Toy(id=number, server_id=SERVER, channel_id=CHANNEL), setting, **fields)
        await asyncio.sleep(wait)
        return toy

    async def change(self, toy, *, wait=MOMENT, **fields):
        toy = await self.activities.change(toy, setting, **fields)
        await asyncio.sleep(wait)
        return toy

    async def move_to_thread(self, toy, *, wait=MOMENT):
        thread = self.chat.open_thread(CHANNEL, "Toy")
        await self.change(toy, wait=wait, channel_id=thread, parent_channel_id=CHANNEL, came_from=CHANNEL)
        return thread

    async def bring_down(self, toy, *, wait=MOMENT):
        self.displays.bring_down(toy)
        await asyncio.sleep(wait)

    def turn_of(self, player, seconds=FRESH_SECONDS):
        """The fields of a toy that waits for a live move."""
        timer = {"due": self.clock() + seconds, "restarts_after_outage": True, "awaits_taps": True}
        return {"people": (player,), "turn": player, **timer}

    def waiting(self):
        """The fields of a toy that leaves memory once it is shown."""
        return {"due": self.clock() + 30 * DAY}

    # What people do.

    def reply(self, message=None, user=ADA, channel_id=CHANNEL):
        """To a tap on a message or, with none, to a command."""
        return network.Reply(
            network.Interaction(self.discord_port, user, "toy", message, channel_id=channel_id)
        )

    async def tap(self, toy, message, user=ADA, *, wait=MOMENT):
        player = user if message.reader else EVERYONE
        await self.displays.answer_in_place(self.reply(message, user), await self.current(toy), player)
        await asyncio.sleep(wait)

    async def open_panel(self, toy, user=ADA, *, wait=MOMENT):
        await self.displays.answer_privately(self.reply(user=user), await self.current(toy), user)
        await asyncio.sleep(wait)

    def press(self, message, label, user=ADA):
        """Starts a tap on a button of one of the bot's own features. The task gives the interaction."""
        controls = (each for row in message.screen.rows if isinstance(row, tuple) for each in row)
        [custom_id] = (each.custom_id for each in controls if each.label.startswith(label))
        interaction = network.Interaction(self.discord_port, user, custom_id, message)

        async def answer():
            await respond(interaction, self.router.tapped, custom_id)
            return interaction

        return self.runtime.tasks.start(answer())

    async def delete(self, message):
        """As a moderator does."""
        del self.chat.messages[message.id]
        await self.displays.notice_deleted(message.channel_id, {message.id})
        await asyncio.sleep(MOMENT)

    # What goes wrong.

    def fail(self, verb, times=1, *, error=None, arrives=False):
        """The next requests of that kind raise `TryLater` or `error`. If one `arrives`, that is unheard."""
        self._fates[verb] = times, error or TryLater("Lost."), arrives

    def mend(self):
        self._fates.clear()
        self.delays.clear()

    async def meet_fate(self, verb, request, where, *given, **named):
        self.requests[verb].append(getattr(where, "channel_id", where))
        times, error, arrives = self._fates.get(verb, (0, None, True))
        self._fates[verb] = times - 1, error, arrives
        await asyncio.sleep(self.delays[verb])
        result = await request(where, *given, **named) if times <= 0 or arrives else None
        if times > 0:
            raise error
        return result

    def shut_out(self, seconds, channel_id=CHANNEL):
        """The channel refuses the bot for so long. Tokens still work there."""
        self.chat.lost_until[channel_id] = now() + seconds

    def limit(self, seconds, channel_id=CHANNEL):
        """The channel answers posts and edits with a long 429, of which no header warns."""
        self.chat.limits.held_until[channel_id] = now() + seconds

    def outage(self, kind, seconds):
        """Of "requests", of which nothing tells the bot, or of the "server", whose channels refuse it."""
        self.faults.outages.append(Outage(kind, now(), now() + seconds, is_harsh=kind == "server"))
        if kind == "server":
            self.runtime.outages.begin(part := Part("server", SERVER))
            self.runtime.tasks.start_after(seconds, partial(self.runtime.outages.end, part))

    def step_clock(self, seconds):
        self.faults.clock_error += seconds

    # What there is to see.

    async def current(self, activity):
        return await self.activities.by_key(activity.key)

    def messages(self, channel_id=CHANNEL):
        """Oldest first, without the panels."""
        return [m for m in self.chat.messages.values() if m.channel_id == channel_id and not m.is_panel]

    def message(self, channel_id=CHANNEL):
        [only] = self.messages(channel_id)
        return only

    def texts(self, channel_id=CHANNEL):
        return [message.screen.text for message in self.messages(channel_id)]

    @property
    def panels(self):
        return [message.screen.text for message in self.chat.messages.values() if message.is_panel]

    @property
    def history(self):
        """All that the channels' messages have ever said, in order."""
        return [screen.text for *_, reader, screen in self.chat.shown if reader is None]

    @property
    def sounds(self):
        return [screen.text for _, screen in self.chat.sounds]

    @property
    def refusals(self):
        return self.faults.counts["requests refused by a channel"] + self.faults.counts["DMs refused"]

    @property
    def overruns(self):
        """The requests that passed a limit of which the headers tell."""
        return self.faults.counts["requests over a limit"]


def scripted(test):
    """Runs an async test whose first argument is a `Club`. A logged exception fails it."""

    async def play(path, **arguments):
        club = Club(path)
        steady = SimpleNamespace(monotonic=asyncio.get_running_loop().time, time=club.clock)
        with ExitStack() as patches:
            for each in (
                patch("aiosqlite.connect", partial(_Connection, club.faults)),
                patch("bot.ui.reply.Reply", network.Reply),
                patch.object(sender, "payload", lambda screen, markup: {"screen": screen}),
                patch.object(sender, "_file", lambda picture, faces: asyncio.sleep(0, picture)),
                *(patch.object(module, "time", steady) for module in (budgets, pacer, places, uplink)),
            ):
                patches.enter_context(each)
            await club.start()
            try:
                await test(club, **arguments)
            finally:
                await club.crash()

    @wraps(test)
    def run(caplog, **arguments):
        with TemporaryDirectory(dir=_MEMORY) as folder, asyncio.Runner(loop_factory=VirtualLoop) as runner:
            (path := Path(folder, "club.db")).write_bytes(_empty_database())
            runner.run(play(path, **arguments))
        assert [record.getMessage() for record in caplog.records if record.exc_info] == []

    club, *others = inspect.signature(test).parameters.values()
    run.__signature__ = inspect.Signature([club.replace(name="caplog"), *others])
    return run


@cache
def _empty_database():
    with closing(sqlite3.connect(":memory:")) as connection:
        for migration in schema.MIGRATIONS:
            connection.executescript(migration.read_text(encoding="utf-8"))
        connection.executescript(
            f"""PRAGMA application_id = {schema.APPLICATION_ID};
                PRAGMA user_version = {len(schema.MIGRATIONS)}"""
        )
        with connection:
            connection.executemany(
                "INSERT INTO players (id, user_id, server_id, name) VALUES (?1, ?1, ?2, 'Player')",
                [(person, SERVER) for person in PEOPLE],
            )
        return connection.serialize()
