"""`/club schedule` and `/club unschedule`, and their buttons."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import time
from typing import NamedTuple

from msgspec.structs import replace

from bot.features.servers import settings as server_settings
from bot.features.tournaments.ids import UnscheduleId
from bot.features.tournaments.nights import club_tables, programme, rounds, sign_up
from bot.features.tournaments.nights.night import Format, Phase
from bot.features.tournaments.nights.sign_up_screens import FORMAT_NAMES
from bot.features.tournaments.nights.weekly import times
from bot.features.tournaments.nights.weekly.handler import Schedules, post_sign_ups
from bot.features.tournaments.nights.weekly.schedule import MOST_SCHEDULES, SIGN_UP_AHEAD_SECONDS, Schedule
from bot.runtime.activities import Activities, Batch, Unreadable
from bot.ui import interactions, places
from bot.ui.reply import Reply
from bot.values.language import Phrase, tr
from bot.values.names import literal
from bot.values.phrases import countdown, lines
from bot.values.refusal import Refusal
from bot.values.screen import Button, Screen
from storage import activities as rows
from storage import schedules


class Play(NamedTuple):
    format: Format
    round_count: int
    hands: int


@dataclass
class ScheduleRequests:
    activities: Activities

    async def schedule(self, reply: Reply, day: str, typed_time: str, play: Play) -> None:
        server_id = await self.managed_server(reply)
        channel_id, at = interactions.channel_for_table(reply.interaction), times.read(typed_time)
        sign_up.check(play.round_count, play.hands)
        settings = await server_settings.load(self.activities.database, server_id)
        settings.allow_table(club_tables.GAME, interactions.home_channel(reply.interaction))
        async with self.activities.batch() as batch:
            now = batch.now
            draft = Schedule(
                id=0,
                server_id=server_id,
                channel_id=channel_id,
                parent_channel_id=reply.parent_channel_id,
                day=times.next_day(times.DAYS.index(day), at, settings.tz, now),
                at=at,
                due=now,
                **play._asdict(),
            )
            _must_fit_among(await _of_server(batch, server_id), draft)
            draft = replace(draft, id=await schedules.add(batch.transaction, server_id))
            await post_sign_ups(batch, await batch.add(draft, lambda schedule, _: schedule))
        opens = (start := draft.starts_at(settings.tz)) - SIGN_UP_AHEAD_SECONDS
        first = (
            Phrase("The first is {date}, and its sign-up is being posted.")
            if opens <= now
            else Phrase(
                "The first is {date}, and its sign-up appears {countdown}.", countdown=countdown(opens)
            )
        )
        told = lines(
            tr(
                "There is now a club night here on **{when}**, {zone} time.",
                when=_when(draft),
                zone=literal(settings.timezone),
            ),
            tr(first, date=f"<t:{start:.0f}:F>"),
            "-# " + tr("`/settings timezone` sets the zone, and `/club unschedule` takes a night off."),
        )
        await reply.show_privately(Screen(told))

    async def unschedule(self, reply: Reply) -> None:
        """Takes off the only weekly night at once for the command, and otherwise asks which."""
        server_id = await self.managed_server(reply)
        async with self.activities.batch() as batch:
            standing = await _of_server(batch, server_id)
            if is_settled := len(standing) == 1 and reply.tapped_id is None:
                await _take_off(batch, standing[0])
        if not standing:
            raise Refusal(tr("This server has no weekly night. `/club schedule` makes one."))
        if is_settled:
            await reply.tell(_taken_off(standing[0]))
            return
        said = (
            f"**{_when(each)}** · {FORMAT_NAMES[each.format]} · <#{each.channel_id}>" for each in standing
        )
        buttons = tuple((Button(_when(each), str(UnscheduleId(each.id)), "danger"),) for each in standing)
        question = tr("Which comes off the schedule? Its sign-up, if it has one, is called off too.")
        await reply.show_privately(Screen(lines(*said, question), buttons))

    async def tapped(self, reply: Reply, control: UnscheduleId) -> None:
        server_id = await self.managed_server(reply)
        async with self.activities.batch() as batch:
            if (schedule := await batch.get(Schedule, control.schedule)).server_id != server_id:
                raise Refusal(Schedules.missing)
            await _take_off(batch, schedule)
        await reply.update(Screen(_taken_off(schedule)))

    async def managed_server(self, reply: Reply) -> int:
        # The clean-up of departed servers knows a server by its players, so the asker is stored.
        asker = await interactions.member(self.activities.database, reply.interaction)
        try:
            interactions.managed_server(reply.interaction)
        except Refusal:
            raise Refusal(tr("Changing the weekly nights takes the Manage Server permission.")) from None
        return asker.server_id


async def next_night(activities: Activities, reply: Reply) -> str | None:
    """Says when the server's next weekly night is, of those that have no sign-up yet."""
    server_id = reply.interaction.guild_id or 0
    settings = await server_settings.load(activities.database, server_id)
    async with activities.batch() as batch:
        standing = await _of_server(batch, server_id)
    if not (schedule := min(standing, key=lambda each: each.starts_at(settings.tz), default=None)):
        return None
    start = schedule.starts_at(settings.tz)
    with suppress(Refusal):
        settings.allow_table(club_tables.GAME, schedule.home_channel_id)
        if places.can_post_in(reply.interaction, schedule.home_channel_id):
            return tr(
                "The next club night is {date}. Its sign-up appears in {channel} {countdown}.",
                date=f"<t:{start:.0f}:F>",
                channel=f"<#{schedule.channel_id}>",
                countdown=countdown(start - SIGN_UP_AHEAD_SECONDS),
            )
    return tr(
        "A club night is scheduled for {date}, but its channel is gone or closed to Euchre. A moderator can "
        "`/club unschedule` it, and schedule it in another.",
        date=f"<t:{start:.0f}:F>",
    )


async def _of_server(batch: Batch, server_id: int) -> list[Schedule]:
    """Returns a server's schedules in the order of the week, leaving out any that will not load."""
    found = []
    for schedule_id in await schedules.of_server(batch.transaction, server_id):
        with suppress(Unreadable):
            found.append(await batch.get(Schedule, schedule_id))
    return sorted(found, key=_time_of_week)


def _time_of_week(schedule: Schedule) -> tuple[int, time]:
    return schedule.day.weekday(), schedule.at


def _must_fit_among(standing: list[Schedule], draft: Schedule) -> None:
    if _time_of_week(draft) in map(_time_of_week, standing):
        raise Refusal(
            tr("There is already a night on {when}. `/club unschedule` takes it off.", when=_when(draft))
        )
    if len(standing) >= MOST_SCHEDULES:
        raise Refusal(
            tr(
                "A server can have {most} weekly nights. `/club unschedule` takes one off.",
                most=MOST_SCHEDULES,
            )
        )


async def _take_off(batch: Batch, schedule: Schedule) -> None:
    await schedules.delete(batch.transaction, schedule.id)
    await rows.delete(batch.transaction, schedule.key)
    for night in await programme.open_nights(batch, schedule.server_id):
        if night.schedule_id == schedule.id and night.phase is Phase.SIGN_UP:
            await rounds.end(batch, night)


def _when(schedule: Schedule) -> str:
    return times.weekly(schedule.day, schedule.at)


def _taken_off(schedule: Schedule) -> str:
    return tr("There is no longer a club night on {when}.", when=_when(schedule))
