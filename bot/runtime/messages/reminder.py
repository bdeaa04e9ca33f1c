"""Edits make no sound, so a slow player gets one new message that mentions them, until they move."""

from contextlib import suppress
from typing import TYPE_CHECKING

from bot.features.tables.table import AnyTable, Stage, Turn
from bot.runtime.messages.live import Surface
from bot.runtime.messages.post import Post
from bot.runtime.pacer import Need, Urgency
from bot.runtime.ports import Showing, Unreachable

if TYPE_CHECKING:
    from bot.runtime.messages.private import Hand


class Reminder(Surface[Showing]):
    """It goes where the hand is, so the hand refreshes it. It queues apart, since no token can carry it."""

    def __init__(self, hand: "Hand") -> None:
        super().__init__(hand.display)
        self._hand = hand
        self._decision: int | None = None
        # Someone can close their DMs in mid-game, and the hand that is already there can still be edited.
        self._dm_refused = False

    @property
    def post(self) -> Post:
        return self._hand.display.post("reminder", self._hand.player)

    def need(self) -> Need:
        table = self._hand.display.table
        turn = self._calls_to(table)
        if turn and turn.decision != self._decision:
            return Need(Urgency.TABLE, counted=True)
        urgency = Urgency.TABLE if table.stage is Stage.ENDED else Urgency.MILESTONE
        return Need(urgency, counted=not turn and self.post.address is not None)

    async def catch_up(self, showing: Showing) -> None:
        if (turn := self._calls_to(showing.table)) is None:
            await self.post.remove()
        elif turn.decision != self._decision:
            await self._call(showing, turn)
            self._decision = turn.decision
        # With no call standing, one is owed again: to someone who comes back, or once there is a channel.
        if turn is None or (showing.trouble and not self.post.address):
            self._decision = None
        await self.post.clear_up()

    def _calls_to(self, table: AnyTable) -> Turn | None:
        """A player who has no hand to look at is called at once."""
        turn = table.asked(table.seat_of(self._hand.player))
        if turn and (turn.reminded or self._hand.is_out_of_reach or turn.decision == self._decision):
            return turn
        return None

    async def _call(self, showing: Showing, turn: Turn) -> None:
        hand, screens = self._hand, self._hand.display.screens
        dm = None if hand.panel.address or hand.dms_closed else hand.dm.address
        if dm and not self._dm_refused:
            try:
                await self.post.post(dm.channel_id, screens.reminder(showing, turn, dm))
            except Unreachable:
                self._dm_refused = True
        if (dm is None or self._dm_refused) and not showing.trouble:
            with suppress(Unreachable):
                screen = screens.reminder(showing, turn, None, dms_closed=hand.is_out_of_reach)
                await self.post.post(showing.table.channel_id, screen)
