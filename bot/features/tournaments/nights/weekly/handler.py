"""Runs weekly schedules for the runtime, posting each night's sign-up when it is due."""

import logging
from datetime import date, time

from bot.features.servers import settings as server_settings
from bot.features.tournaments.nights import club_tables, programme
from bot.features.tournaments.nights.night import Format, Night
from bot.features.tournaments.nights.weekly.schedule import Schedule, move_on, to_post
from bot.features.tournaments.tournament import NOBODY
from bot.runtime.activities import Activities, ActivityHandler, Batch
from bot.values.catalogues import ENGLISH
from bot.values.language import Phrase, speaking
from bot.values.refusal import Refusal
from storage import schedules
from storage.activities import ActivityRow

log = logging.getLogger(__name__)


class Schedules(ActivityHandler[Schedule]):
    snapshot_type = Schedule
    missing = unreadable = Phrase("That night is no longer scheduled.")

    async def when_due(self, activities: Activities, activity: Schedule) -> None:
        async with activities.batch() as batch:
            await post_sign_ups(batch, await batch.get(Schedule, activity.id))

    async def give_up(self, batch: Batch, row: ActivityRow) -> Schedule:
        await schedules.delete(batch.transaction, row.key.id)
        return Schedule(
            id=row.key.id,
            server_id=row.server_id,
            channel_id=row.channel_id,
            day=date.min,
            at=time.min,
            format=Format.PROGRESSIVE,
            round_count=0,
            hands=0,
        )


async def post_sign_ups(batch: Batch, schedule: Schedule) -> None:
    """Posts the sign-ups that are due and moves the schedule on together, so that none is posted twice."""
    settings, now = await server_settings.load(batch.transaction, schedule.server_id), batch.now
    await batch.change(schedule, move_on, settings.tz, now)
    for starts_at in to_post(schedule, settings.tz, now):
        try:
            # Only the log hears of a refusal.
            with speaking(ENGLISH):
                settings.allow_table(club_tables.GAME, schedule.home_channel_id)
        except Refusal as refusal:
            log.info("%s posts no night this week: %s", schedule.key, refusal)
            return
        draft = Night(
            id=0,
            server_id=schedule.server_id,
            channel_id=schedule.channel_id,
            parent_channel_id=schedule.parent_channel_id,
            organiser=NOBODY,
            format=schedule.format,
            round_count=schedule.round_count,
            hands=schedule.hands,
            schedule_id=schedule.id,
            starts_at=starts_at,
        )
        await programme.add(batch, draft, settings)
