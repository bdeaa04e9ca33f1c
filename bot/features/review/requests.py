"""Answering a review's command and taps: the position at once, and its marks when they are ready."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import discord

from bot.features.review import archive, screens
from bot.features.review.bookmark import PICK, SHARE, WHOLE_GAME, Bookmark, ViewerId
from bot.features.review.judge import Judge
from bot.features.review.page import Page, choices_in_game, page_at
from bot.features.tables.ids import ReviewId
from bot.games.euchre.review.marks import Judgement
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.pool import Unavailable
from bot.ui import interactions, locales, places
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.language import Phrase, Text, tr
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import personal

_MOST_SHARES = 256


class _Share(NamedTuple):
    channel_id: int | None
    user_id: int
    bookmark: Bookmark


class Viewer:
    def __init__(self, activities: Activities, judge: Judge, rate_limit: UserRateLimit) -> None:
        self._rate_limit = rate_limit
        self.activities, self.judge = activities, judge
        self._shared = deque[_Share](maxlen=_MOST_SHARES)

    async def open_latest(self, reply: Reply) -> None:
        """Opens the asker's latest finished game on this server or, in a DM, on any server."""
        database, interaction = self.activities.database, reply.interaction
        if reply.in_dm:
            own = await personal.of_user(database, interaction.user.id)
            advice = Phrase("`/euchre start` opens a table in a server's channel.")
        else:
            own = [(await interactions.member(database, interaction)).id]
            advice = Phrase("`/euchre start` opens a table here.")
        if (table_id := await archive.latest_table(database, own)) is None:
            raise Refusal(tr("You have not finished a game of Euchre yet.") + f" {advice}")
        await self._open(reply, Bookmark(table_id))

    async def open_tapped(self, reply: Reply, control: ReviewId) -> None:
        await self._open(reply, Bookmark(control.table))

    async def tapped(self, reply: Reply, tapped: ViewerId) -> None:
        self._rate_limit.spend(reply, Cost.REVIEW_STEP)
        bookmark, control = Bookmark(tapped.table, tapped.deal, tapped.step), tapped.control
        if control == PICK and reply.entered == WHOLE_GAME:
            control = WHOLE_GAME
        elif control == PICK:
            if not (reply.entered.isdecimal() and len(reply.entered) < 7):
                raise Refusal(UNKNOWN)
            bookmark = Bookmark(bookmark.table, int(reply.entered))
        if control == SHARE:
            await self._share(reply, await self._page(reply, bookmark))
        elif reply.on_private_message:
            page = await self._page(reply, bookmark)
            if control == WHOLE_GAME:
                shown, weighed = screens.whole_game(page, {}, {}, screens.THINKING), self._weighed_game
            else:
                shown, weighed = self._at_once(page), self._weighed_hand
            await reply.update(shown)
            await reply.improve(partial(weighed, page))
        else:
            await self._open(reply, bookmark)

    async def _open(self, reply: Reply, bookmark: Bookmark) -> None:
        self._rate_limit.spend(reply, Cost.LOOK_UP)
        page = await self._page(reply, bookmark)
        await reply.send(self._at_once(page), private=True)
        await reply.improve(partial(self._weighed_hand, page))

    async def _page(self, reply: Reply, bookmark: Bookmark) -> Page:
        database, interaction = self.activities.database, reply.interaction
        if reply.in_dm:
            asker = await archive.own_player(database, bookmark.table, interaction.user.id)
        else:
            asker = await interactions.member(database, interaction)
        page = await page_at(self.activities, bookmark, asker)
        if reply.in_dm and page.seat is None:
            raise Refusal(archive.NOT_YOURS)
        if page.seat is None and await archive.is_still_played(self.activities, page.table):
            raise Refusal(
                tr("Others can still play those deals, so for now only their player can review them.")
            )
        return replace(page, may_share=await self._why_not_share(interaction, page) is None)

    def _at_once(self, page: Page) -> Screen:
        judgements = self.judge.recall(page.choices)
        return screens.viewer(page, judgements or {}, screens.THINKING if judgements is None else None)

    async def _weighed_hand(self, page: Page, is_wanted: Callable[[], bool]) -> Screen:
        try:
            return screens.viewer(page, await self.judge.weigh(page.choices, is_wanted))
        except Unavailable:
            return screens.viewer(page, {}, screens.BUSY)

    async def _weighed_game(self, page: Page, is_wanted: Callable[[], bool]) -> Screen:
        try:
            choices = await self.judge.pool.run(choices_in_game, page) if is_wanted() else {}
            return screens.whole_game(page, choices, await self.judge.weigh(choices, is_wanted))
        except Unavailable:
            return screens.whole_game(page, {}, {}, screens.BUSY)

    async def _share(self, reply: Reply, page: Page) -> None:
        if not page.positions:
            raise Refusal(screens.UNREPLAYABLE)
        if why := await self._why_not_share(reply.interaction, page):
            raise Refusal(why)
        key = _Share(reply.interaction.channel_id, reply.interaction.user.id, page.bookmark)
        self._shared.append(key)
        try:
            async with locales.for_everyone(reply.interaction):
                # Read again, since the names of computers and of those who have left are words too.
                page = await page_at(self.activities, page.bookmark, page.asker)
                await reply.send(screens.shared(page, await self._judgement_of(page)), private=False)
        except Exception:
            self._shared.remove(key)
            raise

    async def _judgement_of(self, page: Page) -> Judgement | None:
        """Weighs the move on this page, if the asker chose it. It may not be kept in this language."""
        choice = {page.bookmark: page.position} if page.bookmark in page.choices else {}
        try:
            return (await self.judge.weigh(choice, lambda: True)).get(page.bookmark)
        except Unavailable:
            raise Refusal(screens.BUSY) from None

    async def _why_not_share(self, interaction: discord.Interaction, page: Page) -> Text | None:
        if await archive.is_still_played(self.activities, page.table):
            return Phrase(
                "Others can still play these deals. A position can be shared once the daily deal closes."
            )
        if interaction.guild_id is None:
            return Phrase("A position can be shared only in a server's channel.")
        if not interactions.may_post(interaction):
            return Phrase("You cannot send messages in this channel, so you cannot share here.")
        if _Share(interaction.channel_id, interaction.user.id, page.bookmark) in self._shared:
            return Phrase("You have already shared that position here.")
        return places.obstacle(interaction)
