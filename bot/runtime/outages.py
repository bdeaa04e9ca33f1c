"""Tracks what keeps people from playing: a shard, one server, Discord's API or the disk being down."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from bot.runtime.ports import DiscordPort, TryLater, Undelivered
from bot.runtime.tasks import Tasks

# Discord asks for a quick reconnection every hour or so, and that is no reason to edit every table.
NOTICED_SECONDS = 10
# A start gives fresh time before it connects, and only so much of that may go on connecting.
CONNECTING_SECONDS = 3
PING_SECONDS = 3
# While people are being waited for, nothing else may be sent that would show an outage.
WATCH_SECONDS = 5


class Part(NamedTuple):
    kind: Literal["shard", "server", "requests", "disk"]
    id: int = 0


class Outages:
    def __init__(
        self,
        discord_port: DiscordPort,
        tasks: Tasks,
        clock: Callable[[], float],
        on_outage_ended: Callable[[float, int | None], Awaitable[None]],
    ) -> None:
        """`on_outage_ended` gets the start of each outage that people noticed, and its server, if one."""
        self._discord_port, self._tasks, self._clock, self._on_outage_ended = (
            discord_port,
            tasks,
            clock,
            on_outage_ended,
        )
        self._down_since: dict[Part, float] = {}
        self._first_connection: Part | None = None
        # In order of arrival, which a set would not keep.
        self._waits: dict[asyncio.Task[None], None] = {}
        self._answered = asyncio.Event()
        self._answered.set()
        self._watch_until = -math.inf
        self._next_watch: asyncio.TimerHandle | None = None

    def affect(self, server_id: int | None) -> bool:
        """Whether an outage affects a server now. With None: whether one affects the whole bot."""
        return any(part.kind != "server" or part.id == server_id for part in self._down_since)

    @property
    def is_connected(self) -> bool:
        return not any(part.kind in ("shard", "requests") for part in self._down_since)

    def is_unavailable(self, server_id: int) -> bool:
        return Part("server", server_id) in self._down_since

    async def discord_answers(self) -> bool:
        """Pings Discord, and returns whether it answered within `PING_SECONDS`."""
        self._start_pinging()
        with suppress(TimeoutError):
            async with asyncio.timeout(PING_SECONDS):
                await self._answered.wait()
        return self._answered.is_set()

    def watch(self, seconds: float) -> None:
        """Keeps pinging Discord for `seconds`, to notice an outage. All callers share the pings."""
        self._watch_until = max(self._watch_until, asyncio.get_running_loop().time() + seconds)
        self._next_watch = self._next_watch or self._tasks.start_after(WATCH_SECONDS, self._keep_watch)

    def begin(self, part: Part) -> None:
        self._down_since.setdefault(part, self._clock())

    def disk_refused(self, can_write: Callable[[], Awaitable[bool]]) -> None:
        """Begins an outage that lasts until a write succeeds. Even a brief one may have cost a move."""

        async def wait_for_room() -> None:
            while not await can_write():  # noqa: ASYNC110
                await asyncio.sleep(PING_SECONDS)
            await self.end(Part("disk"))

        if Part("disk") not in self._down_since:
            self.begin(Part("disk"))
            self._tasks.start_after(PING_SECONDS, wait_for_room)

    def await_first_connection(self) -> None:
        """Counts the time until shard 0 first connects as an outage."""
        self._first_connection = Part("shard", 0)
        self.begin(self._first_connection)

    async def end(self, part: Part) -> None:
        if (since := self._down_since.pop(part, None)) is None:
            return
        self.retry_all()
        let_pass = NOTICED_SECONDS
        if part == self._first_connection:
            let_pass, self._first_connection = CONNECTING_SECONDS, None
        if part.kind in ("server", "disk") or self._clock() - since > let_pass:
            await self._on_outage_ended(since, part.id if part.kind == "server" else None)

    async def wait_to_retry(self, seconds: float) -> None:
        """Sleeps before a failed request is retried, and wakes early once Discord answers again."""
        self._start_pinging()
        wait = asyncio.create_task(asyncio.sleep(seconds))
        self._waits[wait] = None
        try:
            await asyncio.wait([wait])
        finally:
            wait.cancel()
            del self._waits[wait]

    def retry_all(self) -> None:
        for wait in self._waits:
            wait.cancel()

    async def _keep_watch(self) -> None:
        self._next_watch = None
        if asyncio.get_running_loop().time() < self._watch_until:
            self._start_pinging()
            self.watch(0)

    def _start_pinging(self) -> None:
        if self._answered.is_set():
            self._answered.clear()
            self._tasks.start(self._ping())

    async def _ping(self) -> None:
        """Pings until Discord answers. Only a failed ping, and not one message's failure, is an outage."""
        # It may have begun at any time since the last ping.
        since = self._clock() - WATCH_SECONDS
        try:
            while await self._fails_to_answer():
                self._down_since.setdefault(Part("requests"), since)
                await asyncio.sleep(PING_SECONDS)
            if self._clock() - since > WATCH_SECONDS + NOTICED_SECONDS:
                # It was held, as by a global limit, so an outage meanwhile would not have shown.
                self._down_since.setdefault(Part("requests"), since)
        finally:
            self._answered.set()
        await self.end(Part("requests"))

    async def _fails_to_answer(self) -> bool:
        try:
            await self._discord_port.ping()
        except Undelivered as error:
            return isinstance(error, TryLater)
        return False
