"""An activity's one message in the channel, which everyone sees."""

import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from bot.runtime.activity import Activity, TransitionContext
from bot.runtime.messages.delivery import NoRoom
from bot.runtime.messages.display import Display, LiveMessage
from bot.runtime.messages.highlights import Highlights
from bot.runtime.pacer import Urgency
from bot.runtime.places import Resting
from bot.runtime.ports import ChannelGone, Gone, Reply, TryLater, Unreachable
from bot.runtime.screens import Context
from bot.values.screen import Screen
from storage.errors import StorageError

BURIED_UNDER = 12

log = logging.getLogger(__name__)


class ChannelMessage(LiveMessage):
    def __init__(self, display: Display) -> None:
        self.tracked, self._signpost = display.tracked("channel"), display.tracked("signpost")
        super().__init__(display, self.tracked)
        self._screens, self._highlights = display.screens, Highlights()
        # The chat messages below it. Infinite if it must move down however few there are.
        self.buried_under = 0.0

    def urgency(self) -> Urgency:
        return Urgency.CHANNEL

    @property
    def owes_keepsake(self) -> bool:
        """Whether the live message is about to be left as a keepsake."""
        key = self._screens.keepsake_key(self.display.activity)
        return self.tracked.address is not None and key not in (None, self.tracked.announced)

    def notice(self, before: Activity, after: Activity) -> None:
        if self._screens.must_show_key(after) != self._screens.must_show_key(before):
            self._highlights.add(after, self.delivery.activities.clock())
        if self._screens.repost_key(after) != self._screens.repost_key(before):
            self.buried_under = math.inf
        if after.channel_id != before.channel_id and not self.lock.locked():
            self.stop_waiting()

    def refresh(self) -> None:
        if self.display.activity.channel_id:
            super().refresh()

    def bring_down(self) -> None:
        self.buried_under = math.inf
        self.refresh()

    async def answer(self, reply: Reply, *, anew: bool) -> None:
        """Answers with the tapped message brought up to date or, `anew`, with one at the channel's foot."""
        with self.paused():
            if anew:
                await self.display.mark_unshown()
                # The request has passed its check of the bot's permissions here.
                self.delivery.pacer.places.end_rest(self.display.activity.channel_id)
            async with self.answering() as context:
                signpost = self._screens.signpost(context.activity)
                if signpost and not anew and reply.channel_id == context.activity.came_from:
                    await reply.update(signpost)
                    return
                if not anew and self.display.rows.sweeper.is_on_keepsake(reply):
                    return
                screen = self._screens.public(context)
                if not anew:
                    self.tracked.shown = None
                address = await (reply.send(screen, private=False) if anew else reply.update(screen))
                self._highlights.drop_through(context.activity)
                if self._signpost.address == address.without_token():
                    # The activity has come back, and one message cannot fill two roles.
                    self._signpost.release()
                with self._telling_of_changes(context):
                    self.tracked.adopt(address, screen, self.tracked.announced)

    async def catch_up(self, context: Context[Any]) -> None:
        newest, channel_id = context.activity, context.activity.channel_id
        if self.display.is_forgotten and newest.is_final and not self.tracked.is_in(channel_id):
            return
        context = self._highlights.next_to_show(context, self.delivery.activities.clock())
        if context.activity is not newest:
            self.refresh()
        try:
            with self._telling_of_changes(context):
                await self._show(context)
        except NoRoom:
            raise
        except (TryLater, StorageError):
            # After a failure, what matters is how things stand.
            self._highlights.drop_through(newest)
            raise
        except Unreachable as error:
            self.retry_after_refusal(error)
            if isinstance(error, ChannelGone) and newest.parent_channel_id and newest.is_open:
                await self.delivery.activities.change(newest, _back_from_thread, channel_id)
            elif not (context.channel_error or isinstance(error, Resting)):
                log.warning("%s cannot be shown in channel %s: %s", newest.key, channel_id, error)
        except Exception:
            log.exception("%s: its message could not be shown", newest.key)
        self._highlights.drop_through(context.activity)
        await self.delivery.activities.seen(context.activity)

    async def _show(self, context: Context[Any]) -> None:
        activity, tracked = context.activity, self.tracked
        screen, news = self._screens.public(context), self._screens.notify_key(activity)
        signpost = self._screens.signpost(activity)
        if signpost is None:
            self._signpost.retire()
        elif tracked.address and tracked.address.channel_id == activity.came_from:
            left = tracked.address.without_token()
            tracked.release()
            self._signpost.adopt(left, None, None)
        if (key := self._screens.keepsake_key(activity)) and key != tracked.announced:
            await self._leave_keepsake(context, key, screen)
        is_buried = self.buried_under >= BURIED_UNDER and self._screens.follows_chat(activity)
        if is_buried or self.buried_under == math.inf or news not in (None, tracked.announced):
            await self.display.mark_unshown()
            await self._move_down(activity.channel_id, screen, news)
        try:
            await tracked.show(activity.channel_id, screen)
            if self.display.channel_error:
                with suppress(Gone):
                    await tracked.probe(screen)
        except Unreachable:
            await self._keep_signpost(signpost)
            raise
        await self._keep_signpost(signpost)

    async def _leave_keepsake(self, context: Context[Any], key: str, screen: Screen) -> None:
        """Leaves the message behind as a keepsake. One that would hold the activity up is given up."""
        channel_id, tracked = context.activity.channel_id, self.tracked
        # A forgotten activity no longer knows which keepsakes it has left.
        is_known = tracked.is_in(channel_id) and not self.display.is_forgotten
        if is_known and not self.delivery.pacer.places.is_resting(channel_id, "post"):
            with suppress(Gone, Unreachable), self.unless_held():
                await tracked.leave_as(self._screens.keepsake(context), key, screen)
                self.buried_under = 0
        tracked.announced = key

    async def _move_down(self, channel_id: int, screen: Screen, news: str | None) -> None:
        """Reposts the message at the foot of the channel. If that fails, the old one stays in use."""
        try:
            with self.unless_held():
                await self.tracked.post(channel_id, screen, news)
                self.buried_under = 0
        except Unreachable as error:
            self.retry_after_refusal(error)

    async def _keep_signpost(self, screen: Screen | None) -> None:
        try:
            with self.unless_held():
                await self._signpost.edit(screen) if screen else None
        except Gone:
            self._signpost.release()
        except Unreachable as error:
            self.retry_after_refusal(error)

    @contextmanager
    def _telling_of_changes(self, before: Context[Any]) -> Iterator[None]:
        """Tells the display if the block moves the message or changes the channel's error."""
        try:
            yield
        finally:
            after = self.display.known()
            if moved := after.address != before.address:
                self.buried_under = 0
            if moved or after.channel_error != before.channel_error:
                self.display.channel_changed(moved=moved and before.address is not None)


def _back_from_thread(activity: Activity, change: TransitionContext, thread_id: int) -> Activity:
    parent = activity.parent_channel_id
    is_there = activity.channel_id == thread_id and activity.is_open
    return activity.moved(parent) if parent and is_there else activity
