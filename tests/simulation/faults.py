"""Decides what goes wrong and when, and keeps the story of the run."""

import asyncio
import math
from collections import Counter
from itertools import count
from typing import NamedTuple

from bot.runtime.messages.updater import LONGEST_RETRY_SECONDS
from tests.simulation.virtual_time import EPOCH, now

MOST_CRASHES = 5
# From a message's arrival until the bot has heard of it and stored that.
STORING_SECONDS = 1.5


class Outage(NamedTuple):
    """Nobody can tap or type while it lasts."""

    # "requests", "gateway" or "server".
    kind: str
    began: float
    ends: float
    # Requests hang, or the server's channels refuse the bot. Otherwise they fail at once.
    is_harsh: bool


class Faults:
    def __init__(self, plan, rng, crash_at=None):
        self.plan, self.rng = plan, rng
        self.counts, self.story = Counter(), []
        # Numbers whatever happens, since much happens at the same time.
        self.moment = count(1).__next__
        self.crashed = asyncio.Event()
        # While the bot takes up its stored work.
        self.is_starting = False
        # Each commit has two points, before and after. This is the one at which to crash for certain.
        self._crash_at, self.commit_points = crash_at, 0
        self._crashes = 0
        self._full_until = self._lossy_until = -math.inf
        # The moments at which the bot was kept from storing something, and the time of the last.
        self.setbacks, self.last_setback = [], -math.inf
        # Discord's outages, and from when until when the bot itself was down.
        self.outages, self.downtimes = [], []
        # For each time that the disk was full, by its end: when it first refused a write.
        self.first_refusals, self._refusals, self._crash_times = {}, [], []
        # For each outage of requests: when one of the bot's first failed in it.
        self.first_failures = {}
        # After a ping that was lost or held, the bot cannot tell that there is no outage.
        self.in_doubt_until = -math.inf
        self.clock_error, self.stepped_at = 0, -math.inf

    def clock(self):
        """The bot's wall clock."""
        return now() + self.clock_error

    @property
    def outage(self):
        return self.outages[-1] if self.outages and now() < self.outages[-1].ends else None

    def outage_of(self, kind):
        return outage if (outage := self.outage) and outage.kind == kind else None

    def note(self, what, detail=""):
        self.counts[what] += 1
        self.tell(what, detail)

    def tell(self, *words):
        self.story.append((now() - EPOCH, *words))

    def must_be_alive(self):
        """Nothing that a dead process does reaches the disk or Discord."""
        if self.crashed.is_set():
            raise asyncio.CancelledError

    def at_commit(self, when):
        self.commit_points += 1
        self.may_crash(f"{when} a commit", certain=self.commit_points == self._crash_at)

    def may_crash(self, where, chance=0.5, certain=False):
        if (self.rng.random() < self.plan.crashes * chance and self._crashes < MOST_CRASHES) or certain:
            self._crashes += 1
            self._crash_times.append(now())
            self.note(f"crashes {where}")
            self.set_back()
            self.crashed.set()
            raise asyncio.CancelledError

    def restart(self):
        self.set_back()
        self.crashed.clear()
        self.tell("restart")

    def set_back(self):
        self.setbacks.append(self.moment())
        self.last_setback = now()

    def may_fill_disk(self):
        if now() > self._full_until and self.rng.random() < self.plan.full_disks:
            self._full_until = now() + self.rng.choice([0.001, 0.2, 0.2, 2, 2, 15, 60])
            self.note("full disks")

    def refuse_write(self):
        self.note("writes refused")
        self.first_refusals.setdefault(self._full_until, now())
        self._refusals.append(now())
        self.set_back()

    def lost_what_it_learned(self, at):
        """Whether the bot crashed just after that time, or before a disk then full had taken a retry."""
        until = at + STORING_SECONDS
        for refused_at in self._refusals:
            if at <= refused_at <= until:
                until = refused_at + LONGEST_RETRY_SECONDS + STORING_SECONDS
        return any(at <= crashed_at <= until for crashed_at in self._crash_times)

    @property
    def disk_is_full(self):
        return now() < self._full_until

    @property
    def is_troubled(self):
        return now() < max(self._full_until, self._lossy_until)

    def fate_of_request(self):
        """For one that is lost: whether that is "before" or "after" it arrives."""
        if now() > self._lossy_until:
            if self.rng.random() >= self.plan.lost_sends:
                return None
            if self.rng.random() < 0.1:
                self._lossy_until = now() + self.rng.choice([1, 3, 3, 20, 60])
                self.note("spells of lost sends")
        return self.rng.choice(["before", "after"])
