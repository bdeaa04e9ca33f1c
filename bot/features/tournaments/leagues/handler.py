"""Runs leagues for the runtime: passes the weeks, takes in results, and stores the champions."""

from collections.abc import Mapping, Sequence

from bot.features.games import GameSpec
from bot.features.tables.table import Table
from bot.features.tournaments import children
from bot.features.tournaments.leagues import matches, progress
from bot.features.tournaments.leagues.league import League, Phase
from bot.features.tournaments.leagues.scoring import champions
from bot.features.tournaments.leagues.screens import LeagueScreens
from bot.features.tournaments.tournament import NOBODY
from bot.runtime.activities import Activities, ActivityHandler, Batch
from bot.runtime.activity import Activity, TransitionContext
from bot.runtime.downtime import DowntimeInterval
from bot.values.language import Phrase
from storage import leagues
from storage.activities import ActivityRow
from storage.database import Transaction


class Leagues(ActivityHandler[League]):
    snapshot_type = League
    missing = unreadable = Phrase("That league can no longer be opened.")

    def __init__(self, games: Mapping[str, GameSpec]) -> None:
        self.screens = LeagueScreens(games)

    async def store_effects(
        self, transaction: Transaction, before: League | None, after: League, change: TransitionContext
    ) -> League:
        if Phase.FINISHED in (after.phase, before and before.phase):
            winners = [player for entry in champions(after) for player in after.entries[entry].players]
            await leagues.set_champions(transaction, after.id, winners)
        return after

    async def when_due(self, activities: Activities, activity: League) -> None:
        async with activities.batch() as batch:
            await matches.pass_time(batch, activity)

    def after_downtime(
        self, activity: League, change: TransitionContext, spells: Sequence[DowntimeInterval]
    ) -> League:
        return progress.add_downtime(activity, change, spells)

    def when_child_ends(self, activity: League, change: TransitionContext, child: Activity) -> League:
        assert isinstance(child, Table)
        return progress.table_ended(activity, change, child)

    async def give_up(self, batch: Batch, row: ActivityRow) -> League:
        await children.release_all(batch, row.key)
        return League(
            id=row.key.id,
            server_id=row.server_id,
            channel_id=row.channel_id,
            organiser=NOBODY,
            game_key="",
            options={},
            size=1,
            phase=Phase.CALLED_OFF,
            is_set_aside=True,
        )
