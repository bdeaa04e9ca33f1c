"""The runtime's parts, put together."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random

from bot.runtime.activities import Activities
from bot.runtime.activity import Activity, Timing
from bot.runtime.displays import Displays
from bot.runtime.downtime import Downtime
from bot.runtime.locales import Locales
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
        discord_port: DiscordPort,
        pacer: Pacer,
        clock: Callable[[], float],
        rng: Random,
        timing: Timing,
    ) -> None:
        self.tasks = Tasks()
        self.activities = Activities(database, clock, rng, timing, self._announce)
        self.outages = Outages(discord_port, self.tasks, clock, self._on_outage_ended)
        self.displays = Displays(Delivery(self.activities, discord_port, pacer, self.tasks, self.outages))
        self.locales = Locales(database, self.displays.reread)
        self._downtime = Downtime(database, clock)
        self.timers = Timers(self.activities, self.displays, self.outages, self._downtime, self.tasks)
        database.on_unwritable = partial(self.outages.disk_refused, self._downtime.can_write)

    async def start(self, plugins: Collection[str] = ()) -> None:
        """Resumes the last run's timers and messages. `plugins` are the keys of the games that loaded."""
        await self._downtime.read(plugins)
        await self.displays.sweeper.resume()
        await self.timers.resume()

    async def stop(self) -> None:
        await self.tasks.stop()
        if not self.outages.affect(None):
            await self._downtime.note_running(at_once=True)

    def _announce(self, activity: Activity) -> None:
        """Sets the timer of a snapshot that has just been stored, and has its messages updated."""
        self.timers.notice(activity)
        self.displays.show(activity)

    async def _on_outage_ended(self, began: float, server_id: int | None) -> None:
        """Records an outage as downtime, and gives fresh time to the activities that it affected."""
        self._downtime.add(began, server_id)
        if server_id:
            self.displays.server_is_back(server_id)
        await self.timers.resume(server_id)
