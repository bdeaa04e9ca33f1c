"""Discord's rate limits: a window for each channel and token, and a ban on all that goes without a token."""

import asyncio
import math
from collections import Counter
from dataclasses import dataclass

from tests.simulation.virtual_time import now

TOKEN_LIMIT = 5, 2


@dataclass
class _Window:
    left: int
    ends: float
    # Then the bot cannot know how much is left.
    has_lost_answer: bool = False


class Limits:
    def __init__(self, faults):
        self._faults, self._windows = faults, {}
        self.banned_until = -math.inf
        # By route: the requests that were made, and those that overran a limit which the bot knew.
        self.requests, self.overruns = Counter(), Counter()

    async def sit_out_ban(self):
        if now() < self.banned_until:
            self._faults.note("requests held by a ban")
            await asyncio.sleep(self.banned_until - now())

    async def admit(self, route, was_told, loses_answer):
        """Waits for room, as discord.py does. Gives the answer's headers: limit, left and seconds."""
        limit, seconds = TOKEN_LIMIT if isinstance(route, str) else self._faults.plan.channel_limit
        self.requests[route] += 1
        if not (window := self._window(route, limit, seconds)).left:
            self.overruns[route] += was_told and not window.has_lost_answer
            self._faults.note("requests over a limit", route)
        while not window.left:
            await asyncio.sleep(window.ends - now())
            window = self._window(route, limit, seconds)
        window.left -= 1
        window.has_lost_answer |= loses_answer
        return limit, window.left, window.ends - now()

    def _window(self, route, limit, seconds):
        if route not in self._windows or now() >= self._windows[route].ends:
            self._windows[route] = _Window(limit, now() + seconds)
        return self._windows[route]
