"""Runs tables for the runtime: decodes them, stores their effects, and acts on their timers."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.features.games import GameSpec
from bot.features.tables import admission, deadlines, feats, results, stakes, timeouts
from bot.features.tables.effects import JournalEntry
from bot.features.tables.records import Ending, Stage
from bot.features.tables.screens.all import TableScreens
from bot.features.tables.table import AnyTable, Table
from bot.runtime import locales
from bot.runtime.activities import Activities, ActivityHandler, Batch, NotLoaded
from bot.runtime.activity import TransitionContext
from bot.runtime.downtime import DowntimeInterval
from bot.runtime.pool import Pool
from bot.runtime.ports import DiscordPort, Undelivered
from bot.values.language import Phrase, speaking
from storage import tables
from storage.activities import ActivityRow
from storage.database import Reader, Transaction

THREAD_PATIENCE_SECONDS = 8
NOT_LOADED = Phrase(
    "That game is not installed just now. Its tables wait, with their stakes held and their clocks stopped. "
    "A moderator can close one with `/table end` in its channel."
)

log = logging.getLogger(__name__)


class _Heading(msgspec.Struct):
    game_key: str
    ending: Ending | None = None


class Tables(ActivityHandler[AnyTable]):
    snapshot_type = Table
    missing = Phrase("That table no longer exists.")
    unreadable = Phrase("That game is over, and I can no longer open it.")

    def __init__(
        self,
        games: Mapping[str, GameSpec],
        screens: TableScreens,
        discord_port: DiscordPort,
        search_pool: Pool,
    ) -> None:
        self._games, self.screens, self.search_pool = games, screens, search_pool
        self._threads = Threads(discord_port, screens.thread_name)

    def decode(self, snapshot: str) -> AnyTable:
        heading = msgspec.json.decode(snapshot, type=_Heading)
        if heading.ending is Ending.SET_ASIDE:
            return super().decode(snapshot)
        state_type: Any = self._spec(heading.game_key).game.state_type
        table = _decoder(state_type).decode(snapshot)
        # JSON of the right shape can still name a variant or a seat that does not exist.
        table.game.seating(table.rules)
        if table.state is not None:
            for seat in (None, *(turn.seat for turn in table.turns)):
                table.view(seat)
        if not all(turn.seat in range(len(table.seats)) for turn in table.turns):
            raise LookupError("a turn belongs to no seat")
        return table

    async def store_effects(
        self, transaction: Transaction, before: AnyTable | None, after: AnyTable, change: TransitionContext
    ) -> AnyTable:
        spec = self._spec(after.game_key)
        # First, since a night carries on with its transaction after this refusal.
        await admission.store_seats(transaction, before, after)
        after = await stakes.settle(transaction, before, after, change)
        after = await feats.note(transaction, before, after, spec.feats)
        after = await results.record(transaction, after, change, spec.figures)
        after = await results.award_badges(transaction, before, after, self._games)
        after = await deadlines.arrange_auto_play(transaction, after, change)
        if await self._threads.is_wanted(transaction, before, after):
            after = replace(after, awaits_thread=True)
        if before is None or (before.channel_id, before.is_open) != (after.channel_id, after.is_open):
            await tables.save(transaction, after.id, after.channel_id, "open" if after.is_open else "closed")
        entries = (msgspec.json.encode(entry).decode() for entry in change.each(JournalEntry))
        await tables.add_to_journal(transaction, after.id, change.now, entries)
        return after

    async def when_due(self, activities: Activities, activity: AnyTable) -> None:
        if activity.awaits_thread:
            await self._threads.move(activities, activity)
        elif turn := timeouts.overdue(activity):
            await timeouts.make_overdue_moves(activities, activity, turn, self.search_pool)
        else:
            await activities.change(activity, timeouts.pass_time)

    def with_fresh_time(self, activity: AnyTable, change: TransitionContext) -> AnyTable:
        return deadlines.give_fresh_time(activity, change)

    def after_downtime(
        self, activity: AnyTable, change: TransitionContext, spells: Sequence[DowntimeInterval]
    ) -> AnyTable:
        return deadlines.add_downtime(activity, change, spells)

    def when_prompted(self, activity: AnyTable, change: TransitionContext, player: int) -> AnyTable:
        return deadlines.time_from_now(activity, change, player)

    async def give_up(self, batch: Batch, row: ActivityRow) -> AnyTable:
        transaction, table_id = batch.transaction, row.key.id
        listed = await tables.get(transaction, table_id)
        assert listed
        remains: AnyTable = Table(
            id=table_id,
            version=row.version + 1,
            server_id=row.server_id,
            channel_id=row.channel_id,
            game_key=listed.game,
            options={},
            stranded=tuple(await tables.players_not_live(transaction, table_id)),
        )
        await tables.save(transaction, table_id, row.channel_id, "set_aside")
        await tables.set_seats(transaction, table_id, {})
        await stakes.Escrow(transaction, remains, batch.now).refund()
        return remains.ended(Ending.SET_ASIDE)

    def _spec(self, game_key: str) -> GameSpec:
        if game_key not in self._games:
            raise NotLoaded(NOT_LOADED)
        return self._games[game_key]


async def channel_locale(database: Reader, table: AnyTable) -> str:
    """The language of all that the channel reads about a table."""
    return await locales.of_server(database, table.server_id) or table.locale


@cache
def _decoder(state_type: Any) -> msgspec.json.Decoder[AnyTable]:
    generic: Any = Table
    return msgspec.json.Decoder(generic[state_type])


@dataclass
class Threads:
    """Moves a game that begins beside another to a thread, since a channel has only so many edits."""

    discord_port: DiscordPort
    name: Callable[[AnyTable], str]
    # By table, until the move is stored. A full disk must not mean a new thread at every try.
    _opened: dict[int, int | None] = field(default_factory=dict)

    async def is_wanted(self, database: Reader, before: AnyTable | None, after: AnyTable) -> bool:
        begins = before is not None and before.stage is Stage.LOBBY and after.stage is Stage.PLAYING
        if not (begins and self.discord_port.may_open_thread(after.channel_id)):
            return False
        return await tables.is_being_played_in(database, after.server_id, after.channel_id)

    async def move(self, activities: Activities, table: AnyTable) -> None:
        if table.id not in self._opened:
            locale = await channel_locale(activities.database, table)
            self._opened[table.id] = None
            with suppress(TimeoutError), speaking(locale):
                # Shielded, since a request that is waiting out a rate limit must not be cancelled.
                self._opened[table.id] = await asyncio.wait_for(
                    asyncio.shield(self._open(table)), THREAD_PATIENCE_SECONDS
                )
        await activities.change(table, _moved, self._opened[table.id])
        del self._opened[table.id]

    async def _open(self, table: AnyTable) -> int | None:
        where = table.channel_id, self.name(table)
        try:
            return self.discord_port.find_thread(*where) or await self.discord_port.open_thread(*where)
        except Undelivered as error:
            log.info("%s shares its channel: %s", table.key, error)
            return None


def _moved(table: AnyTable, change: TransitionContext, thread_id: int | None) -> AnyTable:
    if thread_id and table.awaits_thread:
        table = table.moved(thread_id, parent_channel_id=table.channel_id)
    return replace(table, awaits_thread=False)
