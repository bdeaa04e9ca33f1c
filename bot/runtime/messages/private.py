"""A player's own message: in a DM, or in a private panel in the channel, whichever they used last."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from bot.runtime.activity import Activity
from bot.runtime.budgets import Route
from bot.runtime.messages.live import LiveMessage
from bot.runtime.messages.post import Post
from bot.runtime.messages.reminder import Reminder
from bot.runtime.messages.subject import Subject
from bot.runtime.pacer import Need, Urgency
from bot.runtime.ports import Address, Gone, Lapsed, Reply, Unreachable
from bot.runtime.screens import Context, PrivateScreens, Recipient
from bot.screen import Screen
from storage import players

# One message that Discord never takes, while all else works, must not stall everyone for good.
LONGEST_STUCK_SECONDS = 300
# A minute less than Discord allows.
TOKEN_SECONDS = 840


class PrivateMessage(LiveMessage):
    def __init__(self, subject: Subject, player: int) -> None:
        super().__init__(subject)
        assert isinstance(subject.screens, PrivateScreens)
        self.screens, self.player = subject.screens, player
        # How they joined. If their DMs turn out to be closed, it is the way to tell them privately.
        self.joined_by: Reply | None = None
        self.dms_closed = False
        # DMs that have been closed in mid-game take no new message, but the old one can still be edited.
        self._news_refused = False
        self._reminder = Reminder(subject, self)
        self._milestone: Hashable = None
        self._decision_timed: int | None = None
        # The decision that was last found stuck, and when first.
        self._stuck: tuple[int | None, float] = None, 0
        self._has_token = False
        # Not known of a token from before a restart.
        self._token_lapses = 0.0
        # Why their last request was refused, and the milestone that it goes with.
        self._remark: tuple[str | None, Hashable] = None, None
        self._left_behind = False

    @property
    def dm(self) -> Post:
        return self.subject.post("dm", self.player)

    @property
    def panel(self) -> Post:
        return self.subject.post("panel", self.player)

    @property
    def idle(self) -> bool:
        return super().idle and self._reminder.idle

    @property
    def is_out_of_reach(self) -> bool:
        return self.dms_closed and not self.panel.address

    @property
    def dm_in_use(self) -> Address | None:
        return None if self.panel.address or self.dms_closed else self.dm.address

    def is_owed_a_mention(self, activity: Activity) -> bool:
        """There is news, and no new DM can bring it."""
        return bool(self._news_owed(activity)) and (self.dm_in_use is None or self._news_refused)

    def is_stuck(self) -> bool:
        """Whether Discord or a backlog is keeping the player's turn from being shown, and timed from then."""
        decision, now = self._decision_in(self.subject.activity), self.subject.activities.clock()
        # A call that a deleted thread refused is made again once the activity is back in its channel.
        awaits_channel = self.is_out_of_reach and self.subject.channel_is_behind()
        if (self.idle and not awaits_channel) or decision == self._decision_timed:
            return False
        if self._stuck[0] != decision:
            self._stuck = decision, now
        return now - self._stuck[1] < LONGEST_STUCK_SECONDS

    def route(self) -> Route | None:
        """One person's tables all share their DM, so that comes first if it will be written to."""
        context, dm = self.subject.known(), self.dm.address
        if self.panel.address:
            is_dm_stale = dm and self.dm.shown != self.screens.moved_to_channel(context)
            return dm.channel_id if dm and is_dm_stale else self.panel.route
        if dm:
            return dm.channel_id if self._news_owed(context.activity) else self.dm.route
        person = context.players.get(self.player)
        return person.dm_channel_id if person else None

    def need(self) -> Need:
        activity = self.subject.activity
        if activity.prompt(self.player):
            return Need(Urgency.TURN, counted=not self._has_token)
        counted = not self._has_token and bool(activity.readers)
        if not activity.is_open:
            # An activity stays in memory until its end is shown, so this may not wait for a quiet moment.
            return Need(Urgency.CHANNEL, counted=counted)
        if not self._milestone or self._milestone_in(self.subject.known()) != self._milestone:
            return Need(Urgency.MILESTONE, counted=counted)
        return Need(Urgency.COSMETIC, counted=False)

    async def answer(self, reply: Reply, *, anew: bool = False, remark: str | None = None) -> None:
        """With the tapped message or, `anew`, a new one. From now on that is the one kept up to date."""
        with self.awaiting_answer():
            async with self.newest() as context:
                self._remark = remark, self.screens.milestone(context.activity, self.player)
                lapses = self.subject.activities.clock() + TOKEN_SECONDS
                screen = self._screen(context, None if reply.in_dm else reply.channel_id, lapses)
                post = self.dm if reply.in_dm else self.panel
                if not anew:
                    post.shown = None
                address = await (
                    reply.send(screen, private=not reply.in_dm) if anew else reply.update(screen)
                )
                self._left_behind, self._token_lapses = False, lapses
                self.dms_closed &= not reply.in_dm
                self._news_refused &= not reply.in_dm
                # First, so that whatever fails below is put right.
                self.refresh()
                post.announced = context.activity.news(self.player)
                await post.adopt(address, screen)
                if reply.in_dm:
                    await self.panel.remove()
                self._note_shown(context)
                await self.start_clock(context.activity)

    def follow_channel(self, *, moved: bool) -> None:
        self._left_behind |= moved
        self.refresh()

    async def catch_up(self, context: Context[Any]) -> None:
        if context.players[self.player].user_id is None:
            # Their data has been deleted, and nothing could bring these up to date again.
            for post in (self.dm, self.panel, self._reminder.post):
                await post.remove()
            return
        if not (self.player in context.activity.readers or self.dm.address or self.panel.address):
            return
        if not (self._can_wait() or await self._show_in_panel(context) or await self._show_in_dm(context)):
            await self._offer_panel(context)
        self._note_shown(context)
        if self._decision_in(context.activity) is None or not self.is_out_of_reach:
            await self.start_clock(context.activity)
        await self.panel.clear_up()
        await self.dm.clear_up()

    async def start_clock(self, activity: Activity) -> None:
        """The player has been shown this, or called to it. Only the first time counts."""
        if (decision := self._decision_in(activity)) != self._decision_timed:
            await self.subject.activities.prompted(activity, self.player)
            self._decision_timed = decision

    def _screen(self, context: Context[Any], channel_id: int | None, token_lapses: float) -> Screen:
        """For a panel in that channel or, with None, for the DM."""
        activity, (remark, milestone) = context.activity, self._remark
        has_every_change = activity.is_slow and channel_id is None
        recipient = Recipient(
            self.player,
            sees_public=channel_id == activity.channel_id,
            is_kept_current=has_every_change or self._can_keep_current(activity, token_lapses),
            remark=remark if remark and milestone == self.screens.milestone(activity, self.player) else None,
        )
        screen = self.screens.private(context, recipient)
        return screen.in_words() if self.subject.pacer.pictures_are_behind else screen

    def _can_wait(self) -> bool:
        """While the bot is behind, one that was made to stay true until its next milestone is left so."""
        is_shown = (self.panel if self.panel.address else self.dm).shown is not None
        return is_shown and self.subject.pacer.drawing_is_behind and self.need().urgency is Urgency.COSMETIC

    def _can_keep_current(self, activity: Activity, token_lapses: float) -> bool:
        """Only by a token, and one that will still work when the activity must next change."""
        timer = activity.timer
        return timer is not None and timer.due < token_lapses and not self.subject.pacer.drawing_is_behind

    def _milestone_in(self, context: Context[Any]) -> Hashable:
        """With all else that must be shown: the link to the channel, any trouble, and the reader's tastes."""
        activity = context.activity
        return (
            (self.screens.milestone(activity, self.player), activity.news(self.player)),
            (context.address, context.trouble, context.players.get(self.player)),
            activity.version if activity.is_slow else self._can_keep_current(activity, self._token_lapses),
        )

    def _decision_in(self, activity: Activity) -> int | None:
        prompt = activity.prompt(self.player)
        return prompt.decision if prompt else None

    def _news_owed(self, activity: Activity) -> str | None:
        news = activity.news(self.player)
        return (
            None if news in (self.dm.announced, self.panel.announced, self._reminder.post.announced) else news
        )

    def _note_shown(self, context: Context[Any]) -> None:
        self._milestone = self._milestone_in(context)
        self._has_token = any(post.address and post.address.token for post in (self.panel, self.dm))
        self._reminder.refresh()

    async def _show_in_panel(self, context: Context[Any]) -> bool:
        address = self.panel.address
        if address is None or address.token is None:
            return False
        screen = self._screen(context, address.channel_id, self._token_lapses)
        try:
            if address.channel_id != context.activity.channel_id and self._left_behind:
                await self.panel.remove()
                self._milestone = None
                return False
            if self._left_behind:
                await self._open_panel(address.channel_id, address.token, screen)
            await self.panel.edit(screen)
        except (Gone, Lapsed, Unreachable):
            await self.panel.forget()
            self._milestone = None
            return False
        self.dm.drop_token()
        try:
            await self.dm.edit(self.screens.moved_to_channel(context))
        except (Gone, Unreachable):
            await self.dm.forget()
        return True

    async def _show_in_dm(self, context: Context[Any]) -> bool:
        if self.dms_closed:
            return False
        if await self._announce_in_dm(context):
            return True
        if self._news_refused and not self.dm.address:
            # With nothing to edit, the same post would only be refused again.
            await self._give_up_dms()
            return False
        if self.dm.address and self.dm.address.token:
            with suppress(Gone, Lapsed, Unreachable):
                await self.dm.edit(self._screen(context, None, self._token_lapses))
                return True
            self.dm.drop_token()
        self._token_lapses = 0
        # Without a token every edit counts against the whole bot's rate limit.
        if self.dm.shown is None or self._milestone_in(context) != self._milestone:
            try:
                channel_id, screen = await self._dm_channel(context), self._screen(context, None, 0)
                await self.dm.show(channel_id, screen, however_old=context.activity.is_slow)
            except Unreachable:
                await self._give_up_dms()
                return False
        return True

    async def _give_up_dms(self) -> None:
        self.dms_closed = True
        # The stored channel may be the cause, as when the host moves to another bot account.
        await self._store_dm_channel(None)

    async def _announce_in_dm(self, context: Context[Any]) -> bool:
        if self._news_refused or not (news := self._news_owed(context.activity)):
            return False
        try:
            await self.dm.send(await self._dm_channel(context), self._screen(context, None, 0), news)
        except Unreachable:
            self._news_refused = True
            return False
        self._token_lapses = 0
        return True

    async def _dm_channel(self, context: Context[Any]) -> int:
        if self.dm.address:
            return self.dm.address.channel_id
        person = context.players[self.player]
        if person.dm_channel_id:
            return person.dm_channel_id
        assert person.user_id
        channel_id = await self.subject.courier.open_dm(person.user_id)
        await self._store_dm_channel(channel_id)
        return channel_id

    async def _store_dm_channel(self, channel_id: int | None) -> None:
        async with self.subject.activities.database.transaction() as transaction:
            await players.set_dm_channel(transaction, self.player, channel_id)

    async def _offer_panel(self, context: Context[Any]) -> None:
        reply, self.joined_by = self.joined_by, None
        # The token reaches only the channel where they joined.
        has_hand = context.activity.prompt(self.player) or not context.activity.news(self.player)
        if reply and has_hand and context.activity.is_open and not context.activity.came_from:
            token, channel_id = await reply.token(), context.activity.channel_id
            with suppress(Gone, Lapsed, Unreachable):
                await self.subject.courier.whisper(token, self.screens.dms_are_closed)
                await self._open_panel(channel_id, token, self._screen(context, channel_id, 0))

    async def _open_panel(self, channel_id: int, token: str, screen: Screen) -> None:
        self._left_behind = False
        message_id = await self.subject.courier.whisper(token, screen)
        await self.panel.adopt(Address(channel_id, message_id, token), screen)
