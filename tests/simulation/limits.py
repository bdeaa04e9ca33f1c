"""Discord's rate limits: a window for each channel and token, and a ban on all that goes without a token."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from bot.runtime.ports import RateLimited
from tests.simulation.virtual_time import now

TOKEN_LIMIT = 5, 2
OLD_EDITS, OLD_EDIT_SECONDS = 3, 6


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
        # By channel: until when a long 429 holds it, of which no header warns, and its old messages' edits.
        self.held_until, self._old_edits = {}, defaultdict(list)
        # The longest that an answer took to set out, of those asked for while a channel was held.
        self.longest_wait = 0
        # By route: the requests that were made, and those that overran a limit which the bot knew.
        self.requests, self.overruns = Counter(), Counter()

    def ban(self):
        """The seconds that are left of one."""
        if seconds := max(0, self.banned_until - now()):
            self._faults.note("requests held by a ban")
        return seconds

    def note_wait(self, asked_at):
        if any(asked_at < until for until in self.held_until.values()):
            self.longest_wait = max(self.longest_wait, now() - asked_at)

    def admit_old_edit(self, channel_id):
        recent = [at for at in self._old_edits[channel_id] if at > now() - OLD_EDIT_SECONDS]
        if len(recent) >= OLD_EDITS:
            self._faults.note("edits of old messages refused")
            raise RateLimited(recent[0] + OLD_EDIT_SECONDS - now())
        self._old_edits[channel_id] = [*recent, now()]

    def admit(self, route, was_told, loses_answer):
        """Gives the answer's headers: limit, left and seconds. Raises `RateLimited` if there is no room."""
        limit, seconds = TOKEN_LIMIT if isinstance(route, str) else self._faults.plan.channel_limit
        if now() < self.held_until.get(route, 0):
            self._faults.note("requests met by a long limit", route)
            raise RateLimited(self.held_until[route] - now())
        self.requests[route] += 1
        if not (window := self._window(route, limit, seconds)).left:
            self.overruns[route] += was_told and not window.has_lost_answer
            self._faults.note("requests over a limit", route)
            raise RateLimited(window.ends - now())
        window.left -= 1
        window.has_lost_answer |= loses_answer
        return limit, window.left, window.ends - now()

    def _window(self, route, limit, seconds):
        if route not in self._windows or now() >= self._windows[route].ends:
            self._windows[route] = _Window(limit, now() + seconds)
        return self._windows[route]
