"""The one loop that runs every activity's timer. Timers are rows, so none is lost with the process."""

import asyncio
import logging
from functools import partial

from bot.runtime.activities import Activities, NotLoaded
from bot.runtime.activity import Activity
from bot.runtime.displays import Displays
from bot.runtime.downtime import Downtime
from bot.runtime.outages import Outages
from bot.runtime.tasks import RETRY_SECONDS, Tasks
from bot.values.language import speaking
from storage import activities as rows
from storage.activities import Key
from storage.errors import StorageError

# The loop's time and the clock round differently, and it must not wake just before a timer is due.
_LATE_SECONDS = 0.001
CLOCK_STEP_SECONDS = 5

log = logging.getLogger(__name__)


class Timers:
    def __init__(
        self, activities: Activities, displays: Displays, outages: Outages, downtime: Downtime, tasks: Tasks
    ) -> None:
        self._downtime = downtime
        self._activities, self._displays, self._outages, self._tasks = activities, displays, outages, tasks
        self._alarm: asyncio.TimerHandle | None = None
        # An activity is attended to by one task at a time. If it falls due meanwhile, another follows.
        self._busy: set[Key] = set()
        self._due_again: set[Key] = set()
        self._to_take_up: set[Key] = set()
        self._resuming = 0
        self._clock_offset: float | None = None

    def notice(self, activity: Activity) -> None:
        if timer := activity.timer:
            self._wake_at(timer.due)
            if timer.restarts_after_outage:
                self._outages.watch(timer.due - self._activities.clock())

    async def resume(self, server_id: int | None = None) -> None:
        """Shows unshown activities and gives them fresh time, at a start or after an outage."""
        self._resuming += 1
        try:
            await self._downtime.read()
            unshown = await rows.unshown(self._activities.database, server_id)
        finally:
            self._resuming -= 1
        idle = [key for key in unshown if key not in self._busy]
        self._to_take_up.update(unshown)
        self._due_again.update(self._busy.intersection(unshown))
        self._busy.update(idle)
        for key in idle:
            await self._run_due(key)
        await self._wake()

    def catch_up(self) -> None:
        """Runs what is due after the clock was put forward on purpose, with no fresh time."""
        self._clock_offset = self._offset()
        self._wake_at(self._activities.clock())

    def _wake_at(self, due: float) -> None:
        seconds = 0 if self._clock_step() else due - self._activities.clock() + _LATE_SECONDS
        if self._alarm is None or asyncio.get_running_loop().time() + seconds < self._alarm.when():
            self._set_alarm(self._tasks.start_after(seconds, self._wake))

    def _set_alarm(self, alarm: asyncio.TimerHandle | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = alarm

    async def _wake(self) -> None:
        self._set_alarm(None)
        try:
            step, self._clock_offset = self._clock_step(), self._offset()
            if step:
                log.warning("The clock has been changed, so everything gets fresh time.")
                self._downtime.add(self._activities.clock() - step)
                await self.resume()
            due, later = await rows.due(self._activities.database, self._activities.clock())
        except StorageError as error:
            log.error("%s The timers wait, and will be read again.", error)
            self._tasks.retry(self._wake)
            return
        for key in due:
            if key in self._busy:
                self._due_again.add(key)
            else:
                self._busy.add(key)
                self._tasks.start(self._run_due(key))
        if later is not None:
            self._wake_at(later)
        # Not in an outage, so that if it ends in a crash the next start counts the whole of it.
        if not self._outages.affect(None):
            await self._downtime.note_running()
        self._wake_at(self._downtime.next_beat)

    def _clock_step(self) -> float:
        """Returns how far the wall clock has jumped, as when a Pi finds the time or a laptop wakes."""
        step = 0 if self._clock_offset is None else self._offset() - self._clock_offset
        return step if abs(step) > CLOCK_STEP_SECONDS else 0

    def _offset(self) -> float:
        return self._activities.clock() - asyncio.get_running_loop().time()

    async def _run_due(self, key: Key) -> None:
        """Runs one activity's timer. A storage error is retried, and any other quarantines the activity."""
        try:
            try:
                await self._dispatch(await self._activities.by_key(key))
            except StorageError:
                raise
            except NotLoaded:
                log.warning("%s waits for a cog that is not loaded.", key)
                # It stays busy, so that nothing looks at it again until the next start.
                return
            except Exception:
                if await rows.get(self._activities.database, key):
                    log.exception("%s cannot go on, and is set aside", key)
                    await self._activities.quarantine(key)
        except StorageError as error:
            log.error("%s %s waits, and will be tried again.", error, key)
            self._tasks.retry(partial(self._run_due, key))
            return
        except Exception:
            log.exception("%s could not even be set aside, and waits for the next start", key)
            return
        self._busy.discard(key)
        if self._clock_step():
            # If it was put back meanwhile, nothing was due after all, and so nothing set the next alarm.
            self._wake_at(self._activities.clock())
        if key in self._due_again:
            self._due_again.discard(key)
            self._busy.add(key)
            self._tasks.start(self._run_due(key))
        else:
            self._to_take_up.discard(key)

    async def _dispatch(self, activity: Activity) -> None:
        timer, now = activity.timer, self._activities.clock()
        if activity.key in self._to_take_up:
            keeps_its_moment = timer is not None and not timer.restarts_after_outage
            if activity.is_open and not keeps_its_moment:
                await self._activities.give_fresh_time(activity)
            else:
                await self._announce_if_unshown(activity)
            self._to_take_up.discard(activity.key)
        elif timer is None or timer.due > now:
            self.notice(activity)
        elif timer.awaits_taps and await self._may_be_cut_off(activity):
            # If the outage lasts, `resume` will give it fresh time.
            self._wake_at(now + RETRY_SECONDS)
        elif timer.since and (
            intervals := self._downtime.since(timer.since, activity.server_id, activity.plugin)
        ):
            await self._activities.change(
                activity, self._activities.handlers[activity.kind].after_downtime, intervals
            )
        elif timer.player and self._displays.is_stuck(activity, timer.player):
            await self._activities.give_fresh_time(activity)
        else:
            # So that whatever it opens has its language.
            with speaking(activity.locale):
                await self._activities.handlers[activity.kind].when_due(self._activities, activity)

    async def _may_be_cut_off(self, activity: Activity) -> bool:
        if self._outages.affect(activity.server_id) or not await self._outages.discord_answers():
            return True
        # An outage may have begun or ended meanwhile.
        is_owed_time = bool(self._resuming) or activity.key in self._to_take_up
        return is_owed_time or self._outages.affect(activity.server_id)

    async def _announce_if_unshown(self, activity: Activity) -> None:
        """Has an activity shown, unless that has happened meanwhile and it would be posted twice."""
        async with self._activities.database.transaction() as transaction:
            if (row := await rows.get(transaction, activity.key)) and not row.shown:
                self._activities.announce(activity)
