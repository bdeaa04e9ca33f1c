"""Something that people look at, brought up to date by one task at a time."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Generic, Protocol, TypeVar

from bot.runtime.pacer import Need, Pacer, Urgency
from bot.runtime.ports import TryLater
from bot.runtime.tasks import Chores
from storage.errors import StorageError

FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 60

Shown = TypeVar("Shown")
Shown_co = TypeVar("Shown_co", covariant=True)
log = logging.getLogger(__name__)


class Subject(Protocol[Shown_co]):
    """What a surface shows: a table, or a club night."""

    name: str
    chores: Chores
    pacer: Pacer

    async def showing(self) -> Shown_co: ...

    def close_if_done(self) -> None: ...


class Surface(ABC, Generic[Shown]):
    def __init__(self, subject: Subject[Shown]) -> None:
        self._subject = subject
        self._failing = False
        self._lock = asyncio.Lock()
        self._stale = False
        self._working = False
        self._answers_owed = 0

    @property
    def idle(self) -> bool:
        return not (self._stale or self._working or self._answers_owed)

    @property
    def is_held_up(self) -> bool:
        return self._failing or self._subject.pacer.is_waiting(self)

    def need(self) -> Need:
        return Need(Urgency.TABLE, counted=True)

    def refresh(self) -> None:
        """However often this is called meanwhile, only the newest state is sent."""
        self._stale = True
        if self._subject.pacer.is_waiting(self):
            self._subject.pacer.reconsider(self, self.need())
        self._wake()

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Holds refreshes back while a tap is dealt with, since its answer will show the same for free."""
        self._answers_owed += 1
        try:
            yield
        finally:
            self._answers_owed -= 1
            self._wake()
            self._subject.close_if_done()

    @abstractmethod
    async def catch_up(self, showing: Shown) -> None: ...

    @asynccontextmanager
    async def newest(self) -> AsyncIterator[Shown]:
        """Sole use of the surface, so that an old screen can never land on top of a newer one."""
        async with self._lock:
            yield await self._subject.showing()

    def _wake(self) -> None:
        if self._stale and not self._working and not self._answers_owed:
            self._working = True
            self._subject.chores.begin(self._work())

    async def _catch_up_in_turn(self) -> None:
        self._stale = False
        async with self._subject.pacer.admission(self, self.need()):
            # What changed while it waited is in this update, unless an answer has come to show it.
            self._stale = bool(self._answers_owed)
            if not self._stale:
                async with self.newest() as showing:
                    await self.catch_up(showing)

    async def _work(self) -> None:
        wait = FIRST_RETRY_SECONDS
        while self._stale and not self._answers_owed:
            try:
                await self._catch_up_in_turn()
                self._failing, wait = False, FIRST_RETRY_SECONDS
            except (TryLater, StorageError) as error:
                log.warning("%s: %s Trying again in %g s.", self._subject.name, error, wait)
                self._stale = self._failing = True
                await asyncio.sleep(wait)
                wait = min(wait * 2, LONGEST_RETRY_SECONDS)
            except Exception:
                self._failing = False
                log.exception("%s: a message could not be brought up to date", self._subject.name)
        self._working = False
        self._subject.close_if_done()
