"""Shows each change to a spin, and sets the next one going: the still, a bonus, a free spin, a timeout."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.features.chips.wallets import Wallet
from bot.features.slots import pacing, play
from bot.features.slots.delivery import deliver
from bot.features.slots.ports import Asking, Courier, Screens
from bot.features.slots.spin import Spin, load, save
from bot.features.tables.service import RETRY_SECONDS, Tables
from bot.runtime.ports import TryLater
from storage import spins
from storage.errors import StorageError

FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 60
# Animations are dear to draw. Past this many at once a spin goes without, so that tables do not wait.
MOST_ANIMATIONS = 4

Work = Callable[[Spin], Awaitable[None]]
log = logging.getLogger(__name__)


class Runner:
    """Shares the tables' database, clock, pace, random source and chores."""

    def __init__(self, tables: Tables, courier: Courier, screens: Screens) -> None:
        self._tables, self._courier, self._screens = tables, courier, screens
        self._database = tables.database
        self._locks = WeakValueDictionary[int, asyncio.Lock]()
        # What each spinner's alarm will do. Work that was replaced while it waited for the lock is dropped.
        self._next: dict[int, Work] = {}
        self._animating = asyncio.Semaphore(MOST_ANIMATIONS)

    async def resume(self) -> None:
        """Shows every unfinished spin as it stands, and goes on from there with fresh time."""
        for player in await spins.spinners(self._database):
            self._later(player, 0, self.show)

    async def turn(self, spin: Spin, asking: Asking | None = None) -> None:
        if not (pause := self._tables.pace.pause_seconds) or self._animating.locked():
            await self.show(spin, asking)
            return
        seconds = pacing.turning(spin.view) * pause
        # An animation is not worth a second try: the still follows anyway.
        with suppress(TryLater):
            screen = self._screens.turning(spin, seconds)
            async with self._animating:
                place = await deliver(self._courier, spin.id, spin.place, screen, asking and asking.reply)
            await self._keep(spin, place)
        self._later(spin.player.id, seconds + pacing.LOADING * pause, self.show)

    async def show(self, spin: Spin, asking: Asking | None = None, wait: float = FIRST_RETRY_SECONDS) -> None:
        pace, view, player = self._tables.pace, spin.view, spin.player.id
        screen = self._screens.still(spin, self._tables.clock() + pace.turn_seconds)
        try:
            place = await deliver(self._courier, spin.id, spin.place, screen, asking and asking.reply)
        except TryLater as error:
            log.warning("Spin %s: %s Trying again in %g s.", spin.id, error, wait)
            self._later(player, wait, partial(self.show, wait=min(wait * 2, LONGEST_RETRY_SECONDS)))
            return
        if view.over:
            async with self._database.transaction() as transaction:
                await spins.close(transaction, player)
            return
        await self._keep(spin, place)
        seconds = pace.turn_seconds if view.picking else pacing.held(view) * pace.pause_seconds
        self._later(player, seconds, self._go_on)

    async def _go_on(self, spin: Spin) -> None:
        if spin.view.picking and not self._tables.reachable():
            await self.show(spin)
            return
        async with self.wallet(spin.player.server_id, spin.player.id) as wallet:
            spin = await play.go_on(wallet, spin, self._tables.rng)
        await (self.show(spin) if spin.view.board else self.turn(spin))

    async def _keep(self, spin: Spin, place: spins.Place) -> None:
        if place != spin.place:
            async with self._database.transaction() as transaction:
                await save(transaction, replace(spin, place=place))

    def _later(self, player: int, seconds: float, work: Work) -> None:
        # Wrapped, so that it is told apart from the same work set at another time.
        work = self._next[player] = partial(work)
        self._tables.chores.set_alarm((play.GAME, player), seconds, partial(self._ring, player, work))

    async def _ring(self, player: int, work: Work) -> None:
        async with self.lock(player):
            if self._next.get(player) is work:
                await self.guarded(player, work)

    async def guarded(self, player: int, work: Work, spin: Spin | None = None) -> None:
        """Whatever goes wrong after a change is stored, the spin is not left hanging."""
        self._next.pop(player, None)
        self._tables.chores.cancel_alarm((play.GAME, player))
        try:
            try:
                if spin := spin or await load(self._database, player):
                    await work(spin)
            except StorageError:
                raise
            except Exception:
                log.exception("A spin cannot go on, and is called off")
                await self._call_off(player)
        except StorageError as error:
            log.error("%s A spin waits, and tries again in %s s.", error, RETRY_SECONDS)
            self._later(player, RETRY_SECONDS, self.show)

    async def _call_off(self, player: int) -> None:
        opened = await spins.open_spin(self._database, player)
        if opened and (row := await spins.get(self._database, opened.spin_id)):
            log.error("Spin %s stood at %s", row.id, opened.snapshot)
            async with self.wallet(row.server_id, player) as wallet:
                await play.call_off(wallet, row)
            with suppress(TryLater):
                await deliver(self._courier, row.id, opened.place, self._screens.called_off(), None)

    def lock(self, player: int) -> asyncio.Lock:
        """Held from a change until it is shown, so that an old screen never lands on a newer one."""
        return self._locks.setdefault(player, asyncio.Lock())

    @asynccontextmanager
    async def wallet(self, server_id: int, player: int) -> AsyncIterator[Wallet]:
        async with self._database.transaction() as transaction:
            yield Wallet(transaction, server_id, player, self._tables.clock())
