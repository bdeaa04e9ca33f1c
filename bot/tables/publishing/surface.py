"""Something that people look at, brought up to date by one task at a time."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING

from bot.tables.publishing.ports import Showing, TryLater
from storage.errors import StorageError

if TYPE_CHECKING:
    from bot.tables.publishing.display import Display

FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 60

log = logging.getLogger(__name__)


class Surface(ABC):
    def __init__(self, display: "Display") -> None:
        self.display = display
        # Discord is not taking its updates, for now.
        self.failing = False
        self._lock = asyncio.Lock()
        self._stale = False
        self._working = False
        self._answers_owed = 0

    @property
    def idle(self) -> bool:
        return not (self._stale or self._working or self._answers_owed)

    def refresh(self) -> None:
        """However often this is called meanwhile, only the newest state is sent."""
        self._stale = True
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
            self.display.close_if_done()

    @abstractmethod
    async def catch_up(self, showing: Showing) -> None: ...

    @asynccontextmanager
    async def newest(self) -> AsyncIterator[Showing]:
        """Sole use of the surface, so that an old screen can never land on top of a newer one."""
        async with self._lock:
            yield await self.display.showing()

    def _wake(self) -> None:
        if self._stale and not self._working and not self._answers_owed:
            self._working = True
            self.display.chores.begin(self._work())

    async def _work(self) -> None:
        wait = FIRST_RETRY_SECONDS
        while self._stale and not self._answers_owed:
            self._stale = False
            try:
                async with self.newest() as showing:
                    await self.catch_up(showing)
                self.failing, wait = False, FIRST_RETRY_SECONDS
            except (TryLater, StorageError) as error:
                log.warning("Table %s: %s Trying again in %g s.", self.display.table.id, error, wait)
                self._stale = self.failing = True
                await asyncio.sleep(wait)
                wait = min(wait * 2, LONGEST_RETRY_SECONDS)
            except Exception:
                self.failing = False
                log.exception("Table %s: a message could not be brought up to date", self.display.table.id)
        self._working = False
        self.display.close_if_done()
