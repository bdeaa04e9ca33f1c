"""Shares out what runs short, by urgency: cores to draw on, and Discord's global limit on requests."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from bot.runtime.budgets import Budgets
from bot.runtime.places import Places
from bot.runtime.uplink import Uplink

# Requests bunch up on their way, so the pace stays this far under the limit, with a small burst on top.
HEADROOM, BURST = 0.9, 3
OVERLOAD_SECONDS = 10
# Drawing is behind once work has waited this long for it, and for a while after, so that screens do not flap.
BEHIND_SECONDS, CATCHING_UP_SECONDS = 1.5, 15
SLOW_UPLINK = "the host's uplink is slow"
SLOW_DRAWING = "drawing is behind"
SHORT_MEMORY = "the host's memory is short"

log = logging.getLogger(__name__)


class Urgency(IntEnum):
    # The private message of someone who has to move.
    TURN = 0
    # The channel's message, a reminder, and any private message at the end.
    CHANNEL = 1
    # That of someone who is waiting, when it has news: a deal, trump, a finished trick.
    MILESTONE = 2
    COSMETIC = 3


class Need(NamedTuple):
    urgency: Urgency
    # Whether it has met the limit on all requests. Those by an interaction's token do not count against it.
    counted: bool


class _Waiter(NamedTuple):
    since: float
    admitted: asyncio.Future[None]


@dataclass
class Pacer:
    """The queue that updates wait in before their screens are made, so that changes meanwhile merge."""

    requests_per_second: float = math.inf
    # How many pictures may be drawn at once, apart from those in answers, which never wait.
    most_drawing: float = math.inf

    def __post_init__(self) -> None:
        self.budgets, self.places, self.uplink = Budgets(), Places(), Uplink()
        # In order of urgency, and each in order of arrival.
        self._queues: dict[Need, dict[Hashable, _Waiter]] = {
            Need(urgency, counted): {} for urgency in Urgency for counted in (True, False)
        }
        self._needs: dict[Hashable, Need] = {}
        self._drawing: set[asyncio.Task[Any] | None] = set()
        # The tasks that have waited their turn for a counted request.
        self._let_through: set[asyncio.Task[Any] | None] = set()
        self._promised = 0
        # With the first, hands go in words. With the second, no new table is taken on.
        self.memory_is_short = self.memory_is_full = False
        self._why_light: str | None = None
        self._spacing = 1 / (self.requests_per_second * HEADROOM)
        self._paid_until = self._behind_until = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_overloaded(self) -> bool:
        """Whether turns or tables are so far behind, or memory so full, that no new table should open."""
        return self.memory_is_full or self.seconds_behind > OVERLOAD_SECONDS

    @property
    def seconds_behind(self) -> float:
        """How long the oldest update of a turn's hand or a public message has waited."""
        urgent = (queue for need, queue in self._queues.items() if queue and need.urgency <= Urgency.CHANNEL)
        return max((time.monotonic() - next(iter(queue.values())).since for queue in urgent), default=0)

    @property
    def drawing_is_behind(self) -> bool:
        """Whether an update has lately waited too long for its turn to draw."""
        now = time.monotonic()
        for need, queue in self._queues.items():
            if queue and not need.counted and now - next(iter(queue.values())).since > BEHIND_SECONDS:
                self._behind_until = now + CATCHING_UP_SECONDS
        return now < self._behind_until

    def why_hands_are_light(self) -> str | None:
        """Why private messages now go without pictures, or None. Each change is logged."""
        why = SLOW_UPLINK if self.uplink.is_slow else SLOW_DRAWING if self.drawing_is_behind else None
        why = SHORT_MEMORY if self.memory_is_short else why
        if why and why != self._why_light:
            log.warning("Hands go in words for now, because %s.", why)
        elif self._why_light and not why:
            log.info("Hands have their pictures again.")
        self._why_light = why
        return why

    @property
    def has_room(self) -> bool:
        """Whether the global limit has room for this task. Unless admitted, it yields to any queue."""
        if asyncio.current_task() in self._let_through:
            return self._debt < 1
        return self._debt <= 0 and not any(queue for need, queue in self._queues.items() if need.counted)

    def hold(self, seconds: float) -> None:
        """Blocks for `seconds` all requests that count against the global limit."""
        self._paid_until = max(self._paid_until, time.monotonic() + seconds + BURST * self._spacing)

    def is_waiting(self, key: Hashable) -> bool:
        return key in self._needs

    @asynccontextmanager
    async def admission(self, key: Hashable, need: Need) -> AsyncIterator[None]:
        """Waits for a turn to draw. The turn lasts until the block's first request, or its end."""
        admitted = asyncio.get_running_loop().create_future()
        self._queues[need][key], self._needs[key] = _Waiter(time.monotonic(), admitted), need
        self._admit()
        try:
            await admitted
            self._drawing.add(asyncio.current_task())
            if need.counted:
                self._let_through.add(asyncio.current_task())
        finally:
            if key in self._needs:
                del self._queues[self._needs.pop(key)][key]
            else:
                self._promised -= 1
                self._admit()
        try:
            yield
        finally:
            self._let_through.discard(asyncio.current_task())
            self._stop_drawing()

    def reconsider(self, key: Hashable, urgency: Urgency) -> None:
        """Moves a waiting update to the queue for another urgency."""
        if (old := self._needs[key]) != (need := Need(urgency, old.counted)):
            self._queues[need][key] = self._queues[old].pop(key)._replace(since=time.monotonic())
            self._needs[key] = need
            self._admit()

    async def before_request(self, *, counted: bool) -> None:
        """Ends the task's turn to draw, and waits until its request is within the global limit."""
        wait = 0.0
        if counted:
            wait = self._debt
            if self._spacing:
                self._paid_until = max(self._paid_until, time.monotonic()) + self._spacing
        self._stop_drawing()
        if wait > 0:
            await asyncio.sleep(wait)

    @property
    def _debt(self) -> float:
        """The seconds until the global limit allows another request."""
        return self._paid_until - BURST * self._spacing - time.monotonic()

    def _stop_drawing(self) -> None:
        self._drawing.discard(asyncio.current_task())
        self._admit()

    def _admit(self) -> None:
        for need, queue in self._queues.items():
            # Cosmetic work leaves room for whatever comes next.
            most = max(1, self.most_drawing - 1) if need.urgency is Urgency.COSMETIC else self.most_drawing
            while queue and len(self._drawing) + self._promised < most:
                if need.counted and (debt := self._debt) > 0:
                    self._timer = self._timer or asyncio.get_running_loop().call_later(debt, self._on_timer)
                    break
                key = next(iter(queue))
                del self._needs[key]
                self._promised += 1
                if not (admitted := queue.pop(key).admitted).done():
                    admitted.set_result(None)

    def _on_timer(self) -> None:
        self._timer = None
        self._admit()
