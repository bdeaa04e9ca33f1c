"""The spin service on a real database, with a channel that keeps what it is shown."""

import asyncio

from bot.features.slots.ports import Asking
from bot.features.slots.screens import SpinScreens
from bot.features.slots.service import Spins
from bot.runtime.ports import Address
from storage import ledger, spins
from storage.spins import Place

CHANNEL, MESSAGE = 20, 30


class Channel:
    """Both the reply and the courier. Each delivery first raises the next of `failures`."""

    def __init__(self):
        self.shown, self.failures = [], []

    async def edit(self, address, screen, shown=None):
        await asyncio.sleep(0)
        if self.failures:
            raise self.failures.pop(0)
        self.shown.append(screen)

    async def update(self, screen):
        await self.edit(None, screen)
        return Address(CHANNEL, MESSAGE, "token")

    async def send(self, screen, private):
        return await self.update(screen)

    async def find_answer(self, token):
        return MESSAGE


class Floor:
    def __init__(self, tables, player):
        self.database, self.player, self.channel = tables.database, player, Channel()
        self.spins = Spins(tables, self.channel, SpinScreens())
        self.command = Asking(player, Place(CHANNEL, None, "token"), self.channel, CHANNEL)
        self.tap = Asking(player, Place(CHANNEL, MESSAGE, "token"), self.channel, CHANNEL)

    async def chips(self):
        assert await ledger.faults(self.database) == []
        return await ledger.balance(
            self.database, ledger.Account(self.player.server_id, "wallet", self.player.id)
        )

    async def until(self, text):
        async with asyncio.timeout(20):
            while not any(text in screen.text for screen in self.channel.shown):
                await self.database.value("SELECT 1")

    async def until_closed(self):
        async with asyncio.timeout(20):
            while await spins.open_spin(self.database, self.player.id):
                pass
