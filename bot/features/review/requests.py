"""Answering a review's command and taps: the position at once, and its marks when they are ready."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from bot.features.review import archive, screens
from bot.features.review.bookmark import PICK, SHARE, WHOLE_GAME, Bookmark, ViewerId
from bot.features.review.judge import Judge
from bot.features.review.page import Page, choices_in_game, page_at
from bot.features.tables.ids import ReviewId
from bot.refusal import Refusal
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.pool import Unavailable
from bot.runtime.ports import Address, Courier
from bot.screen import Screen
from bot.ui import interactions
from bot.ui.allowance import Allowance, Cost
from bot.ui.reply import Reply
from storage.players import Player

_MOST_SHARES = 256


@dataclass
class _Panel:
    """One viewer's message, for as long as any tap on it is being answered."""

    # Marks that come late must not turn the message back to a page that its reader has left.
    page: Page | None = None
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)
    # However fast someone taps, they have one search waiting.
    searching: asyncio.Lock = field(default_factory=asyncio.Lock)


class Viewer:
    def __init__(self, activities: Activities, courier: Courier, judge: Judge, allowance: Allowance) -> None:
        self._allowance = allowance
        self.activities, self._courier, self.judge = activities, courier, judge
        self._shared = deque[tuple[int, Bookmark]](maxlen=_MOST_SHARES)
        self._panels = WeakValueDictionary[int, _Panel]()

    async def open_latest(self, reply: Reply) -> None:
        asker = await interactions.member(self.activities.database, reply.interaction)
        await self._open(
            reply, Bookmark(await archive.latest_table(self.activities.database, asker.id)), asker
        )

    async def open_tapped(self, reply: Reply, control: ReviewId) -> None:
        asker = await interactions.member(self.activities.database, reply.interaction)
        await self._open(reply, Bookmark(control.table), asker)

    async def tapped(self, reply: Reply, tapped: ViewerId) -> None:
        self._allowance.spend(reply, Cost.REVIEW_STEP)
        bookmark, control = Bookmark(tapped.table, tapped.deal, tapped.step), tapped.control
        if control == PICK:
            if not (reply.entered.isdecimal() and len(reply.entered) < 7):
                raise Refusal(UNKNOWN)
            bookmark = Bookmark(bookmark.table, int(reply.entered))
        asker = await interactions.member(self.activities.database, reply.interaction)
        message = reply.interaction.message
        if control == SHARE:
            await self._share(reply, await page_at(self.activities, bookmark, asker))
        elif message and reply.on_private_message:
            panel = self._panels.setdefault(message.id, _Panel())
            async with panel.editing:
                panel.page = page = await page_at(self.activities, bookmark, asker)
                if control == WHOLE_GAME:
                    shown, weighed = screens.whole_game(page, {}, {}, screens.THINKING), self._weighed_game
                else:
                    shown, weighed = self._at_once(page), self._weighed_hand
                address = await reply.update(shown)
            await _follow(self._courier, panel, page, address, shown, weighed)
        else:
            await self._open(reply, bookmark, asker)

    async def _open(self, reply: Reply, bookmark: Bookmark, asker: Player) -> None:
        self._allowance.spend(reply, Cost.LOOK_UP)
        page = await page_at(self.activities, bookmark, asker)
        shown = self._at_once(page)
        address = await reply.send(shown, private=True)
        panel = self._panels.setdefault(address.message_id, _Panel(page))
        await _follow(self._courier, panel, page, address, shown, self._weighed_hand)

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
        key = interactions.channel_for_table(reply.interaction), page.bookmark
        if not page.positions:
            raise Refusal(screens.UNREPLAYABLE)
        if not _may_post(reply.interaction):
            raise Refusal("You cannot send messages in this channel, so you cannot share here.")
        if key in self._shared:
            raise Refusal("That position has already been shared here.")
        judgement = (self.judge.recall(page.choices) or {}).get(page.bookmark)
        self._shared.append(key)
        try:
            await reply.send(screens.shared(page, judgement), private=False)
        except Exception:
            self._shared.remove(key)
            raise


async def _follow(
    courier: Courier,
    panel: _Panel,
    page: Page,
    address: Address,
    shown: Screen,
    weighed: Callable[[Page, Callable[[], bool]], Awaitable[Screen]],
) -> None:
    """Adds the marks to what was shown, unless its reader has moved on by then."""
    async with panel.searching:
        screen = await weighed(page, lambda: panel.page is page)
    async with panel.editing:
        if panel.page is page and screen != shown:
            await courier.edit(address, screen, shown)


def _may_post(interaction: discord.Interaction) -> bool:
    allowed = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages
