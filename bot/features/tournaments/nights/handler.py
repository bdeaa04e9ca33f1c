"""Runs club nights for the runtime: begins and scores rounds, and stores the final places."""

import logging
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from bot.features.leaderboards.standings import count_night
from bot.features.tournaments import children
from bot.features.tournaments.nights import club_tables, phases, preparing, programme, rounds
from bot.features.tournaments.nights.night import Format, Night, Phase, Skipped
from bot.features.tournaments.nights.scoring import season_points, standings
from bot.features.tournaments.nights.screens import NightScreens
from bot.features.tournaments.tournament import NOBODY
from bot.runtime import locales
from bot.runtime.activities import Activities, ActivityHandler, Batch
from bot.runtime.activity import Activity, TransitionContext
from bot.runtime.pool import Pool
from bot.runtime.ports import DiscordPort
from bot.runtime.tasks import RETRY_SECONDS
from bot.values.language import Phrase, speaking
from bot.values.refusal import Refusal
from storage import nights
from storage.activities import ActivityRow
from storage.database import Transaction
from storage.errors import StorageError

log = logging.getLogger(__name__)


@dataclass
class Nights(ActivityHandler[Night]):
    discord_port: DiscordPort
    search_pool: Pool

    snapshot_type = Night
    screens = NightScreens()
    missing = unreadable = Phrase("That club night can no longer be opened.")

    async def store_effects(
        self, transaction: Transaction, before: Night | None, after: Night, change: TransitionContext
    ) -> Night:
        if (before is None or before.is_open) and not after.is_open:
            places = {each.player: each.place for each in standings(after)}
            await nights.close(transaction, after.id, places)
            await count_night(transaction, after.server_id, change.now, season_points(after), places)
        return after

    async def when_due(self, activities: Activities, activity: Night) -> None:
        """Moves the night on. A failed step is retried, since giving up would lose an evening's scores."""
        try:
            await (self._begin_round if activity.phase is Phase.BREAK else _move_on)(activities, activity)
        except StorageError:
            raise
        except Exception as error:
            is_bug = not isinstance(error, Refusal)
            log.error("%s tries again in %s s: %s", activity.key, RETRY_SECONDS, error, exc_info=is_bug)
            await activities.change(activity, phases.postpone, activity.phase, RETRY_SECONDS)

    def with_fresh_time(self, activity: Night, change: TransitionContext) -> Night:
        if phases.is_too_late(activity, change):
            return phases.skip(activity, change, Skipped.DOWNTIME)
        return phases.timed(activity, change) if activity.due or activity.is_played_out else activity

    def when_child_ends(self, activity: Night, change: TransitionContext, child: Activity) -> Night:
        return phases.table_ended(activity, change, child.id)

    def when_child_moves(self, activity: Night, change: TransitionContext, child: Activity) -> Night:
        if child.id not in activity.table_ids:
            return activity
        channels = list(activity.table_channels)
        channels[activity.table_ids.index(child.id)] = child.channel_id
        return replace(activity, table_channels=tuple(channels))

    async def give_up(self, batch: Batch, row: ActivityRow) -> Night:
        await children.release_all(batch, row.key)
        await nights.close(batch.transaction, row.key.id, {})
        return Night(
            id=row.key.id,
            server_id=row.server_id,
            channel_id=row.channel_id,
            organiser=NOBODY,
            format=Format.PROGRESSIVE,
            round_count=0,
            hands=0,
            phase=Phase.OVER,
            is_set_aside=True,
        )

    async def _begin_round(self, activities: Activities, night: Night) -> None:
        rng = Random(activities.rng.getrandbits(256))
        ready = await preparing.seating(activities.database, self.search_pool, night, rng)
        if ready.entrants:
            with speaking(await locales.of_server(activities.database, night.server_id) or night.locale):
                ready = await preparing.threads(self.discord_port, ready)
            # Stored by themselves, so that a round which fails does not open them all again.
            async with activities.batch() as batch:
                if (await batch.get(Night, night.id)).is_open:
                    await batch.edit(night, table_channels=ready.table_channels)
            deals, comparison = await preparing.deals(ready, rng)
        async with activities.batch() as batch:
            current = await batch.get(Night, night.id)
            # If someone has come or gone meanwhile, the night is still due, and is prepared again.
            if (current.phase, current.everyone) == (Phase.BREAK, night.everyone):
                await batch.edit(
                    night, entrants=ready.entrants, waiting=ready.waiting, pairs=ready.pairs, plan=ready.plan
                )
                await (
                    rounds.begin(batch, ready, deals, comparison)
                    if ready.entrants
                    else rounds.end(batch, ready)
                )


async def _move_on(activities: Activities, night: Night) -> None:
    async with activities.batch() as batch:
        current = await batch.get(Night, night.id)
        if current.is_played_out:
            await rounds.score(batch, current)
        elif current.phase is Phase.ROUND:
            await children.change_tables(batch, current.table_ids, club_tables.hurry)
            await batch.edit(night, due=None)
        elif current.awaits_its_start:
            is_clashing = await programme.other_playing(batch, current) is not None
            await batch.change(night, phases.keep_time, is_clashing=is_clashing)
        elif current.phase is Phase.SIGN_UP:
            await rounds.end(batch, night)
