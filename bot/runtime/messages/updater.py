"""Background work that brings Discord up to date, and is tried again until it has."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from bot.runtime.messages.delivery import Delivery, NoRoom
from bot.runtime.pacer import Need, Urgency
from bot.runtime.places import REST_SECONDS, Resting
from bot.runtime.ports import ChannelGone, DmsClosed, TryLater, Unreachable
from storage.errors import StorageError

FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 30
# The waits before further tries in a channel that refuses the bot. After the last, only a change tries again.
REFUSED_WAITS = (REST_SECONDS, 300, 1_800)
# A route that has no room for longer than any usual window is being held by Discord.
HELD_SECONDS = 10

log = logging.getLogger(__name__)


class Updater(ABC):
    """Runs `update` in one task at a time. Refreshes that come meanwhile merge into one more run.

    An update may be stopped at any request, by a limit or a failure. It then waits without the lock, and
    starts again from the newest state.
    """

    def __init__(self, delivery: Delivery, name: object) -> None:
        self.delivery, self.name = delivery, name
        # Held while a screen is on its way, so that an old one can never land on top of a newer one.
        self.lock = asyncio.Lock()
        self._is_stale = False
        self._task: asyncio.Task[None] | None = None
        self._pauses = 0
        self._later: asyncio.TimerHandle | None = None
        self._refusals = 0

    @abstractmethod
    async def update(self) -> None: ...

    def urgency(self) -> Urgency:
        return Urgency.MILESTONE

    def on_idle(self) -> None:  # noqa: B027
        """Called whenever the updater may have run out of work."""

    @property
    def is_idle(self) -> bool:
        return not (self._is_stale or self._task or self._pauses or self._later)

    def refresh(self) -> None:
        self._is_stale, self._refusals = True, 0
        if self.delivery.pacer.is_waiting(self._task):
            self.delivery.pacer.reconsider(self._task, self.urgency())
        self._start()

    def retry_after_refusal(self, error: Unreachable) -> bool:
        """Schedules another update for when the refusing place may be tried. False if it gives up."""
        if isinstance(error, ChannelGone | DmsClosed) or self._refusals >= len(REFUSED_WAITS):
            return False
        if not isinstance(error, Resting):
            self._update_after(REFUSED_WAITS[self._refusals])
            self._refusals += 1
        # The rest may be from this update's own refusal, whose longer wait must stand.
        elif not self._later:
            self._update_after(error.seconds)
        return True

    @contextmanager
    def unless_held(self) -> Iterator[None]:
        """Surrounds an optional request. A long rate limit puts it off, and the rest of the update runs."""
        try:
            yield
        except NoRoom as error:
            if (seconds := self.delivery.pacer.budgets.seconds_left(error.route)) <= HELD_SECONDS:
                raise
            self._update_after(seconds)

    def stop_waiting(self) -> None:
        """Cancels an update that is waiting, and starts it afresh. Never call it in mid-request."""
        if self._task:
            self._task.cancel()
            self._task = None
            self.refresh()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Holds updates back, as while a tap is handled whose answer will show the same for free."""
        self._pauses += 1
        try:
            yield
        finally:
            self._pauses -= 1
            self._start()
            self.on_idle()

    def _update_after(self, seconds: float) -> None:
        """Schedules an update. Any update that runs sooner cancels it."""

        async def update() -> None:
            self._is_stale = True
            self._start()

        if not (self._later and self._later.when() < asyncio.get_running_loop().time() + seconds):
            self._cancel_later()
            # Timers can ring a little early.
            self._later = self.delivery.tasks.start_after(seconds + 0.01, update)

    def _cancel_later(self) -> None:
        if self._later:
            self._later.cancel()
            self._later = None

    def _start(self) -> None:
        if self._is_stale and not (self._task or self._pauses):
            self._task = self.delivery.tasks.start(self._work())

    async def _work(self) -> None:
        wait, outages = FIRST_RETRY_SECONDS, self.delivery.outages
        lacked: NoRoom | None = None
        while self._is_stale and not self._pauses:
            try:
                await self._update_in_turn(lacked)
                if wait > FIRST_RETRY_SECONDS:
                    # What kept this one may have kept others.
                    outages.retry_all()
                wait, lacked = FIRST_RETRY_SECONDS, None
            except NoRoom as error:
                self._is_stale, lacked = True, error
            except (TryLater, StorageError) as error:
                log.warning("%s: %s Trying again in %g s.", self.name, error, wait)
                self._is_stale = True
                await (outages.wait_to_retry if isinstance(error, TryLater) else asyncio.sleep)(wait)
                wait = min(wait * 2, LONGEST_RETRY_SECONDS)
            except Exception:
                log.exception("%s: a message could not be brought up to date", self.name)
        self._task = None
        self.on_idle()

    async def _update_in_turn(self, lacked: NoRoom | None) -> None:
        """Runs one update, after waiting for the rate limit that stopped the last, and for the pacer."""
        pacer = self.delivery.pacer
        async with (
            pacer.budgets.room(lacked.route) if lacked else nullcontext(),
            pacer.admission(self._task, Need(self.urgency(), counted=bool(lacked and lacked.counted))),
        ):
            # An answer has come meanwhile, and will show the same.
            if self._pauses:
                return
            async with self.lock:
                self._is_stale = False
                self._cancel_later()
                await self.update()
