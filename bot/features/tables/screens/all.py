"""The screens of a table, for any game: the game's `Look` fills in the middle."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from bot.features.tables.screens import channel as table
from bot.features.tables.screens import hand, lobby
from bot.features.tables.table import AnyTable, Turn
from bot.presentations import Look
from bot.runtime.ports import Address, Showing
from bot.screen import Screen


@dataclass(frozen=True)
class TableScreens:
    looks: Mapping[str, Look]

    def table(self, showing: Showing) -> Screen:
        if showing.table.state is not None:
            return table.screen(showing, self.looks[showing.table.game_key])
        if showing.table.ending:
            return lobby.closed(showing.table)
        return lobby.screen(showing, self.looks[showing.table.game_key])

    def hand(self, showing: Showing, player: int) -> Screen:
        if showing.table.state is None:
            return lobby.closed(showing.table)
        return hand.screen(showing, self.looks[showing.table.game_key], player)

    def hand_is_in_channel(self, showing: Showing) -> Screen:
        return hand.in_channel(showing)

    def dms_are_closed(self) -> Screen:
        return hand.DMS_ARE_CLOSED

    def reminder(
        self, showing: Showing, turn: Turn, dm: Address | None, *, dms_closed: bool = False
    ) -> Screen:
        return hand.reminder(showing, turn, dm, dms_closed=dms_closed)

    def milestone(self, table: AnyTable, seat: int) -> Hashable:
        turn = table.asked(seat)
        return (
            self.looks[table.game_key].words.milestone(table.view(seat)),
            (turn and (turn.decision, turn.due), table.seats, table.is_holding, table.ending),
        )
