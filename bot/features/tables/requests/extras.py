"""Requests that change a table's messages but not the table: a hand's other pages, and reactions."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec
from cachetools import TTLCache

from bot.features.games import GameSpec
from bot.features.tables import reactions
from bot.features.tables.effects import standing_entries
from bot.features.tables.ids import HandPage, PageId, ReactId
from bot.features.tables.leaving import NO_SEAT
from bot.features.tables.notes import Reaction
from bot.features.tables.requests import finding
from bot.features.tables.screens import last_row
from bot.features.tables.screens.hand import OpenPage
from bot.features.tables.table import AnyTable
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.displays import Displays
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import journal, players

REACTION_SECONDS = 4


@dataclass
class Extras:
    activities: Activities
    displays: Displays
    rate_limit: UserRateLimit
    games: Mapping[str, GameSpec]
    # By player: when they last reacted.
    _reacted_at: TTLCache[int, float] = field(default_factory=lambda: TTLCache(maxsize=10_000, ttl=60))

    async def turn_page(self, reply: Reply, control: PageId) -> None:
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        if player not in table.players:
            raise Refusal(NO_SEAT)
        page = OpenPage(control.page)
        if control.page is HandPage.SCORE:
            self.rate_limit.spend(reply, Cost.REVIEW_STEP)
            entries = standing_entries(await journal.entries(self.activities.database, table.id))
            public = [event for entry in entries for event in entry.events if "audience" not in event]
            presentation = self.games[table.game_key].presentation
            tags = presentation.words.scored_events if presentation else ()
            page = OpenPage(control.page, msgspec.json.encode([e for e in public if e["event"] in tags]))
        await self.displays.answer_privately(reply, table, player, page=page)

    async def react(self, reply: Reply, control: ReactId) -> None:
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        if control.is_on_hand:
            await self.displays.answer_privately(reply, table, player, self._react(table, player, control))
            return
        table.must_be_open()
        menu = (last_row.emotes(table, is_on_hand=False),)
        if control.emote is None:
            await reply.send(
                Screen(tr("The table sees your reaction until its next move."), menu), private=True
            )
            return
        try:
            await self._react(table, player, control)
            text = tr("You reacted with {emoji}.", emoji=reactions.EMOTES[control.emote])
        except Refusal as refusal:
            text = str(refusal)
        await reply.update(Screen(text, menu))

    async def _react(self, table: AnyTable, player: int, control: ReactId) -> None:
        if control.emote not in reactions.EMOTES:
            raise Refusal(UNKNOWN)
        table.must_be_open()
        now = self.activities.clock()
        if 0 <= now - self._reacted_at.get(player, 0) < REACTION_SECONDS:
            raise Refusal(tr("One reaction every few seconds, please."))
        self._reacted_at[player] = now
        name = (await players.by_id(self.activities.database, [player]))[player].name
        reaction = Reaction(name, control.emote)
        self.displays.change_note(table, lambda old: reactions.with_reaction(table, old, player, reaction))
