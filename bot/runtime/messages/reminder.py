"""Edits make no sound, so a slow player gets one new message that mentions them, until they move."""

from contextlib import suppress
from typing import Any, Protocol

from bot.runtime.activity import Activity
from bot.runtime.budgets import Route
from bot.runtime.messages.live import LiveMessage
from bot.runtime.messages.post import Post
from bot.runtime.messages.subject import Subject
from bot.runtime.pacer import Need, Urgency
from bot.runtime.ports import Address, Gone, Unreachable
from bot.runtime.screens import Context, PrivateScreens
from bot.screen import Screen


class PrivateSide(Protocol):
    """What a reminder knows of the private message that it leads to."""

    player: int
    screens: PrivateScreens[Any]

    @property
    def dm(self) -> Post: ...

    @property
    def dm_in_use(self) -> Address | None: ...

    @property
    def is_out_of_reach(self) -> bool: ...

    def is_owed_a_mention(self, activity: Activity) -> bool: ...

    async def start_clock(self, activity: Activity) -> None: ...


class Reminder(LiveMessage):
    """It goes where the private message is, which refreshes it. It queues apart: no token can carry it."""

    def __init__(self, subject: Subject, private: PrivateSide) -> None:
        super().__init__(subject)
        self._private = private
        # What the player has been called to, and in which DM if not in the channel.
        self._dm: Address | None = None
        self._channel_id = subject.activity.channel_id
        self._called_to: str | None = None
        # The last call that the channel refused.
        self._refused: str | None = None
        # Someone can close their DMs in mid-game, and the message that is already there can still be edited.
        self._dm_refused = self._says_dms_are_closed = False

    @property
    def post(self) -> Post:
        return self.subject.post("reminder", self._private.player)

    def need(self) -> Need:
        cause = self._cause(self.subject.activity)
        if cause and self._owes_call(cause):
            return Need(Urgency.CHANNEL, counted=True)
        urgency = Urgency.MILESTONE if self.subject.activity.is_open else Urgency.CHANNEL
        return Need(urgency, counted=not cause and bool(self.post.address or self.post.unsettled_in))

    def route(self) -> Route | None:
        if self.post.unsettled_in:
            return self.post.unsettled_in
        may_write = self.need().counted or self.post.address is not None
        is_in_channel = may_write and (self._private.dm_in_use is None or self._dm_refused)
        return self.subject.activity.channel_id if is_in_channel else None

    async def catch_up(self, context: Context[Any]) -> None:
        if self._called_to is None and self.post.announced and (call := self.post.address):
            self._take_up(call)
        if (cause := self._cause(context.activity)) is None:
            await self.post.remove()
        elif self._owes_call(cause):
            self._called_to = cause if await self._call(context, cause) else None
            self._channel_id = context.activity.channel_id
        else:
            await self._keep_true(context)
        if cause and self._private.is_out_of_reach and self.post.shown == self._screen(context):
            await self._private.start_clock(context.activity)
        # With no call standing, one is owed again: to someone who comes back, or once there is a channel.
        call = self.post.address
        is_standing = call and (self._dm or call.channel_id == context.activity.channel_id)
        if cause is None or (context.trouble and not is_standing):
            self._called_to = None
        await self.post.clear_up()

    def _take_up(self, call: Address) -> None:
        """A call that was made before a restart, or before the activity last left memory."""
        dm = self._private.dm.address
        self._dm = dm if dm and dm.channel_id == call.channel_id else None
        self._called_to, self._channel_id = self.post.announced, call.channel_id
        self._says_dms_are_closed = self._private.is_out_of_reach

    def _owes_call(self, cause: str) -> bool:
        has_moved = self._dm is None and self._channel_id != self.subject.activity.channel_id
        return cause != self._called_to or has_moved

    def _cause(self, activity: Activity) -> str | None:
        """A player who has nothing to look at is called at once."""
        if (person := self.subject.players.get(self._private.player)) and person.user_id is None:
            return None
        news = activity.news(self._private.player)
        if (prompt := activity.prompt(self._private.player)) is None:
            is_due = news == self._called_to or self._private.is_owed_a_mention(activity)
            return activity.recall(self._private.player) or (news if is_due else None)
        cause = news or str(prompt.decision)
        is_due = prompt.wants_reminder or self._private.is_out_of_reach or cause == self._called_to
        return cause if is_due or self._private.is_owed_a_mention(activity) else None

    def _screen(self, context: Context[Any]) -> Screen:
        private = self._private
        return private.screens.reminder(
            context, private.player, self._dm, dms_closed=self._says_dms_are_closed
        )

    async def _call(self, context: Context[Any], cause: str) -> bool:
        """False if it is still owed. The channel may be back at once, so one refusal is not final."""
        activity, prompt = context.activity, context.activity.prompt(self._private.player)
        # A live turn starts again after a restart, and so does its call. Any other is made only once.
        is_news = cause == activity.news(self._private.player)
        news = None if prompt and not is_news else cause
        self._says_dms_are_closed = self._private.is_out_of_reach
        self._dm = None if self._dm_refused or is_news else self._private.dm_in_use
        self.post.announced = None if news is None else self.post.announced
        if self._dm:
            try:
                await self.post.send(self._dm.channel_id, self._screen(context), news)
            except Unreachable:
                self._dm_refused, self._dm = True, None
        if self._dm is None and activity.channel_id and not context.trouble:
            try:
                await self.post.send(activity.channel_id, self._screen(context), news)
            except Unreachable:
                self.subject.channel_refused()
                if cause != self._refused:
                    self._refused = cause
                    return False
        return True

    async def _keep_true(self, context: Context[Any]) -> None:
        """The turn may have been given fresh time, or the message that it links to posted anew."""
        self._dm = self._dm and (self._private.dm_in_use or self._dm)
        if context.trouble and not self._dm:
            return
        try:
            with suppress(Unreachable):
                await self.post.edit(self._screen(context))
        except Gone:
            await self.post.forget()
