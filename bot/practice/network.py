"""How rough Discord and the way to it are. It starts perfect, and anything may change while the bot runs."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple

from bot.practice.interactions import Interactions
from bot.practice.limits import Limits
from bot.practice.world import World

SLOW_LATENCY = 0.15, 0.6
ONE_MEGABIT = 125_000
MOST_LOGGED = 2000


class Exchange(NamedTuple):
    method: str
    path: str
    status: int
    uploaded: int  # bytes, or 0 if it carried no file


@dataclass(slots=True)  # so that a misspelt condition is an error
class Network:
    _world: World
    _interactions: Interactions

    latency: tuple[float, float] = (0, 0)  # the range of a request's round trip, in seconds
    uplink: float | None = None  # bytes a second, shared by all uploads; 0 stalls them
    limits: Limits | None = None
    outage: int | None = None  # the status that every request gets
    flaky: int | None = None  # the status of every other try at each kind of request to each channel
    lands_anyway: bool = False  # what those two refuse is carried out, as when only the response is lost
    inspection_seconds: float = 0  # what Discord takes over any request with a file
    refuses_uploads: bool = False
    bars_uploads: bool = False  # on the server, and not in DMs
    most_new_dms: int | None = None  # within a second; one more, and no DM is ever opened again
    refuses_new_dms: bool = False
    hangs_answers: bool = False  # a first answer that is sent meanwhile never arrives
    after_next_post: Callable[[], Awaitable[object]] | None = None  # awaited once, before its response
    global_limit_ends: float = 0
    channel_limit_ends: float = 0

    statuses: Counter[int] = field(default_factory=Counter)
    log: deque[Exchange] = field(default_factory=lambda: deque(maxlen=MOST_LOGGED))
    is_hanging: asyncio.Event = field(default_factory=asyncio.Event)
    watchers: set[Callable[[], None]] = field(default_factory=set)

    @property
    def slow(self) -> bool:
        """The practice room's switch."""
        return (self.latency, self.uplink, self.limits) == (SLOW_LATENCY, ONE_MEGABIT, Limits())

    @slow.setter
    def slow(self, on: bool) -> None:
        self.latency = SLOW_LATENCY if on else (0, 0)
        self.uplink = ONE_MEGABIT if on else None
        self.limits = Limits() if on else None
        self._world.notify()

    @property
    def answer_seconds(self) -> float:
        """How long a first answer has to arrive, its upload included."""
        return self._interactions.answer_seconds

    @answer_seconds.setter
    def answer_seconds(self, seconds: float) -> None:
        self._interactions.answer_seconds = seconds

    def limit_globally(self, seconds: float) -> None:
        """For that long, whatever carries the bot's own token gets a global 429."""
        self.global_limit_ends = time.monotonic() + seconds

    def limit_channel(self, seconds: float) -> None:
        """For that long, the channel's posts and edits get a 429 of which no header has warned."""
        self.channel_limit_ends = time.monotonic() + seconds

    def make_announcement_channel(self) -> None:
        self._world.is_announcement_channel = True
        self._world.announce("CHANNEL_UPDATE", None)

    def hide_a_channel(self) -> None:
        """Gives the server a channel that the bot may not view."""
        self._world.has_hidden_channel = True
        self._world.announce("GUILD_CREATE", None)

    def lose_server(self) -> None:
        self._world.make_available(False)

    def regain_server(self) -> None:
        self._world.make_available(True)

    def delete_thread(self, thread_id: str) -> None:
        self._world.delete_thread(thread_id)

    def backdate_posts(self, age: timedelta) -> None:
        """The bot's messages from now on get ids that make them that old."""
        self._world.age_of_new_posts = age

    def refused(self, status: int) -> Counter[str]:
        """How many requests of each method got that status."""
        return Counter(exchange.method for exchange in self.log if exchange.status == status)

    def record(self, exchange: Exchange) -> None:
        self.statuses[exchange.status] += 1
        self.log.append(exchange)
        for watcher in self.watchers:
            watcher()
