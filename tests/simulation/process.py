"""The bot, put together as `Club` does it, and started again after every crash."""

import asyncio
from functools import partial
from random import Random
from types import SimpleNamespace

from bot.tables.change import Pace
from bot.tables.chores import Chores
from bot.tables.publishing.publisher import Publisher
from bot.tables.service import Tables
from bot.tables.spins.service import Spins
from bot.ui import moves, opening, table_commands, table_taps
from bot.ui.club import Club
from bot.ui.reply import replying
from bot.ui.screens import TableScreens
from bot.ui.slots import requests
from bot.ui.slots.screens import SpinScreens
from cogs import dominoes, euchre, fantan, stud
from storage.database import open_database
from tests.simulation.network import Courier, Interaction
from tests.simulation.virtual_time import now
from tests.tables.bench import NoPool

PACE = Pace(turn_seconds=45, pause_seconds=1)
LOOKS = {cog.GAME: cog.LOOK for cog in (dominoes, euchre, fantan, stud)}
_LISTINGS = {game: SimpleNamespace(name=game) for game in LOOKS}


class Recorded:
    """Real screens, each with a note of the call that made it."""

    def __init__(self, screens, calls):
        self._screens, self._calls = screens, calls

    def __getattr__(self, name):
        make, made = getattr(self._screens, name), {}

        def recorded(*arguments, **options):
            # The same table is often asked for again, and making screens is most of the cost.
            if name in ("table", "hand"):
                showing, *player = arguments
                key = (id(showing.table), showing.address, showing.trouble, *player)
                screen = made[key] = made.get(key) or make(*arguments)
            else:
                screen = make(*arguments, **options)
            # This keeps the table and the screen alive, so that their ids are never another's.
            self._calls[id(screen)] = (partial(make, *arguments, **options), screen)
            return screen

        setattr(self, name, make if name == "milestone" else recorded)
        return getattr(self, name)


class Process:
    def __init__(self, path, plan, chat, faults):
        self._path, self._plan, self._faults = path, plan, faults
        self._courier, self._dealer = Courier(chat, faults), Random(plan.dealer_seed)
        self.interactions, self._calls = [], {}
        # None while it is down.
        self.club = None

    def call_behind(self, screen):
        """None for a screen that shows no game, such as a refusal."""
        return self._calls.get(id(screen), (None,))[0]

    @property
    def is_up(self):
        return self.club is not None and not self._faults.crashed.is_set()

    async def keep_running(self):
        while True:
            async with open_database(self._path) as database:
                club = self._assemble(database)
                try:
                    club.chores.begin(self._resume(club))
                    await self._faults.crashed.wait()
                finally:
                    self.club = None
                    await club.chores.stop()
            await asyncio.sleep(self._faults.rng.choice([2, 2, 10, 60, 1000]))
            self._faults.set_back()
            self._faults.crashed.clear()
            self._faults.tell("restart")

    def hear(self, user, asks, message=None, **details):
        if self.is_up:
            self._faults.tell("user", user, asks, details.get("entered", ""), message.id if message else "")
            self.interactions.append(Interaction(self._courier, user, asks, message, **details))
            self.club.chores.begin(self._handle(self.club, self.interactions[-1]))

    def _assemble(self, database):
        chores, screens = Chores(), Recorded(TableScreens(LOOKS), self._calls)
        publisher = Publisher(database, self._courier, screens, chores, now)
        tables = Tables(database, PACE, now, self._dealer, chores, NoPool(), [publisher.publish])
        tables.hand_is_stuck = publisher.hand_is_stuck
        spins = Spins(tables, self._courier, Recorded(SpinScreens(), self._calls))
        routes = {"move": moves.tapped, "ask": moves.asked, "table": table_taps.tapped}
        routes |= {"slots": partial(requests.tapped, spins), "move:s": partial(requests.picked, spins)}
        parts = {"chores": chores, "publisher": publisher, "tables": tables, "spins": spins, "routes": routes}
        return SimpleNamespace(database=database, looks=LOOKS, listings=_LISTINGS, **parts)

    async def _resume(self, club):
        await club.tables.resume()
        await club.spins.resume()
        self.club = club

    async def _handle(self, club, interaction):
        try:
            if interaction.message:
                await Club.on_interaction(club, interaction)
            else:
                await self._command(club, interaction)
        finally:
            interaction.ended = self._faults.moment()

    async def _command(self, club, interaction):
        game, options = self._plan.game, self._plan.options
        if interaction.asks == "/start":
            await opening.start(club, interaction, game)
        elif interaction.asks == "/play":
            await moves.typed(club, interaction, game, interaction.entered)
        else:
            async with replying(interaction) as reply:
                if interaction.asks == "/spin":
                    await requests.spin(
                        club.spins, club, reply, options["machine"], str(options["bet"]), None
                    )
                else:
                    await getattr(table_commands, interaction.asks.removeprefix("/table "))(club, reply)
