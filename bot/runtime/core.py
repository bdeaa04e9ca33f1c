"""The runtime's parts, put together."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from bot.runtime.activities import Activities, Kind
from bot.runtime.activity import Activity, Pace
from bot.runtime.displays import Displays
from bot.runtime.pacer import Pacer
from bot.runtime.ports import Courier
from bot.runtime.tasks import Tasks
from bot.runtime.timers import Timers
from storage.database import Database


class Runtime:
    def __init__(
        self,
        database: Database,
        kinds: Iterable[Kind[Any]],
        courier: Courier,
        pacer: Pacer,
        clock: Callable[[], float],
        rng: Random,
        pace: Pace,
    ) -> None:
        by_name = {kind.snapshot_type.kind: kind for kind in kinds}
        self.tasks = Tasks()
        self.activities = Activities(database, by_name, clock, rng, pace, self._announce)
        self.displays = Displays(self.activities, courier, pacer, self.tasks)
        self.timers = Timers(self.activities, self.displays, courier, self.tasks)

    def _announce(self, activity: Activity) -> None:
        """All that follows a stored change."""
        self.timers.notice(activity)
        self.displays.show(activity)
