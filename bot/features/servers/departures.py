"""A daily check of the bot's servers, which erases the data of any that removed it long enough ago."""

import logging
from dataclasses import dataclass

from msgspec.structs import replace

from bot.runtime.activities import Activities, ActivityHandler, Batch
from bot.runtime.activity import Activity, Timer, TransitionContext
from bot.runtime.ports import DiscordPort
from storage import departures
from storage.activities import ActivityRow

KEPT_DAYS = 30
_DAY_SECONDS = 86_400

log = logging.getLogger(__name__)


class GuildCleanup(Activity, frozen=True, kw_only=True):
    """The timer of the daily check. A migration made the only one, which belongs to no server."""

    kind = "stocktake"

    due: float

    @property
    def timer(self) -> Timer:
        return Timer(self.due, restarts_after_outage=False)


@dataclass
class GuildCleanups(ActivityHandler[GuildCleanup]):
    discord_port: DiscordPort

    snapshot_type = GuildCleanup

    async def when_due(self, activities: Activities, activity: GuildCleanup) -> None:
        await _take_stock(activities, self.discord_port)

        def until_tomorrow(current: GuildCleanup, change: TransitionContext) -> GuildCleanup:
            """Sets the next check, unless another has been asked for meanwhile."""
            return replace(current, due=change.now + _DAY_SECONDS) if current.due == activity.due else current

        await activities.change(activity, until_tomorrow)

    async def give_up(self, batch: Batch, row: ActivityRow) -> GuildCleanup:
        return GuildCleanup(id=row.key.id, server_id=0, channel_id=0, due=batch.now + _DAY_SECONDS)


async def take_stock_now(activities: Activities) -> None:
    stocktake = await activities.get(GuildCleanup, 1)
    await activities.change(stocktake, lambda stocktake, change: replace(stocktake, due=change.now))


async def _take_stock(activities: Activities, discord_port: DiscordPort) -> None:
    database, now = activities.database, activities.clock()
    for server_id in list(database.erasing):
        await departures.finish_erasing(database, server_id)
    if (present := discord_port.servers()) is None:
        return
    async with database.transaction() as transaction:
        await departures.take_stock(transaction, present, now)
    for server_id in await departures.before(database, now - KEPT_DAYS * _DAY_SECONDS):
        # It may have added the bot back while the one before it was being erased.
        if (present := discord_port.servers()) is not None and server_id not in present:
            await departures.erase(database, server_id)
            log.info(
                "Erased the data of server %s, which removed the bot over %s days ago", server_id, KEPT_DAYS
            )
