"""The runtime's parts, put together."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from random import Random
from typing import Any

from bot.runtime.activities import Activities, ActivityHandler
from bot.runtime.activity import Activity, Timing
from bot.runtime.displays import Displays
from bot.runtime.downtime import Downtime
from bot.runtime.messages.delivery import Delivery
from bot.runtime.outages import Outages
from bot.runtime.pacer import Pacer
from bot.runtime.ports import DiscordPort
from bot.runtime.tasks import Tasks
from bot.runtime.timers import Timers
from storage.database import Database


class Runtime:
    def __init__(
        self,
        database: Database,
        handlers: Iterable[ActivityHandler[Any]],
        discord_port: DiscordPort,
        pacer: Pacer,
        clock: Callable[[], float],
        rng: Random,
        pace: Timing,
    ) -> None:
        by_name = {kind.snapshot_type.kind: kind for kind in handlers}
        self.tasks = Tasks()
        self.activities = Activities(database, by_name, clock, rng, pace, self._announce)
        self.outages = Outages(discord_port, self.tasks, clock, self._on_outage_ended)
        self.displays = Displays(Delivery(self.activities, discord_port, pacer, self.tasks, self.outages))
        self._downtime = Downtime(database, clock)
        self.timers = Timers(self.activities, self.displays, self.outages, self._downtime, self.tasks)
        database.on_unwritable = partial(self.outages.disk_refused, self._downtime.can_write)

    async def start(self, plugins: Collection[str] = ()) -> None:
        """Takes up whatever the last run left. `plugins` are the keys of the games that have loaded."""
        await self._downtime.read(plugins)
        await self.displays.sweeper.resume()
        await self.timers.resume()

    async def stop(self) -> None:
        await self.tasks.stop()
        if not self.outages.affect(None):
            await self._downtime.note_running(at_once=True)

    def _announce(self, activity: Activity) -> None:
        """All that follows a stored change."""
        self.timers.notice(activity)
        self.displays.show(activity)

    async def _on_outage_ended(self, began: float, server_id: int | None) -> None:
        """All that follows an outage."""
        self._downtime.add(began, server_id)
        if server_id:
            self.displays.server_is_back(server_id)
        await self.timers.resume(server_id)
