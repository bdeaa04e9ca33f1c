"""Edits make no sound, so a slow player gets one new message that mentions them, until they move."""

from contextlib import suppress
from typing import Any, Protocol

from bot.runtime.activity import Activity, Prompt
from bot.runtime.messages.live import LiveMessage
from bot.runtime.messages.post import Post
from bot.runtime.messages.subject import Subject
from bot.runtime.pacer import Need, Urgency
from bot.runtime.ports import Address, Unreachable
from bot.runtime.screens import Context, PrivateScreens


class PrivateSide(Protocol):
    """What a reminder knows of the private message that it leads to."""

    player: int
    screens: PrivateScreens[Any]

    @property
    def dm_in_use(self) -> Address | None: ...

    @property
    def is_out_of_reach(self) -> bool: ...


class Reminder(LiveMessage):
    """It goes where the private message is, which refreshes it. It queues apart: no token can carry it."""

    def __init__(self, subject: Subject, private: PrivateSide) -> None:
        super().__init__(subject)
        self._private = private
        self._decision: int | None = None
        # Someone can close their DMs in mid-game, and the message that is already there can still be edited.
        self._dm_refused = False

    @property
    def post(self) -> Post:
        return self.subject.post("reminder", self._private.player)

    def need(self) -> Need:
        prompt = self._calls_to(self.subject.activity)
        if prompt and prompt.decision != self._decision:
            return Need(Urgency.CHANNEL, counted=True)
        urgency = Urgency.MILESTONE if self.subject.activity.is_open else Urgency.CHANNEL
        return Need(urgency, counted=not prompt and self.post.address is not None)

    async def catch_up(self, context: Context[Any]) -> None:
        if (prompt := self._calls_to(context.activity)) is None:
            await self.post.remove()
        elif prompt.decision != self._decision:
            await self._call(context)
            self._decision = prompt.decision
        # With no call standing, one is owed again: to someone who comes back, or once there is a channel.
        if prompt is None or (context.trouble and not self.post.address):
            self._decision = None
        await self.post.clear_up()

    def _calls_to(self, activity: Activity) -> Prompt | None:
        """A player who has nothing to look at is called at once."""
        prompt, is_out_of_reach = activity.prompt(self._private.player), self._private.is_out_of_reach
        if prompt and (prompt.wants_reminder or is_out_of_reach or prompt.decision == self._decision):
            return prompt
        return None

    async def _call(self, context: Context[Any]) -> None:
        player, screens, dm = self._private.player, self._private.screens, self._private.dm_in_use
        if dm and not self._dm_refused:
            try:
                await self.post.send(dm.channel_id, screens.reminder(context, player, dm, dms_closed=False))
            except Unreachable:
                self._dm_refused = True
        if (dm is None or self._dm_refused) and not context.trouble:
            with suppress(Unreachable):
                screen = screens.reminder(context, player, None, dms_closed=self._private.is_out_of_reach)
                await self.post.send(context.activity.channel_id, screen)
