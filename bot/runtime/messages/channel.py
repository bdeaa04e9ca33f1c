"""An activity's one message in the channel, which everyone sees."""

import asyncio
import logging
import math
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.runtime.messages.live import LiveMessage
from bot.runtime.messages.post import Post
from bot.runtime.messages.subject import Subject
from bot.runtime.pacer import Need, Urgency
from bot.runtime.ports import Reply, TryLater, Unreachable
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
        self._must_move = self._is_let_go = False
        self._next_try = self._deleted_at = -math.inf
        self._lost_channel = subject.activity.channel_id
        self._retry: asyncio.TimerHandle | None = None

    @property
    def post(self) -> Post:
        return self.subject.post("channel")

    def is_message(self, message_id: int) -> bool:
        address = self.subject.stored is not None and self.post.address
        return bool(address and address.message_id == message_id)

    def need(self) -> Need:
        return Need(Urgency.CHANNEL, counted=not self.subject.screens.uses_token)

    async def answer(self, reply: Reply, *, anew: bool = False) -> None:
        """With the tapped message brought up to date or, `anew`, with one at the bottom of the channel."""
        with self.awaiting_answer():
            async with self.newest() as context:
                screen, trouble = self.subject.screens.public(context), None if anew else self.subject.trouble
                if not anew:
                    self.post.shown = None
                address = await (reply.send(screen, private=False) if anew else reply.update(screen))
                if not self.subject.screens.uses_token:
                    address = replace(address, token=None)
                try:
                    await self.post.adopt(address, screen)
                finally:
                    if self.post.address != context.address:
                        self._settle(context, trouble)
                        self.refresh()

    def bring_down(self) -> None:
        self._must_move = True
        self.refresh()

    def deleted(self) -> None:
        """It is posted again, but not over and over in a channel that deletes by itself."""
        now = self.subject.activities.clock()
        if now < self._deleted_at + LOST_CHANNEL_SECONDS:
            self._lose(self.subject.activity.channel_id)
            self.subject.trouble = "Its message keeps being deleted."
            self.subject.channel_changed(moved=False)
        self._deleted_at, self.post.shown = now, None
        self.refresh()

    async def let_go(self) -> None:
        with self.awaiting_answer():
            async with self._lock:
                self._is_let_go, self._stale = True, False

    async def catch_up(self, context: Context[Any]) -> None:
        if self._retry:
            self._retry.cancel()
        try:
            if (seconds := self._rest(context)) > 0:
                self._retry = self.subject.tasks.start_after(seconds, self._try_again)
            elif not self._is_let_go:
                await self._show(context)
        except (TryLater, StorageError):
            raise
        except Exception:
            log.exception("%s: its message could not be shown", context.activity.key)
        await self.subject.activities.seen(context.activity)

    def _rest(self, context: Context[Any]) -> float:
        """The seconds for which a lost channel is still left alone. An ending is always tried."""
        is_lost = context.trouble and context.activity.channel_id == self._lost_channel
        if not (is_lost and context.activity.is_open) or (context.address and context.address.token):
            return 0
        return self._next_try - self.subject.activities.clock()

    async def _try_again(self) -> None:
        self._next_try = -math.inf
        self.refresh()

    async def _show(self, context: Context[Any]) -> None:
        activity, screens = context.activity, self.subject.screens
        screen, chapter = screens.public(context), screens.chapter(activity)
        is_buried = self.messages_since >= BURIED_UNDER and screens.follows_chat(activity)
        self._must_move |= is_buried or chapter != self._chapter
        self._chapter = chapter
        try:
            if self._must_move:
                with suppress(Unreachable):
                    await self.post.send(activity.channel_id, screen)
                self.messages_since, self._must_move = 0, False
            await self.post.show(activity.channel_id, screen)
        except (TryLater, StorageError):
            # It may have moved before the failure, and then must not move again.
            self._settle(context, self.subject.trouble)
            raise
        except Unreachable as error:
            if not self.subject.trouble:
                log.warning("%s cannot be shown in channel %s: %s", activity.key, activity.channel_id, error)
            self._lose(activity.channel_id)
            self._settle(context, str(error))
        else:
            self._settle(context, None)
        await self.post.clear_up()

    def _lose(self, channel_id: int) -> None:
        self._lost_channel = channel_id
        self._next_try = self.subject.activities.clock() + LOST_CHANNEL_SECONDS

    def _settle(self, before: Context[Any], trouble: str | None) -> None:
        """Private messages link to this one and tell of its trouble, so they hear of a change to either."""
        if moved := self.post.address != before.address:
            self.messages_since, self._must_move = 0, False
        if moved or trouble != self.subject.trouble:
            self.subject.trouble = trouble
            self.subject.channel_changed(moved=moved and before.address is not None)
