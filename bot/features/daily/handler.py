"""Runs the days of the daily deal for the runtime: works out par, scores attempts, and ends each day."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from bot.features.daily import attempts, deals
from bot.features.daily.day import OVERTIME_SECONDS, Day, Leader, Summary
from bot.features.daily.screens import DayScreens
from bot.features.leaderboards import streaks
from bot.features.servers import days
from bot.features.servers import settings as server_settings
from bot.features.tables.records import Ending
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Activities, ActivityHandler, Batch, Unreadable
from bot.runtime.activity import Activity, TransitionContext
from bot.runtime.downtime import DowntimeInterval, length_since
from bot.runtime.pool import Pool
from bot.values.language import Phrase
from storage import activities as rows
from storage import boards, daily
from storage.activities import ActivityRow
from storage.database import Transaction

# Ties can put any number of people in the first places, and a phone has room for so many.
PLACES, MOST_LISTED = 3, 8


@dataclass
class Days(ActivityHandler[Day]):
    search_pool: Pool

    snapshot_type = Day
    screens = DayScreens()
    missing = unreadable = Phrase("That daily deal can no longer be opened.")

    async def when_due(self, activities: Activities, activity: Day) -> None:
        if activity.overtime_since and activity.timer and activity.timer.due == activity.ends:
            await _close_attempts(activities, activity)
        par = (
            () if activity.is_set_aside else activity.par or await deals.par(activity.seed, self.search_pool)
        )
        async with activities.batch() as batch:
            day = replace(await batch.get(Day, activity.id), par=par)
            for table_id in day.ended:
                await attempts.score(batch, day, table_id)
            day = await batch.edit(day, par=par, ended=())
            if day.ends and (day.overtime_since or day.ends <= batch.now):
                await _turn(batch, day, day.ends)

    def after_downtime(
        self, activity: Day, change: TransitionContext, spells: Sequence[DowntimeInterval]
    ) -> Day:
        if not (activity.ends and activity.overtime_since):
            return activity
        lost = length_since(activity.overtime_since, spells)
        return replace(activity, ends=activity.ends + lost, overtime_since=change.now)

    def when_child_ends(self, activity: Day, change: TransitionContext, child: Activity) -> Day:
        # An attempt may end after the day's post, whose message is forgotten and would be made again.
        return replace(activity, ended=(*activity.ended, child.id), channel_id=0)

    async def give_up(self, batch: Batch, row: ActivityRow) -> Day:
        for child in await rows.children(batch.transaction, row.key):
            with suppress(Unreadable):
                await batch.change(await batch.get(Table, child.id), attempts.release)
        return Day(
            id=row.key.id,
            server_id=row.server_id,
            channel_id=0,
            day=0,
            seed="",
            prize=0,
            ends=None,
            is_set_aside=True,
        )


async def _turn(batch: Batch, day: Day, ends: float) -> None:
    """Ends the day, or gives it overtime if any attempt is still open."""
    transaction = batch.transaction
    settings = await server_settings.load(transaction, day.server_id)
    if (today := settings.day(batch.now)) <= day.day:
        # A change of time zone has made it longer.
        await batch.edit(day, ends=settings.day_ends(batch.now), overtime_since=None)
    elif await daily.open_tables(transaction, day.server_id, day.day):
        if not day.overtime_since:
            began = days.beginning_of(day.day, settings.tz)
            await batch.edit(day, ends=ends + OVERTIME_SECONDS, overtime_since=began)
    elif (
        settings.daily_channel
        # After a long downtime it would not be yesterday's.
        and today == day.day + 1
        and deals.GAME not in settings.games_off
        and (summary := await _summary(transaction, day))
    ):
        await batch.edit(day, ends=None, summary=summary, channel_id=settings.daily_channel)
    else:
        await batch.edit(day, ends=None)


async def _close_attempts(activities: Activities, day: Day) -> None:
    """Ends the attempts that are still open after overtime, to be scored as given up."""
    for table_id in await daily.open_tables(activities.database, day.server_id, day.day):
        # Getting one that will not load sets it aside, which ends it too.
        table: AnyTable = await activities.get(Table, table_id)
        await activities.change(table, lambda each, _: each.ended(Ending.EXPIRED) if each.is_open else each)


async def _summary(transaction: Transaction, day: Day) -> Summary | None:
    ladder = boards.daily(day.server_id, day.day)
    everyone = await boards.page(transaction, ladder, 0, await boards.size(transaction, ladder))
    best = [
        Leader(each.rank, each.player_id, each.score)
        for each in everyone
        if each.proven and each.rank <= PLACES
    ]
    streak = await streaks.streak(transaction, day.server_id, None, day.day)
    return (
        Summary(tuple(best[:MOST_LISTED]), len(everyone), streak, len(best[MOST_LISTED:])) if best else None
    )
