"""Hears of every change to an activity, and of what happens in its channel."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from bot.refusal import Refusal
from bot.runtime.activities import Activities
from bot.runtime.activity import Activity
from bot.runtime.messages.display import Display
from bot.runtime.outages import Outages
from bot.runtime.pacer import Pacer
from bot.runtime.ports import Address, Courier
from bot.runtime.tasks import Tasks
from storage import activities as rows
from storage import messages
from storage.activities import Key
from storage.errors import StorageError

log = logging.getLogger(__name__)


class Displays:
    def __init__(
        self, activities: Activities, courier: Courier, pacer: Pacer, tasks: Tasks, outages: Outages
    ) -> None:
        self._activities, self._courier, self._pacer, self._tasks = activities, courier, pacer, tasks
        self._outages = outages
        self._displays: dict[Key, Display] = {}
        self._closing: set[Key] = set()
        self._takeovers = WeakValueDictionary[Key, asyncio.Lock]()

    def show(self, activity: Activity) -> None:
        if self._activities.kinds[activity.kind].screens:
            display = self.of(activity)
            display.channel.notice(activity)
            display.refresh()

    def of(self, activity: Activity) -> Display:
        """That of one which is over lasts only while it is in use."""
        if (display := self._displays.get(activity.key)) is None:
            screens = self._activities.kinds[activity.kind].screens
            assert screens
            display = self._displays[activity.key] = Display(
                activity,
                screens,
                self._activities,
                self._courier,
                self._pacer,
                self._tasks,
                self._outages,
                self._close,
            )
        display.hold(activity)
        return display

    def trouble(self, activity: Activity) -> str | None:
        """Why its message cannot be kept up to date, as far as is known."""
        return display.trouble if (display := self._displays.get(activity.key)) else None

    def must_have_room(self) -> None:
        if self._pacer.is_overloaded:
            raise Refusal(
                "The club is so busy that another table would slow everyone down. Try again in a few minutes."
            )

    @asynccontextmanager
    async def taking_over(self, key: Key, tapped: Address) -> AsyncIterator[None]:
        """Sole use of the message of an activity that is over. No late edit will put its end back."""
        async with self._takeovers.setdefault(key, asyncio.Lock()):
            with suppress(Refusal):
                activity = await self._activities.load(self._activities.database, key)
                if activity.is_final:
                    await self.of(activity).channel.let_go(tapped)
                    await self._mark_shown(activity, is_shown=True)
            yield

    def reread(self, player: int) -> None:
        """After a player's preferences change, or their data is deleted."""
        for display in list(self._displays.values()):
            if display.players.pop(player, None):
                display.refresh()

    def count_chat(self, channel_id: int, message_id: int) -> None:
        displays = self._in(channel_id)
        # The parts of one activity share the count, or sixteen tables would come down after a dozen lines.
        parts = Counter(display.activity.parent for display in displays)
        for display in displays:
            if not display.channel.is_message(message_id):
                parent = display.activity.parent
                display.channel.messages_since += 1 / parts[parent] if parent else 1

    def notice_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        for display in self._in(channel_id):
            if any(map(display.channel.is_message, message_ids)):
                display.channel.deleted()

    async def channel_is_deleted(self, channel_id: int) -> None:
        for display in self._in(channel_id):
            display.channel.try_again()
        # Those that only wait are not in memory.
        for key in await rows.waiting_in(self._activities.database, channel_id):
            if self._activities.kinds[key.kind].screens and key not in self._displays:
                with suppress(Refusal):
                    self.of(await self._activities.load(self._activities.database, key)).channel.try_again()

    def server_is_back(self, server_id: int) -> None:
        for display in self._displays.values():
            if display.activity.server_id == server_id and display.trouble:
                display.channel.try_again()

    def _in(self, channel_id: int) -> list[Display]:
        return [display for display in self._displays.values() if display.activity.channel_id == channel_id]

    def _close(self, display: Display) -> None:
        key = display.activity.key
        if self._displays.get(key) is display and key not in self._closing:
            self._closing.add(key)
            self._tasks.start(self._put_away(display))

    async def _put_away(self, display: Display) -> None:
        activity, announced = display.activity, display.announced
        try:
            if display.is_done:
                # One that waits in a lost channel forgets that, so it must find out again when it is woken.
                is_lost = activity.is_open and display.trouble is not None
                await self._mark_shown(activity, is_shown=announced is not None and not is_lost)
        except StorageError as error:
            log.warning("%s %s will be put away later.", error, activity.key)
            self._tasks.retry(partial(self._put_away, display))
            return
        self._closing.discard(activity.key)
        if display.is_done and (display.activity.version, display.announced) == (activity.version, announced):
            del self._displays[activity.key]
        else:
            display.close_if_done()

    async def _mark_shown(self, activity: Activity, *, is_shown: bool) -> None:
        async with self._activities.database.transaction() as transaction:
            row = await rows.get(transaction, activity.key)
            # Answering a late tap does not show the end anywhere else.
            if row and row.version == activity.version and (is_shown or row.shown):
                await rows.mark_shown(transaction, activity.key)
                if activity.is_final:
                    is_kept = self._activities.kinds[activity.kind].is_kept
                    await (messages.forget if is_kept else rows.delete)(transaction, activity.key)
