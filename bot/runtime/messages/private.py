"""A player's own message: a DM or a "panel" (ephemeral, in the channel), whichever was used last."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.runtime.activity import Activity
from bot.runtime.messages.display import EVERYONE, Display, LiveMessage
from bot.runtime.messages.reader import Reader
from bot.runtime.messages.reminder import Reminder
from bot.runtime.pacer import Urgency
from bot.runtime.ports import Address, DmsClosed, Gone, Lapsed, Reply, Unreachable
from bot.runtime.screens import Context, Recipient
from bot.values.screen import Screen

# One message that Discord never takes, while all else works, must not stall everyone for good.
LONGEST_STUCK_SECONDS = 300
# A minute less than Discord allows.
TOKEN_SECONDS = 840


class PrivateMessage(LiveMessage):
    def __init__(self, display: Display, player: int) -> None:
        self._reader = reader = Reader(display, player)
        super().__init__(display, reader.dm, player=player)
        self._screens, self._dm, self._panel = reader.screens, reader.dm, reader.panel
        self._reminder = Reminder(reader)
        # The tap or command that seated them. If their DMs are closed, it is the way to tell them privately.
        self.joined_by: Reply | None = None
        self._refresh_key_shown: Hashable = None
        # The decision that was last found stuck, and when first.
        self._stuck: tuple[int | None, float] = None, 0
        # The remark and the page of their last answer, and the refresh key that those go with.
        self._answered: tuple[str | None, Hashable, Hashable] = None, None, None
        # The channel's message has moved on since the panel was opened.
        self._is_left_behind = False

    @property
    def is_idle(self) -> bool:
        return super().is_idle and self._reminder.is_idle

    def is_stuck(self) -> bool:
        """Whether the player's turn has yet to reach them, through Discord's fault or a backlog."""
        display, reader = self.display, self._reader
        decision, now = reader.decision(display.activity), self.delivery.activities.clock()
        # A call that a deleted thread refused is made again once the activity is back in its channel.
        awaits_channel = reader.is_out_of_reach and not display.message(EVERYONE).is_idle
        if (self.is_idle and not awaits_channel) or decision == reader.decision_shown:
            return False
        if self._stuck[0] != decision:
            self._stuck = decision, now
        return now - self._stuck[1] < LONGEST_STUCK_SECONDS

    def urgency(self) -> Urgency:
        if self.display.activity.prompt(self._player):
            return Urgency.TURN
        if not self.display.activity.is_open:
            # An activity stays in memory until its end is shown, so this may not wait for a quiet moment.
            return Urgency.CHANNEL
        is_news = (
            not self._refresh_key_shown or self._refresh_key(self.display.known()) != self._refresh_key_shown
        )
        return Urgency.MILESTONE if is_news else Urgency.COSMETIC

    def notice_moved(self) -> None:
        self._is_left_behind = True

    async def answer(
        self, reply: Reply, *, anew: bool, remark: str | None = None, page: Hashable = None
    ) -> None:
        """Answers with the tapped message or, with `anew`, a new one, and tracks that one from now on."""
        async with self.answering() as context:
            self._answered = remark, page, self._screens.refresh_key(context.activity, self._player)
            lapses = self.delivery.activities.clock() + TOKEN_SECONDS
            screen = self._screen(context, None if reply.in_dm else reply.channel_id, lapses)
            tracked = self._dm if reply.in_dm else self._panel
            if not anew:
                tracked.shown = None
            address = await (reply.send(screen, private=not reply.in_dm) if anew else reply.update(screen))
            if tracked.adopt(
                replace(address, lapses=lapses), screen, context.activity.notify_key(self._player)
            ):
                self._is_left_behind, self._refresh_key_shown = False, self._refresh_key(context)
                if reply.in_dm:
                    self._panel.retire()
                    self.delivery.pacer.places.end_rest(address.channel_id)
            await self._reader.start_clock(context.activity)

    async def catch_up(self, context: Context[Any]) -> None:
        activity, reader = context.activity, self._reader
        is_owed_one = self._player in activity.readers and not self.display.is_forgotten
        if context.players[self._player].user_id is None:
            # Their data has been deleted, and nothing could bring these up to date again.
            self._dm.retire()
            self._panel.retire()
        elif is_owed_one or self._dm.address or self._panel.address:
            if not (
                self._can_wait() or await self._show_in_panel(context) or await self._show_in_dm(context)
            ):
                await self._offer_panel(context)
            self._refresh_key_shown, self.joined_by = self._refresh_key(context), None
            if reader.decision(activity) is None or not reader.is_out_of_reach:
                await reader.start_clock(activity)
        else:
            return
        self._reminder.refresh()

    def _screen(self, context: Context[Any], channel_id: int | None, token_lapses: float) -> Screen:
        """Makes a panel's screen or, with no channel, the DM's. Its token expires at `token_lapses`."""
        activity, (remark, page, refresh_key) = context.activity, self._answered
        if (remark or page) and refresh_key != self._screens.refresh_key(activity, self._player):
            remark = page = None
        has_every_change = activity.is_slow and channel_id is None
        recipient = Recipient(
            self._player,
            sees_public=channel_id == activity.channel_id,
            is_kept_current=has_every_change or self._can_keep_current(activity, token_lapses),
            remark=remark,
            page=page,
            is_panel=channel_id is not None,
        )
        screen = self._screens.private(context, recipient)
        return screen.in_words() if self.delivery.pacer.why_hands_are_light() else screen

    def _can_wait(self) -> bool:
        """Whether a merely cosmetic update can be skipped, because drawing is behind."""
        is_shown = (self._panel if self._panel.address else self._dm).shown is not None
        return is_shown and self.delivery.pacer.drawing_is_behind and self.urgency() is Urgency.COSMETIC

    def _can_keep_current(self, activity: Activity, token_lapses: float) -> bool:
        """Whether a token will still work at the activity's next change, so that edits cost nothing."""
        timer = activity.timer
        return timer is not None and timer.due < token_lapses and not self.delivery.pacer.drawing_is_behind

    def _refresh_key(self, context: Context[Any]) -> Hashable:
        """A key that changes whenever the message is worth an edit without a token."""
        activity, address = context.activity, self._panel.address or self._dm.address
        lapses = address.lapses if address else 0
        return (
            (self._screens.refresh_key(activity, self._player), activity.notify_key(self._player)),
            (
                context.address,
                context.channel_error,
                context.players.get(self._player),
                self._panel.address is None,
                # Only on a hand that is current, since any other would be drawn anew for it.
                context.note if activity.is_slow or activity.prompt(self._player) else None,
            ),
            activity.version if activity.is_slow else self._can_keep_current(activity, lapses),
        )

    async def _show_in_panel(self, context: Context[Any]) -> bool:
        address = self._panel.address
        if address and self._is_left_behind and address.channel_id != context.activity.channel_id:
            self._panel.retire()
        if not (self._panel.address and address and address.token):
            return False
        screen = self._screen(context, address.channel_id, address.lapses)
        try:
            if self._is_left_behind:
                with self.delivery.request("post", address.channel_id, address.token):
                    await self._open_panel(address, screen)
            await self._panel.edit(screen)
        except (Gone, Lapsed, Unreachable):
            self._panel.release()
            return False
        try:
            note = self._screens.moved_to_channel(context)
            with self.unless_held():
                with suppress(Lapsed):
                    await self._dm.edit(note)
                await self._dm.edit(note)
        except (Gone, Unreachable):
            self._dm.retire()
        return True

    async def _show_in_dm(self, context: Context[Any]) -> bool:
        dm, reader = self._dm, self._reader
        if self.joined_by:
            # They may have opened their DMs since their last game.
            self.delivery.pacer.places.end_rest(reader.dm_place)
        if news := reader.news_owed(context.activity):
            with suppress(Unreachable):
                await dm.post(await reader.dm_channel(), self._screen(context, None, 0), news)
        if dm.address and dm.address.token:
            with suppress(Gone, Lapsed):
                await dm.edit(self._screen(context, None, dm.address.lapses))
                return True
        try:
            # Without a token every edit counts against the whole bot's rate limit.
            if dm.shown is None or self._refresh_key(context) != self._refresh_key_shown:
                await dm.show(await reader.dm_channel(), self._screen(context, None, 0))
        except Unreachable as error:
            dm.retire()
            if not isinstance(error, DmsClosed):
                # The stored channel may be the cause, as when the host moves to another bot account.
                await self.delivery.store_dm_channel(self._player, None)
            # The retired message may have been in another channel than the one that they have now.
            return not reader.has_no_dm and await self._show_in_dm(context)
        return True

    async def _offer_panel(self, context: Context[Any]) -> None:
        activity = context.activity
        # News that asks nothing, as that they have been removed, comes as a mention instead.
        is_only_news = activity.notify_key(self._player) and not activity.prompt(self._player)
        # The token reaches only the channel where they joined.
        if (reply := self.joined_by) and activity.is_open and not (is_only_news or activity.came_from):
            token, channel_id = await reply.token(), activity.channel_id
            # One check serves both requests, since a route has one to spare.
            with suppress(Gone, Lapsed, Unreachable), self.delivery.request("post", channel_id, token):
                self.joined_by = None
                await self.delivery.discord_port.send_ephemeral(
                    channel_id, token, self._screens.dms_are_closed()
                )
                await self._open_panel(Address(channel_id, 0, token), self._screen(context, channel_id, 0))

    async def _open_panel(self, beside: Address, screen: Screen) -> None:
        """Opens a panel with another address's token. A panel has no nonce, so there is only one try."""
        assert beside.token
        self._is_left_behind = False
        message_id = await self.delivery.discord_port.send_ephemeral(beside.channel_id, beside.token, screen)
        address = replace(beside, message_id=message_id, is_original=False)
        self._panel.adopt(address, screen, self._panel.announced)
