"""The machines on a real database, with a channel that keeps what it is shown."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import discord

from bot.features.slots.ids import BetId, PickId
from bot.features.slots.requests import SlotsRequests
from bot.runtime.ports import Address, Undelivered
from bot.ui.rate_limit import UserRateLimit
from storage import ledger, players, spins
from tests.bench import CHANNEL, Chat, running, until

SERVER, ADA, MESSAGE = 1, 10, 30


class Channel(Chat):
    """Each delivery first raises the next of `failures`."""

    def __init__(self):
        super().__init__()
        self.shown, self.failures = [], []

    async def edit(self, address, screen, shown=None):
        await asyncio.sleep(0)
        if self.failures:
            raise self.failures.pop(0)
        self.shown.append(screen)

    async def find_answer(self, token):
        return MESSAGE


class Asking:
    """The reply to a command or, with a message, to a tap."""

    channel_id, parent_channel_id, own_token, on_private_message = CHANNEL, None, "token", False
    on_bare_message = False

    def __init__(self, channel, user, message=None):
        self.channel, self.tapped_id = channel, message
        self.interaction = SimpleNamespace(
            guild_id=SERVER,
            channel_id=CHANNEL,
            channel=None,
            client=SimpleNamespace(get_guild=lambda server_id: object(), notice_player=lambda player: None),
            user=SimpleNamespace(id=user, display_name="Ada", name="", avatar=None),
            message=message and SimpleNamespace(id=message),
            token="token",
            locale="en-US",
            app_permissions=discord.Permissions.all(),
        )

    async def update(self, screen, private=False):
        await self.channel.edit(None, screen)
        return Address(CHANNEL, MESSAGE, "token")

    send = update


class Floor:
    def __init__(self, runtime, channel, player):
        self.runtime, self.channel, self.player = runtime, channel, player
        self.database = runtime.activities.database
        self.machines = SlotsRequests(runtime.activities, runtime.displays, UserRateLimit(time.time))

    async def spin(self, machine=None, user=ADA):
        # As `respond` does: what was stored is shown another way.
        with suppress(Undelivered):
            await self.machines.spin(Asking(self.channel, user), machine, None, None)

    async def tap(self, action, after, bet=1):
        control = BetId(action, after, "triple-red-7s", bet, 9)
        await self.machines.bet_tapped(Asking(self.channel, ADA, MESSAGE), control)

    async def pick(self, spin, round_number, place):
        await self.machines.picked(Asking(self.channel, ADA, MESSAGE), PickId(spin, round_number, place + 1))

    async def chips(self):
        assert await ledger.faults(self.database) == []
        return await ledger.balance(self.database, ledger.Account(SERVER, "wallet", self.player.id))

    async def until(self, text):
        await until(lambda: any(text in screen.text for screen in self.channel.shown))

    async def until_closed(self):
        async def is_closed():
            return not await spins.open_spin(self.database, self.player.id)

        await until(is_closed)


@asynccontextmanager
async def on_the_floor(database):
    channel, ada = Channel(), await players.meet(database, SERVER, ADA, "Ada")
    async with running(database, channel, shows={"spin"}) as runtime:
        await runtime.timers.resume()
        yield Floor(runtime, channel, ada)
