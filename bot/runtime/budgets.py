"""The requests that Discord still allows in each channel and by each token, as its answers say."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from cachetools import TTLCache

# A channel's id, or an interaction's token.
Route = int | str
# After a route's last request discord.py sleeps, while its caller holds a message that a tap may need.
SPARE = 1
# Answers that put a window's end no further apart than this are of the same window.
_JITTER_SECONDS = 1


@dataclass
class _Budget:
    limit: int
    left: int
    renews_at: float
    in_use: int = 0
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    released: asyncio.Event = field(default_factory=asyncio.Event)

    async def wait_for_room(self) -> None:
        while True:
            seconds = self.renews_at - time.monotonic()
            if (self.left if seconds > 0 else max(self.limit, SPARE + 1)) - self.in_use > SPARE:
                return
            self.released.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds if seconds > 0 else None):
                    await self.released.wait()


class Budgets:
    def __init__(self) -> None:
        self._budgets: TTLCache[Route, _Budget] = TTLCache(maxsize=20_000, ttl=900)

    def note(self, route: Route, limit: int, left: int, seconds: float) -> None:
        """`left` of `limit` requests may still be made in the next `seconds`."""
        renews_at = time.monotonic() + seconds
        budget = self._budgets[route] = self._budgets.get(route) or _Budget(limit, left, renews_at)
        if renews_at > budget.renews_at + _JITTER_SECONDS:
            budget.limit, budget.left, budget.renews_at = limit, left, renews_at
        elif renews_at > budget.renews_at - _JITTER_SECONDS:
            budget.left, budget.renews_at = min(budget.left, left), max(budget.renews_at, renews_at)

    @asynccontextmanager
    async def room(self, route: Route | None, requests: int = 1) -> AsyncIterator[None]:
        """Waits, first come first served, until there is room for one. A second may take the spare."""
        if route is None:
            yield
            return
        # Until an answer tells the limit, as after a restart, they go one at a time.
        budget = self._budgets.setdefault(route, _Budget(limit=0, left=0, renews_at=-math.inf))
        async with budget.queue:
            await budget.wait_for_room()
        budget.in_use += requests
        try:
            yield
        finally:
            budget.in_use -= requests
            budget.released.set()
