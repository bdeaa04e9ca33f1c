"""An activity's one message in the channel, which everyone sees."""

import asyncio
import logging
import math
from contextlib import suppress
from typing import Any

from bot.runtime.activity import Activity, Change
from bot.runtime.budgets import Route
from bot.runtime.messages.highlights import Highlights
from bot.runtime.messages.live import LiveMessage
from bot.runtime.messages.post import Post
from bot.runtime.messages.subject import Subject
from bot.runtime.pacer import Need, Urgency
from bot.runtime.ports import Address, ChannelGone, Gone, Reply, TryLater, Unreachable
from bot.runtime.screens import Context
from storage.errors import StorageError

BURIED_UNDER = 12
# Refused requests count towards a ban of the host, so a lost channel is tried only this often.
LOST_CHANNEL_SECONDS = 60

log = logging.getLogger(__name__)


class ChannelMessage(LiveMessage):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self.messages_since = 0.0
        self._chapter = subject.screens.chapter(subject.activity)
        self._highlights = Highlights(subject.screens.highlight(subject.activity))
        self._must_move = self._is_let_go = self._is_checking = False
        # Kept apart from the post, where an edit that is under way would overwrite it.
        self._may_be_gone = False
        self._next_try = self._signpost_next_try = self._deleted_at = -math.inf
        self._lost_channel = subject.activity.channel_id
        self._retry: asyncio.TimerHandle | None = None

    @property
    def post(self) -> Post:
        return self.subject.post("channel")

    def is_message(self, message_id: int) -> bool:
        address = self.subject.stored is not None and self.post.address
        return bool(address and address.message_id == message_id)

    def need(self) -> Need:
        return Need(Urgency.CHANNEL, counted=not self._has_token)

    def route(self) -> Route:
        return (self._has_token and self.post.route) or self.subject.activity.channel_id

    def requests(self) -> int:
        """A post is followed by an edit if it is refused, or if an earlier try may have arrived."""
        return 2 if self.post.may_be_posted_anew and not self._has_token else 1

    @property
    def _has_token(self) -> bool:
        return bool(self.subject.stored is not None and self.post.address and self.post.address.token)

    def notice(self, activity: Activity) -> None:
        self._highlights.notice(
            activity, self.subject.screens.highlight(activity), self.subject.activities.clock()
        )

    async def answer(self, reply: Reply, *, anew: bool = False) -> None:
        """With the tapped message brought up to date or, `anew`, with one at the bottom of the channel."""
        with self.awaiting_answer():
            if anew:
                await self.subject.before_moving()
            async with self.newest() as context:
                signpost = self.subject.screens.signpost(context.activity)
                if signpost and not anew and reply.channel_id == context.activity.came_from:
                    await reply.update(signpost)
                    return
                screen, trouble = self.subject.screens.public(context), None if anew else self.subject.trouble
                if not anew:
                    self.post.shown = None
                address = await (reply.send(screen, private=False) if anew else reply.update(screen))
                self._highlights.clear()
                try:
                    await self.post.adopt(address, screen)
                finally:
                    if self.subject.known().address != context.address:
                        self._settle(context, trouble)
                        self.refresh()

    def bring_down(self) -> None:
        self._must_move = True
        self.refresh()

    def deleted(self) -> None:
        """It is posted again, but not over and over in a channel that deletes by itself."""
        now = _steady_time()
        if now < self._deleted_at + LOST_CHANNEL_SECONDS:
            self._lose(self.subject.activity.channel_id)
            self.subject.trouble = "Its message keeps being deleted."
            self.subject.channel_changed(moved=False)
        self._deleted_at, self._may_be_gone = now, True
        self.refresh()

    def try_again(self) -> None:
        """Something has happened to its channel, so it is sent even if it seems up to date."""
        self._next_try = self._signpost_next_try = -math.inf
        self._may_be_gone = True
        if self.subject.stored is not None:
            self.post.drop_token()
        self.refresh()

    def check_channel(self) -> None:
        """The private messages will hear what it finds, even if that is no trouble."""
        self._is_checking = True
        self.try_again()

    async def let_go(self, tapped: Address) -> None:
        with self.awaiting_answer():
            async with self._lock:
                if self.subject.stored is not None:
                    # Nothing will be left to delete any twin of the tapped message afterwards.
                    await self.post.adopt(tapped, None)
                    await self.post.clear_up()
                self._is_let_go, self._stale = True, False

    def refresh(self) -> None:
        if self.subject.activity.channel_id:
            super().refresh()

    @property
    def idle(self) -> bool:
        return super().idle and self._retry is None

    async def catch_up(self, context: Context[Any]) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
        try:
            if (seconds := self._rest(context)) > 0:
                self._retry = self.subject.tasks.start_after(seconds, self._after_rest)
            elif context.activity.channel_id and not (self._is_let_go or self._is_forgotten(context)):
                newest, context = (
                    context,
                    self._highlights.next_to_show(context, self.subject.activities.clock()),
                )
                if context is not newest:
                    self.refresh()
                await self._show(context)
        except (TryLater, StorageError):
            self._highlights.clear()
            raise
        except Exception:
            log.exception("%s: its message could not be shown", context.activity.key)
        await self.subject.activities.seen(context.activity)

    def _is_forgotten(self, context: Context[Any]) -> bool:
        """It has ended and been put away, and a late request must not have its end posted again."""
        is_here = self.post.address and self.post.address.channel_id == context.activity.channel_id
        return context.activity.is_final and self.subject.announced is None and not is_here

    def _rest(self, context: Context[Any]) -> float:
        """The seconds for which a lost channel is still left alone. An ending is always tried."""
        is_lost = context.trouble and context.activity.channel_id == self._lost_channel
        if not (is_lost and context.activity.is_open) or self._has_token:
            return 0
        return self._next_try - _steady_time()

    async def _after_rest(self) -> None:
        self.try_again()

    async def _show(self, context: Context[Any]) -> None:
        activity, screens = context.activity, self.subject.screens
        screen, chapter = screens.public(context), screens.chapter(activity)
        is_buried = self.messages_since >= BURIED_UNDER and screens.follows_chat(activity)
        news = screens.news(activity)
        self._must_move |= is_buried or chapter != self._chapter or news not in (None, self.post.announced)
        self._chapter = chapter
        if self._may_be_gone:
            # Again, since an answer that was under way brings a token of its own.
            self.post.drop_token()
            self.post.shown, self._may_be_gone = None, False
        try:
            await self._keep_signpost(activity)
            if self._must_move:
                await self.subject.before_moving()
                with suppress(Unreachable):
                    await self.post.send(activity.channel_id, screen, news)
                self.messages_since, self._must_move = 0, False
            await self.post.show(activity.channel_id, screen, however_old=activity.is_slow)
        except (TryLater, StorageError):
            # It may have moved before the failure, and then must not move again.
            self._settle(context, self.subject.trouble)
            raise
        except Unreachable as error:
            if isinstance(error, ChannelGone) and activity.parent_channel_id and activity.is_open:
                await self.subject.activities.change(activity, _back_from_thread, activity.channel_id)
                return
            if not self.subject.trouble:
                log.warning("%s cannot be shown in channel %s: %s", activity.key, activity.channel_id, error)
            self._lose(activity.channel_id)
            self._settle(context, str(error))
        else:
            self._settle(context, None)
            if self._is_checking:
                self._is_checking = False
                self.subject.channel_changed(moved=False)
        await self.post.clear_up()
        await self.subject.post("signpost").clear_up()

    async def _keep_signpost(self, activity: Activity) -> None:
        signpost, screen = self.subject.post("signpost"), self.subject.screens.signpost(activity)
        if screen is None:
            await signpost.remove()
            return
        if (left := self.post.address) and left.channel_id == activity.came_from:
            await signpost.adopt(Address(left.channel_id, left.message_id), None)
            await self.post.forget()
        try:
            if (now := _steady_time()) >= self._signpost_next_try:
                await signpost.edit(screen)
        except Gone:
            await signpost.forget()
        except Unreachable:
            self._signpost_next_try = now + LOST_CHANNEL_SECONDS

    def _lose(self, channel_id: int) -> None:
        self._lost_channel = channel_id
        self._next_try = _steady_time() + LOST_CHANNEL_SECONDS

    def _settle(self, before: Context[Any], trouble: str | None) -> None:
        """Private messages link to this one and tell of its trouble, so they hear of a change to either."""
        if moved := self.subject.known().address != before.address:
            self.messages_since, self._must_move = 0, False
        if moved or trouble != self.subject.trouble:
            self.subject.trouble = trouble
            self.subject.channel_changed(moved=moved and before.address is not None)


def _steady_time() -> float:
    """A wall clock that is put back would make a minute's rest last for hours."""
    return asyncio.get_running_loop().time()


def _back_from_thread(activity: Activity, change: Change, thread_id: int) -> Activity:
    parent = activity.parent_channel_id
    return (
        activity.moved(parent)
        if parent and activity.channel_id == thread_id and activity.is_open
        else activity
    )
