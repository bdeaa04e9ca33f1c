"""Hears of every change to a table, and of what happens to its channel."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from bot.features.tables.table import AnyTable
from bot.runtime.messages.subject import Display
from bot.runtime.pacer import Pacer
from bot.runtime.ports import Courier, Screens
from bot.runtime.tasks import Chores
from storage import messages, tables
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)


@dataclass
class Publisher:
    database: Database
    courier: Courier
    screens: Screens
    chores: Chores
    clock: Callable[[], float]
    pacer: Pacer = field(default_factory=Pacer)
    _displays: dict[int, Display] = field(default_factory=dict)

    def publish(self, table: AnyTable) -> None:
        self.display(table).refresh()

    def display(self, table: AnyTable) -> Display:
        """An ended table's lasts only while it is in use."""
        display = self._displays.get(table.id) or Display(
            table, self.database, self.courier, self.screens, self.chores, self.pacer, self.clock, self._close
        )
        self._displays[table.id] = display
        display.hold(table)
        return display

    def hand_is_stuck(self, table: AnyTable, seat: int) -> bool:
        player = table.seats[seat].player
        return player is not None and self.display(table).hand(player).is_stuck

    def forget(self, player: int) -> None:
        """After a player's data is deleted: their name goes from the tables that are still being shown."""
        for display in list(self._displays.values()):
            display.forget(player)

    def count_chat(self, channel_id: int, message_id: int) -> None:
        displays = self._in(channel_id)
        # A club night's tables share the count, or sixteen of them would come down after a dozen lines.
        club_tables = sum(each.table.fixture is not None for each in displays)
        for display in displays:
            if not display.is_shown_by(message_id):
                display.message.messages_since += 1 / club_tables if display.table.fixture else 1

    def notice_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        for display in self._in(channel_id):
            if any(map(display.is_shown_by, message_ids)):
                display.message.deleted()

    def _in(self, channel_id: int) -> list[Display]:
        return [display for display in self._displays.values() if display.table.channel_id == channel_id]

    def _close(self, display: Display) -> None:
        if self._displays.pop(display.table.id, None):
            self.chores.begin(self._mark_published(display.table.id, shown=display.announced is not None))

    async def _mark_published(self, table_id: int, *, shown: bool) -> None:
        try:
            async with self.database.transaction() as transaction:
                # Answering a late tap does not show the end anywhere else.
                if shown or await tables.is_published(transaction, table_id):
                    await tables.mark_published(transaction, table_id)
                    await messages.forget(transaction, table_id)
        except StorageError as error:
            log.warning("%s The end of table %s will be shown again after a restart.", error, table_id)
