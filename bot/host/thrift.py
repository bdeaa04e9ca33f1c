"""Shares the bot's memory out among caches and workers, and takes it back when it runs short."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.render.drawing import caches
from bot.runtime import memory
from bot.runtime.memory import MB
from bot.runtime.pacer import Pacer
from bot.runtime.pool import Pool
from bot.ui import drawing

EVERY_SECONDS = 0.5
# What the bot needs with no picture kept and no worker.
BARE = 120 * MB
# The kept pictures of one process: the cards and felts, and then names and faces for each live table.
LEAST_KEPT, KEPT_FOR_ALL, KEPT_EACH, MOST_KEPT = 4 * MB, 24 * MB, 1.5 * MB, caches.MOST_BYTES
# A worker is allowed for each `WORKER_SHARE` of the limit beyond `ONE_PROCESS`, if it fits at the time.
ONE_PROCESS, WORKER_SHARE, WORKER = 200 * MB, 100 * MB, 60 * MB
# Pillow mostly lets go of the GIL, so threads bear this load of drawing for a few tables. With more, the
# event loop needs the time itself, and a worker that starts late leaves hands without pictures.
DRAWING_LOAD, FEW_TABLES = 4, 60
# Shares of the limit. Over the first, the bot gives things up; over the second, it takes on no new table.
TIGHT, FULL = 0.88, 0.95
# What has been given up comes back only under this share, so that screens do not flap.
EASY = 0.8
# Freed memory is given back near the limit, and whenever this much more is in use. Each live table adds
# to that, since it would only take the memory again.
GROWTH, GROWTH_EACH = 2 * MB, 0.25 * MB

log = logging.getLogger(__name__)


@dataclass
class Thrift:
    # All of them, with the one that draws.
    pools: Sequence[Pool]
    drawing_pool: Pool
    pacer: Pacer
    count_tables: Callable[[], int]
    # The most bytes of pictures that recent shortages allow.
    _ceiling: float = MOST_KEPT
    _kept: float = 0
    _lowest: int = 0

    async def run(self) -> None:
        """Checks the memory, until it is cancelled."""
        while True:
            await self.check()
            await asyncio.sleep(EVERY_SECONDS)

    async def check(self) -> None:
        await self._stay_within_limit()
        self._share_out()

    async def _stay_within_limit(self) -> None:
        """Near the limit it gives up kept pictures, then workers, then hands' pictures, then new tables."""
        share = self._used() / memory.limit
        if share > TIGHT and self._kept > LEAST_KEPT:
            self._ceiling = self._kept * (0.75 if share < FULL else 0)
        elif share > TIGHT and (staffed := [pool for pool in self.pools if pool.size]):
            log.warning("Memory is short, so the bot does without worker processes for now.")
            await asyncio.gather(*(pool.dismiss_workers() for pool in staffed))
        elif share > TIGHT:
            self.pacer.memory_is_short, self.pacer.memory_is_full = True, share > FULL
        else:
            self.pacer.memory_is_full = False
            if share < EASY:
                self.pacer.memory_is_short = False
                self._ceiling = min(MOST_KEPT, self._ceiling + MB / 2)

    def _share_out(self) -> None:
        tables = self.count_tables()
        wanted = KEPT_FOR_ALL + KEPT_EACH * tables
        afforded = (memory.limit - BARE) / 2 / max(1, self.drawing_pool.size)
        self._kept = max(LEAST_KEPT, min(wanted, afforded, self._ceiling))
        drawing.keep_within(int(self._kept))
        self.drawing_pool.busy_load = DRAWING_LOAD / max(1, tables / FEW_TABLES) ** 2
        for pool in self.pools:
            pool.may_grow = self._has_room_for_a_worker

    def _used(self) -> int:
        grown = self._lowest + GROWTH + GROWTH_EACH * self.count_tables()
        if (used := memory.used()) > min(grown, EASY * memory.limit):
            memory.give_back()
            self._lowest = used = memory.used()
        self._lowest = min(self._lowest, used)
        return used

    def _has_room_for_a_worker(self) -> bool:
        workers = 1 + sum(pool.size for pool in self.pools)
        is_allowed = ONE_PROCESS + workers * WORKER_SHARE <= memory.limit
        return is_allowed and memory.used() + WORKER < TIGHT * memory.limit
