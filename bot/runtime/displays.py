"""The entry to message delivery: features answer taps through it, and the gateway reports channels to it."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Hashable, Iterable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from typing import cast
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.runtime.activity import Activity
from bot.runtime.messages.channel import ChannelMessage
from bot.runtime.messages.delivery import Delivery
from bot.runtime.messages.display import EVERYONE, Display, LiveMessage
from bot.runtime.messages.dm_opener import DmOpener
from bot.runtime.messages.private import PrivateMessage
from bot.runtime.messages.sweeper import Sweeper
from bot.runtime.ports import Address, ChannelGone, Reply
from bot.runtime.screens import PrivateScreens
from bot.values.language import Text, tr
from bot.values.refusal import Refusal
from storage import activities as rows
from storage import messages
from storage.activities import Key
from storage.database import Transaction
from storage.errors import StorageError
from storage.messages import MessageRow
from storage.players import Player

log = logging.getLogger(__name__)


class Displays:
    """Holds the `Display` of each activity that has messages to update."""

    def __init__(self, delivery: Delivery) -> None:
        self._activities, self._tasks, self._pacer = delivery.activities, delivery.tasks, delivery.pacer
        self._database = delivery.activities.database
        self.sweeper, self._dm_opener = Sweeper(delivery), DmOpener(delivery)
        self._displays: dict[Key, Display] = {}
        self._closing: set[Key] = set()
        self._takeovers = WeakValueDictionary[Key, asyncio.Lock]()
        # The version at which each activity's message was last deleted by someone else.
        self._deleted_at = LRUCache[Key, int](maxsize=5_000)
        self._pacer.places.on_change = self._place_changed

    def show(self, activity: Activity) -> None:
        if self._activities.handlers[activity.kind].screens:
            self.of(activity).refresh()
            self._dm_opener.add(activity.expected_readers)

    def of(self, activity: Activity) -> Display:
        """Returns the activity's `Display`, creating it if need be. An idle one is later dropped."""
        if (display := self._displays.get(activity.key)) is None:
            screens = self._activities.handlers[activity.kind].screens
            assert screens
            display = Display(activity, screens, self.sweeper, _new_message, self._close)
            self._displays[activity.key] = display
        display.hold(activity)
        return display

    async def answer_in_place(
        self, reply: Reply, activity: Activity, player: int = EVERYONE, after: Awaitable[object] | None = None
    ) -> None:
        """Awaits the change `after`, if any, and then answers the tap by editing the tapped message."""
        display = self.of(activity)
        message = _private(display, player) if player and reply.on_private_message else _channel(display)
        with message.paused():
            try:
                await (after or _nothing())
            except Refusal:
                # A control that is refused may be on a message that has fallen behind.
                message.refresh()
                raise
            if player not in activity.readers:
                self.note_seated(reply, activity, player)
            await message.answer(reply, anew=False)

    async def answer_in_channel(self, reply: Reply, activity: Activity, player: int = EVERYONE) -> None:
        """Answers with the activity's public message, at the foot of the channel."""
        self.note_seated(reply, activity, player)
        await _channel(self.of(activity)).answer(reply, anew=True)

    async def answer_privately(
        self,
        reply: Reply,
        activity: Activity,
        player: int,
        after: Awaitable[object] | None = None,
        *,
        anew: bool = False,
        page: Hashable = None,
    ) -> None:
        """Awaits `after`, and answers with the player's own message: the tapped one, or else a new one.

        If `after` is refused, a reader's message says why, so that nothing piles up under it.
        """
        message, remark = _private(self.of(activity), player), None
        with message.paused():
            try:
                await (after or _nothing())
            except Refusal as refusal:
                if player not in activity.readers:
                    raise
                reply.refuses(remark := str(refusal))
            await message.answer(reply, anew=anew or not reply.on_private_message, remark=remark, page=page)

    def note_seated(self, reply: Reply, activity: Activity, player: int) -> None:
        """Keeps the request that has seated a player, in case their DMs turn out to be closed."""
        if player and isinstance((display := self.of(activity)).screens, PrivateScreens):
            _private(display, player).joined_by = reply

    async def reserve_answer(self, transaction: Transaction, activity: Activity, reply: Reply) -> None:
        """Stores that a command's coming answer is a new activity's message, to find it after a crash."""
        tapped = reply.tapped_id
        name = str(tapped or f"answer {activity.key}")
        row = MessageRow(
            name, "live" if tapped else "posting", *activity.key, "channel", 0, activity.channel_id
        )
        await messages.save(
            transaction, row._replace(message_id=tapped, token=reply.own_token, is_original=True)
        )

    def takeover_lock(self, key: Key) -> asyncio.Lock:
        """Returns the lock that puts the taps on a finished activity's message in order."""
        return self._takeovers.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def taking_over(self, key: Key, reply: Reply) -> AsyncIterator[None]:
        """Hands a finished activity's tapped message to the caller, and stops any late edit of it."""
        assert reply.channel_id
        assert reply.tapped_id
        async with self.takeover_lock(key):
            is_staying = False
            with suppress(Refusal):
                activity = await self._activities.load(self._database, key)
                if activity.is_final:
                    message = _channel(display := self.of(activity))
                    async with message.answering():
                        is_staying = message.owes_keepsake or self.sweeper.is_on_keepsake(reply)
                        if not is_staying:
                            await self._hand_over(
                                display, activity, Address(reply.channel_id, reply.tapped_id)
                            )
            if is_staying or self.sweeper.is_on_keepsake(reply):
                raise Refusal(
                    tr("That picture is staying in the channel. Use the buttons that come below it.")
                )
            yield

    async def _hand_over(self, display: Display, activity: Activity, tapped: Address) -> None:
        tracked = display.tracked("channel")
        # Any twin of the tapped message goes.
        tracked.adopt(tapped, None, tracked.announced)
        await display.rows.save()
        await self._mark_shown(activity, is_shown=True)
        tracked.release()
        display.refreshed_version = None

    @asynccontextmanager
    async def forgetting(self, player: int, activities: Iterable[Activity]) -> AsyncIterator[None]:
        """Surrounds the deletion of a player's data, and then deletes their private messages."""
        with ExitStack() as held:
            for display in map(self.of, activities):
                held.enter_context(display.message(player).paused())
                # Afterwards the database no longer says where they are.
                await display.context()
            yield
            self.reread(player)
            # Any note may name them, and none is worth keeping.
            for display in [each for each in self._displays.values() if each.note]:
                self.change_note(display.activity, lambda _: None)

    def change_note(self, activity: Activity, change: Callable[[Hashable], Hashable]) -> None:
        """Replaces the `Context.note` of an activity's screens, and has them shown again."""
        display = self.of(activity)
        display.note = change(display.note)
        display.refresh()

    def bring_down(self, activity: Activity) -> None:
        """Posts the activity's public message anew, at the foot of its channel."""
        _channel(self.of(activity)).bring_down()

    def try_again(self, activity: Activity) -> None:
        """Sends the public message again, even if it seems current or its channel has refused the bot."""
        self._pacer.places.end_rest(activity.channel_id)
        message = _channel(self.of(activity))
        message.tracked.shown = None
        message.refresh()

    def channel_error(self, activity: Activity) -> Text | None:
        """Why the activity's public message cannot be updated, or None if no obstacle is known."""
        if display := self._displays.get(activity.key):
            return display.channel_error
        return self._pacer.places.why_not(activity.channel_id, "edit")

    def is_stuck(self, activity: Activity, player: int) -> bool:
        return _private(self.of(activity), player).is_stuck()

    def must_have_room(self) -> None:
        if self._pacer.is_overloaded:
            raise Refusal(
                tr(
                    "The club is so busy that another table would slow everyone down. "
                    "Try again in a few minutes."
                )
            )

    def reread(self, player: int) -> None:
        """Reloads a player's name and preferences in every display that shows them."""
        for display in list(self._displays.values()):
            if display.players.pop(player, None) and not display.is_forgotten:
                display.refresh()

    def notice_server_locale(self, server_id: int, locale: str) -> None:
        """Has a server's live messages shown in its new language. One that waits follows when it changes."""
        for display in list(self._displays.values()):
            if display.activity.server_id == server_id:
                display.server_locale = locale
                display.channel_changed(moved=False)

    def count(self) -> int:
        """How many activities are in memory."""
        return len(self._displays)

    def notice_player(self, player: Player) -> None:
        """Rereads a player whom any display holds with another name or avatar."""
        held = (each.players[player.id] for each in self._displays.values() if player.id in each.players)
        if any(each.looks != player.looks for each in held):
            self.reread(player.id)

    def count_chat(self, channel_id: int, message_id: int) -> None:
        displays = self._in(channel_id)
        # The parts of one activity share the count, or sixteen tables would come down after a dozen lines.
        parts = Counter(display.activity.parent for display in displays)
        for display in displays:
            if _message_id(display) != message_id:
                parent = display.activity.parent
                _channel(display).buried_under += 1 / parts[parent] if parent else 1

    async def notice_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        """Reposts deleted public messages, once for each version, as some channels delete by themselves."""
        keys = await messages.public_among(self._database, message_ids)
        keys |= {
            own: each.activity.key
            for each in self._in(channel_id)
            if (own := _message_id(each)) in message_ids
        }
        for message_id, key in keys.items():
            if message_id in self.sweeper.doomed:
                continue
            self.sweeper.doomed[message_id] = None
            with suppress(Refusal):
                activity = await self._activities.load(self._database, key)
                if self._deleted_at.get(key) != activity.version:
                    self._deleted_at[key] = activity.version
                    with (message := _channel(display := self.of(activity))).paused():
                        await display.mark_unshown()
                        message.refresh()

    def channel_is_deleted(self, channel_id: int) -> None:
        self._pacer.places.note_refusal(channel_id, "edit", ChannelGone())

    def server_is_back(self, server_id: int) -> None:
        for display in list(self._displays.values()):
            if display.activity.server_id == server_id:
                self._pacer.places.end_rest(display.activity.channel_id)
                display.channel_changed(moved=False)

    def _place_changed(self, channel_id: int) -> None:
        for display in self._in(channel_id):
            display.channel_changed(moved=False)
        places = self._pacer.places
        if places.is_deleted(channel_id) or not places.why_not(channel_id, "post"):
            self._tasks.start(self._wake_waiting(channel_id))

    async def _wake_waiting(self, channel_id: int) -> None:
        """Loads a channel's activities that are not in memory, so that any which is behind is shown."""
        for key in await rows.waiting_in(self._database, channel_id):
            kind = self._activities.handlers.get(key.kind)
            if kind and kind.screens and key not in self._displays:
                with suppress(Refusal):
                    display = self.of(await self._activities.load(self._database, key))
                    with display.message(EVERYONE).paused():
                        await display.context()

    def _in(self, channel_id: int) -> list[Display]:
        return [display for display in self._displays.values() if display.activity.channel_id == channel_id]

    def _close(self, display: Display) -> None:
        key = display.activity.key
        if self._displays.get(key) is display and key not in self._closing:
            self._closing.add(key)
            self._tasks.start(self._evict(display))

    async def _evict(self, display: Display) -> None:
        activity, refreshed = display.activity, display.refreshed_version
        try:
            if display.is_done:
                # One that waits in a lost channel must find out again when it is woken.
                is_lost = activity.is_open and display.channel_error is not None
                await self._mark_shown(activity, is_shown=None if refreshed is None else not is_lost)
        except StorageError as error:
            log.warning("%s %s will be put away later.", error, activity.key)
            self._tasks.retry(partial(self._evict, display))
            return
        self._closing.discard(activity.key)
        if display.is_done and (display.activity, display.refreshed_version) == (activity, refreshed):
            del self._displays[activity.key]
        else:
            display.close_if_done()

    async def _mark_shown(self, activity: Activity, *, is_shown: bool | None) -> None:
        """Stores whether this version has been shown, and forgets the messages of an ended activity.

        With None the stored mark is kept, since answering a late tap shows the end nowhere else.
        """
        async with self._database.transaction() as transaction:
            row = await rows.get(transaction, activity.key)
            if row is None or row.version != activity.version:
                return
            is_shown = row.shown if is_shown is None else is_shown
            if is_shown != row.shown:
                await rows.mark_shown(transaction, activity.key, is_shown=is_shown)
            if is_shown and activity.is_final:
                await messages.forget(transaction, activity.key)
                if not self._activities.handlers[activity.kind].keeps(activity):
                    await rows.delete(transaction, activity.key)


def _new_message(display: Display, player: int) -> LiveMessage:
    return PrivateMessage(display, player) if player else ChannelMessage(display)


def _channel(display: Display) -> ChannelMessage:
    return cast("ChannelMessage", display.message(EVERYONE))


def _private(display: Display, player: int) -> PrivateMessage:
    return cast("PrivateMessage", display.message(player))


def _message_id(display: Display) -> int:
    address = display.tracked("channel").address
    return address.message_id if address else 0


async def _nothing() -> None:
    pass
