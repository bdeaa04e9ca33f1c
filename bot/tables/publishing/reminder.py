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

    async def catch_up(self, showing: Showing, dm: Address | None, *, at_once: bool) -> None:
        """It goes where the hand is. `at_once` is for a player who has no hand to look at."""
        post = self._display.post("reminder", self._player)
        turn = showing.table.asked(showing.table.seat_of(self._player))
        if turn is None or turn.decision != self._decision:
            await post.remove()
            if turn and (turn.reminded or at_once) and (dm or not showing.trouble):
                screen = self._display.screens.reminder(showing, turn, dm)
                with suppress(Unreachable):
                    await post.post(dm.channel_id if dm else showing.table.channel_id, screen)
                self._decision = turn.decision
        await post.clear_up()
