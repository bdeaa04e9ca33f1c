"""A player's hand: in a DM, or in a private panel in the channel, whichever they used last."""

from collections.abc import Hashable
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.features.tables.table import AnyTable, Stage
from bot.runtime.messages.live import Surface
from bot.runtime.messages.post import Post
from bot.runtime.messages.reminder import Reminder
from bot.runtime.pacer import Need, Urgency
from bot.runtime.ports import Address, Gone, Lapsed, Reply, Showing, Unreachable
from bot.screen import Screen
from storage import players

if TYPE_CHECKING:
    from bot.runtime.messages.subject import Display


class Hand(Surface[Showing]):
    def __init__(self, display: "Display", player: int) -> None:
        super().__init__(display)
        self.display = display
        self.player = player
        # How they joined. If their DMs turn out to be closed, it is the way to tell them privately.
        self.joined_by: Reply | None = None
        self.dms_closed = False
        self._reminder = Reminder(self)
        self._milestone: Hashable = None
        self._decision_shown: int | None = None
        self._has_token = False
        self._left_behind = False

    @property
    def dm(self) -> Post:
        return self.display.post("dm", self.player)

    @property
    def panel(self) -> Post:
        return self.display.post("panel", self.player)

    @property
    def idle(self) -> bool:
        return super().idle and self._reminder.idle

    @property
    def is_out_of_reach(self) -> bool:
        return self.dms_closed and not self.panel.address

    @property
    def is_stuck(self) -> bool:
        """Whether Discord or a backlog is keeping the player from seeing that it is their turn."""
        return self.is_held_up and self._decision_in(self.display.table) != self._decision_shown

    def need(self) -> Need:
        table = self.display.table
        if table.asked(table.seat_of(self.player)):
            return Need(Urgency.TURN, counted=not self._has_token)
        counted = not self._has_token and table.state is not None
        if table.stage is Stage.ENDED:
            # A table stays in memory until its end is shown, so this may not wait for a quiet moment.
            return Need(Urgency.TABLE, counted=counted)
        if not self._milestone or self._milestone_in(self.display.known()) != self._milestone:
            return Need(Urgency.MILESTONE, counted=counted)
        return Need(Urgency.COSMETIC, counted=False)

    async def catch_up(self, showing: Showing) -> None:
        table = showing.table
        is_playing = table.state is not None and self.player in table.players
        has_hand = is_playing or self.dm.address or self.panel.address
        if not (has_hand and showing.people[self.player].user_id):
            return
        screen = self.display.screens.hand(showing, self.player)
        if not (await self._show_in_panel(showing, screen) or await self._show_in_dm(showing, screen)):
            await self._offer_panel(showing, screen)
        self._note_shown(showing)
        await self.panel.clear_up()
        await self.dm.clear_up()

    async def answer_tap(self, reply: Reply) -> None:
        """The tapped message catches up, and is from now on the one that is kept up to date."""
        async with self.newest() as showing:
            screen = self.display.screens.hand(showing, self.player)
            (self.dm if reply.in_dm else self.panel).shown = None
            await self._use(showing, await reply.update(screen), screen, in_dm=reply.in_dm)

    async def answer_anew(self, reply: Reply) -> None:
        async with self.newest() as showing:
            screen = self.display.screens.hand(showing, self.player)
            address = await reply.send(screen, private=not reply.in_dm)
            await self._use(showing, address, screen, in_dm=reply.in_dm)

    def follow_table(self, *, moved: bool) -> None:
        self._left_behind |= moved
        self.refresh()

    async def _use(self, showing: Showing, address: Address, screen: Screen, *, in_dm: bool) -> None:
        self._left_behind = False
        # First, so that whatever fails below is put right.
        self.refresh()
        if in_dm:
            self.dms_closed = False
            await self.dm.adopt(address, screen)
            await self.panel.remove()
        else:
            await self.panel.adopt(address, screen)
        self._note_shown(showing)

    def _milestone_in(self, showing: Showing) -> Hashable:
        """The link to the table, and any trouble with it, are part of what a hand must show."""
        table = showing.table
        seat = table.seat_of(self.player)
        in_game = None if seat is None or table.state is None else self.display.screens.milestone(table, seat)
        return in_game, showing.address, showing.trouble

    def _decision_in(self, table: AnyTable) -> int | None:
        turn = table.asked(table.seat_of(self.player))
        return turn.decision if turn else None

    def _note_shown(self, showing: Showing) -> None:
        self._decision_shown = self._decision_in(showing.table)
        self._milestone = self._milestone_in(showing)
        self._has_token = any(post.address and post.address.token for post in (self.panel, self.dm))
        self._reminder.refresh()

    async def _show_in_panel(self, showing: Showing, screen: Screen) -> bool:
        address = self.panel.address
        if address is None or address.token is None:
            return False
        try:
            if address.channel_id != showing.table.channel_id and self._left_behind:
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
            await self.dm.edit(self.display.screens.hand_is_in_channel(showing))
        except (Gone, Unreachable):
            await self.dm.forget()
        return True

    async def _show_in_dm(self, showing: Showing, screen: Screen) -> bool:
        if self.dms_closed:
            return False
        if self.dm.address and self.dm.address.token:
            with suppress(Gone, Lapsed, Unreachable):
                await self.dm.edit(screen)
                return True
            self.dm.drop_token()
        # Without a token every edit counts against the whole bot's rate limit.
        if self.dm.shown is None or self._milestone_in(showing) != self._milestone:
            try:
                await self.dm.show(await self._dm_channel(showing), screen)
            except Unreachable:
                self.dms_closed = True
                # The stored channel may be the cause, as when the host moves to another bot account.
                await self._store_dm_channel(None)
                return False
        return True

    async def _dm_channel(self, showing: Showing) -> int:
        if self.dm.address:
            return self.dm.address.channel_id
        person = showing.people[self.player]
        if person.dm_channel_id:
            return person.dm_channel_id
        assert person.user_id
        channel_id = await self.display.courier.open_dm(person.user_id)
        await self._store_dm_channel(channel_id)
        return channel_id

    async def _store_dm_channel(self, channel_id: int | None) -> None:
        async with self.display.database.transaction() as transaction:
            await players.set_dm_channel(transaction, self.player, channel_id)

    async def _offer_panel(self, showing: Showing, screen: Screen) -> None:
        reply, self.joined_by = self.joined_by, None
        if reply and showing.table.stage is Stage.PLAYING:
            token = await reply.token()
            with suppress(Gone, Lapsed, Unreachable):
                await self.display.courier.whisper(token, self.display.screens.dms_are_closed())
                await self._open_panel(showing.table.channel_id, token, screen)

    async def _open_panel(self, channel_id: int, token: str, screen: Screen) -> None:
        self._left_behind = False
        message_id = await self.display.courier.whisper(token, screen)
        await self.panel.adopt(Address(channel_id, message_id, token), screen)
