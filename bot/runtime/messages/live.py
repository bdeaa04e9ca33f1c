"""A message that is brought up to date by one task at a time."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from bot.runtime.budgets import Route
from bot.runtime.messages.subject import Subject
from bot.runtime.pacer import Need
from bot.runtime.ports import TryLater
from bot.runtime.screens import Context
from storage.errors import StorageError

FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 30

log = logging.getLogger(__name__)


class LiveMessage(ABC):
    """Updates merge. An activity that must show every step waits for `Kind.when_seen` before the next."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self._lock = asyncio.Lock()
        self._stale = False
        self._working = False
        self._answers_owed = 0

    @abstractmethod
    def need(self) -> Need: ...

    @abstractmethod
    def route(self) -> Route | None:
        """Whose budget its next request comes out of. Asked only once its addresses have been read."""

    def requests(self) -> int:
        """How many of them its next update may take."""
        return 1

    @abstractmethod
    async def catch_up(self, context: Context[Any]) -> None: ...

    @property
    def idle(self) -> bool:
        return not (self._stale or self._working or self._answers_owed)

    def refresh(self) -> None:
        """However often this is called meanwhile, only the newest state is sent."""
        self._stale = True
        if self.subject.pacer.is_waiting(self):
            self.subject.pacer.reconsider(self, self.need())
        self._wake()

    @contextmanager
    def awaiting_answer(self) -> Iterator[None]:
        """Holds refreshes back while a tap is dealt with, since its answer will show the same for free."""
        self._answers_owed += 1
        try:
            yield
        finally:
            self._answers_owed -= 1
            self._wake()
            self.subject.close_if_done()

    @asynccontextmanager
    async def newest(self) -> AsyncIterator[Context[Any]]:
        """Sole use of the message, so that an old screen can never land on top of a newer one."""
        async with self._lock:
            yield await self.subject.context()

    def _wake(self) -> None:
        if self._stale and not self._working and not self._answers_owed:
            self._working = True
            self.subject.tasks.start(self._work())

    async def _catch_up_in_turn(self) -> None:
        self._stale = False
        if self.subject.stored is None:
            # A table that comes back into memory must keep to its channels' budgets too.
            await self.subject.context()
        pacer = self.subject.pacer
        async with pacer.budgets.room(self.route(), self.requests()), pacer.admission(self, self.need()):
            # What changed while it waited is in this update, unless an answer has come to show it.
            self._stale = bool(self._answers_owed)
            if not self._stale:
                async with self.newest() as context:
                    await self.catch_up(context)

    async def _work(self) -> None:
        wait, key = FIRST_RETRY_SECONDS, self.subject.activity.key
        while self._stale and not self._answers_owed:
            try:
                await self._catch_up_in_turn()
                if wait > FIRST_RETRY_SECONDS:
                    # What kept this one may have kept others.
                    self.subject.outages.retry_all()
                wait = FIRST_RETRY_SECONDS
            except (TryLater, StorageError) as error:
                log.warning("%s: %s Trying again in %g s.", key, error, wait)
                self._stale = True
                await (self.subject.outages.wait_to_retry if isinstance(error, TryLater) else asyncio.sleep)(
                    wait
                )
                wait = min(wait * 2, LONGEST_RETRY_SECONDS)
            except Exception:
                log.exception("%s: a message could not be brought up to date", key)
        self._working = False
        self.subject.close_if_done()
