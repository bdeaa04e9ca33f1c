"""How many requests Discord still allows on each route, going by its rate-limit headers."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field

from cachetools import TLRUCache

# What Discord limits: a channel's id for its posts and edits, an interaction's token, or some other key.
Route = Hashable
# After a route's last request discord.py sleeps, while its caller holds a message that a tap may need.
SPARE = 1
# Answers that put a window's end no further apart than this are of the same window.
_JITTER_SECONDS = 1
_KEPT_SECONDS = 900


@dataclass
class _Budget:
    # Until an answer tells the limit, as after a restart, requests go one at a time.
    limit: int = 0
    left: int = 0
    renews_at: float = -math.inf
    # The tasks that have a request on its way, or have been promised room for one.
    users: set[object] = field(default_factory=set)
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def has_room_for(self, task: object) -> bool:
        left = self.left if time.monotonic() < self.renews_at else max(self.limit, SPARE + 1)
        return left - len(self.users - {task}) > SPARE


class Budgets:
    def __init__(self) -> None:
        self._budgets = TLRUCache[Route, _Budget](
            maxsize=20_000,
            ttu=lambda _, budget, now: max(now, budget.renews_at) + _KEPT_SECONDS,
            timer=lambda: time.monotonic(),
        )

    def note(self, route: Route, limit: int, left: int, seconds: float) -> None:
        """Records the headers of an answer: `left` of `limit` requests remain for the next `seconds`."""
        renews_at, budget = time.monotonic() + seconds, self._budget(route)
        if renews_at > budget.renews_at + _JITTER_SECONDS:
            budget.limit, budget.left, budget.renews_at = limit, left, renews_at
        elif renews_at > budget.renews_at - _JITTER_SECONDS:
            budget.left, budget.renews_at = min(budget.left, left), max(budget.renews_at, renews_at)
        self._budgets[route] = budget

    def hold(self, route: Route, seconds: float) -> None:
        """Blocks a route for `seconds`, whatever its headers said."""
        budget = self._budget(route)
        budget.left, budget.renews_at = 0, max(budget.renews_at, time.monotonic() + seconds)
        self._budgets[route] = budget

    def spend(self, route: Route, limit: int, seconds: float) -> None:
        """Counts a request against a limit that no header reports. It renews after `seconds` of quiet."""
        budget, now = self._budget(route), time.monotonic()
        budget.left = (budget.left if now < budget.renews_at else limit + SPARE) - 1
        budget.renews_at = now + seconds

    def seconds_left(self, route: Route) -> float:
        """The seconds until the route's budget is renewed."""
        return self._budget(route).renews_at - time.monotonic()

    def has_room(self, route: Route) -> bool:
        """Whether the current task may make a request on a route now, without passing one that waits."""
        budget, task = self._budget(route), asyncio.current_task()
        return budget.has_room_for(task) and (task in budget.users or not budget.queue.locked())

    @contextmanager
    def using(self, route: Route) -> Iterator[None]:
        """Reserves one of the route's requests for the current task, until the block ends."""
        budget, task = self._budget(route), asyncio.current_task()
        is_promised = task in budget.users
        budget.users.add(task)
        try:
            yield
        finally:
            if not is_promised:
                budget.users.discard(task)
                budget.released.set()

    @asynccontextmanager
    async def room(self, route: Route) -> AsyncIterator[None]:
        """Waits until the route has a request to spare, first come first served, and reserves it."""
        budget = self._budget(route)
        async with budget.queue:
            while not budget.has_room_for(asyncio.current_task()):
                seconds = budget.renews_at - time.monotonic()
                budget.released.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds if seconds > 0 else None):
                        await budget.released.wait()
        with self.using(route):
            yield

    def _budget(self, route: Route) -> _Budget:
        if (budget := self._budgets.get(route)) is None:
            budget = self._budgets[route] = _Budget()
        return budget
