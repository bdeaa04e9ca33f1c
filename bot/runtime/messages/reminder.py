"""The message that mentions a player who is slow or cannot be sent a DM, since edits make no sound."""

from contextlib import suppress
from typing import Any

from bot.runtime.activity import Activity
from bot.runtime.messages.display import EVERYONE, LiveMessage
from bot.runtime.messages.reader import Reader
from bot.runtime.pacer import Urgency
from bot.runtime.ports import Address, Gone, Unreachable
from bot.runtime.screens import Context
from bot.values.language import speaking
from bot.values.screen import Screen


class Reminder(LiveMessage):
    """A player's mention. It has its own task, so that waiting for a channel never holds up their hand."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader.display, reader.call)
        self._reader, self._call = reader, reader.call

    def urgency(self) -> Urgency:
        cause = self._cause(self.display.activity)
        return Urgency.CHANNEL if cause and self._is_owed(cause) else Urgency.MILESTONE

    async def catch_up(self, context: Context[Any]) -> None:
        if (cause := self._cause(context.activity)) != self._call.announced:
            self._call.retire()
            self._call.announced = None
        if cause is None:
            return
        try:
            if self._is_owed(cause):
                await self._post(context, cause)
            # The turn may have been given fresh time, or the message that it links to posted anew.
            await self._call.edit(self._screen(context, self._dm_it_is_in))
        except Gone:
            self._call.release()
        except Unreachable as error:
            self.retry_after_refusal(error)
        else:
            if self._call.address and self._reader.is_out_of_reach:
                await self._reader.start_clock(context.activity)

    def _cause(self, activity: Activity) -> str | None:
        """A key for why the player is to be mentioned, or None. Each new value is a new mention."""
        reader = self._reader
        if (person := self.display.players.get(reader.player)) and person.user_id is None:
            return None
        prompt, cause = activity.prompt(reader.player), activity.notify_key(reader.player)
        if prompt is None and (key := activity.reminder_key(reader.player)):
            return key
        if cause and self._call.has_announced(cause):
            return self._call.announced
        if prompt and not cause:
            # A live turn starts again after a restart, and so does its call.
            cause = f"turn {prompt.decision} in run {self.delivery.run}"
        is_due = prompt and (prompt.wants_reminder or reader.is_out_of_reach)
        # Otherwise a new DM brings the news.
        is_untold = reader.news_owed(activity) and (reader.panel.address or not reader.takes_new_dms)
        return cause if is_due or is_untold or cause == self._call.announced else None

    def _is_owed(self, cause: str) -> bool:
        """Whether the mention is yet to be posted, or is in a channel that the activity has left."""
        call = self._call
        is_left_behind = call.address and not (
            self._dm_it_is_in or call.is_in(self.display.activity.channel_id)
        )
        return cause != call.announced or bool(is_left_behind)

    @property
    def _dm_it_is_in(self) -> Address | None:
        """The address of the player's DM hand, if the mention is in the same DM."""
        dm = self._reader.dm.address
        return dm if dm and self._call.is_in(dm.channel_id) else None

    async def _post(self, context: Context[Any], cause: str) -> None:
        activity, reader = context.activity, self._reader
        if (dm := reader.dm_in_use) and reader.takes_new_dms and not activity.notify_key(reader.player):
            with suppress(Unreachable):
                return await self._call.post(dm.channel_id, self._screen(context, dm), cause)
        if activity.channel_id:
            await self._call.post(activity.channel_id, self._screen(context, None), cause)
        return None

    def _screen(self, context: Context[Any], dm: Address | None) -> Screen:
        reader = self._reader
        with speaking(self.display.locale(reader.player if dm else EVERYONE)):
            return reader.screens.reminder(
                context, reader.player, dm and dm.without_token(), dms_closed=reader.has_no_dm
            )
