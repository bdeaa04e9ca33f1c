"""Edits make no sound, so a slow player gets one new message that mentions them, until they move."""

from contextlib import suppress
from typing import TYPE_CHECKING

from bot.tables.publishing.ports import Address, Showing, Unreachable

if TYPE_CHECKING:
    from bot.tables.publishing.display import Display


class Reminder:
    def __init__(self, display: "Display", player: int) -> None:
        self._display, self._player = display, player
        self._decision: int | None = None
        # Someone can close their DMs in mid-game, and the hand that is already there can still be edited.
        self._dm_refused = False

    @property
    def is_up(self) -> bool:
        return self._display.post("reminder", self._player).address is not None

    async def catch_up(self, showing: Showing, dm: Address | None, *, at_once: bool) -> None:
        """It goes where the hand is. `at_once` is for a player who has no hand to look at."""
        post = self._display.post("reminder", self._player)
        turn = showing.table.asked(showing.table.seat_of(self._player))
        if turn is None or not (turn.reminded or at_once or turn.decision == self._decision):
            await post.remove()
        elif turn.decision != self._decision:
            screens = self._display.screens
            if dm and not self._dm_refused:
                try:
                    await post.post(dm.channel_id, screens.reminder(showing, turn, dm))
                except Unreachable:
                    self._dm_refused = True
            if (dm is None or self._dm_refused) and not showing.trouble:
                with suppress(Unreachable):
                    screen = screens.reminder(showing, turn, None, dms_closed=at_once)
                    await post.post(showing.table.channel_id, screen)
            self._decision = turn.decision
        await post.clear_up()
