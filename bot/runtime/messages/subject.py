"""Everything that shows one table."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.features.tables import snapshots
from bot.features.tables.table import AnyTable, Stage
from bot.runtime.messages.channel import TableMessage
from bot.runtime.messages.post import Post
from bot.runtime.messages.private import Hand
from bot.runtime.pacer import Pacer
from bot.runtime.ports import Courier, Screens, Showing
from bot.runtime.tasks import Chores
from storage import messages, players
from storage.database import Database
from storage.messages import MessageRow, Slot


@dataclass
class Display:
    table: AnyTable
    database: Database
    courier: Courier
    screens: Screens
    chores: Chores
    pacer: Pacer
    clock: Callable[[], float]
    # Called when the table has ended and every message says so.
    on_done: Callable[["Display"], None]

    def __post_init__(self) -> None:
        self.name = f"Table {self.table.id}"
        self.message = TableMessage(self)
        self.hands: dict[int, Hand] = {}
        self._posts: dict[Slot, Post] = {}
        self._stored: dict[Slot, MessageRow] | None = None
        self._people: dict[int, players.Player] = {}
        # The last version that every message was told to show. A tap can bring a newer one first.
        self.announced: int | None = None

    def hold(self, table: AnyTable) -> None:
        if table.version > self.table.version:
            self.table = table

    def refresh(self) -> None:
        self.announced = self.table.version
        self.message.refresh()
        for player in self.table.players:
            self.hand(player)
        for hand in self.hands.values():
            hand.refresh()

    def hand(self, player: int) -> Hand:
        if player not in self.hands:
            self.hands[player] = Hand(self, player)
        return self.hands[player]

    def forget(self, player: int) -> None:
        if self._people.pop(player, None):
            self.refresh()

    def post(self, kind: str, player: int = 0) -> Post:
        assert self._stored is not None, "`showing` reads the stored messages first"
        slot = Slot(self.table.id, kind, player)
        if slot not in self._posts:
            row = self._stored.get(slot, MessageRow())
            self._posts[slot] = Post(
                self.database,
                self.courier,
                row,
                lambda transaction, new: messages.save(transaction, slot, new),
                # Only a panel needs its token to be reached, so only that is worth a write at every tap.
                stores_token=kind == "panel",
            )
        return self._posts[slot]

    def is_shown_by(self, message_id: int) -> bool:
        address = self._stored is not None and self.message.post.address
        return bool(address and address.message_id == message_id)

    async def showing(self) -> Showing:
        if self._stored is None:
            # A tap can bring a table that it read just before the game ended.
            self.hold(await snapshots.load(self.database, self.table.id))
            self._stored = await messages.of_table(self.database, self.table.id)
            # A table that was set aside no longer knows its people, but their messages are still there.
            for player in {slot.player_id for slot in self._stored} - {0} - self.hands.keys():
                self.hand(player).refresh()
        while missing := {*self.table.players, *self.table.nets, *self.hands} - self._people.keys():
            self._people |= await players.by_id(self.database, missing)
            if not missing <= self._people.keys():
                raise LookupError(f"Table {self.table.id} seats players who do not exist: {missing}")
        return self.known()

    def known(self) -> Showing:
        """As far as is known without reading anything. Only for use after a first `showing`."""
        return Showing(self.table, self._people, self.message.post.address, self.message.trouble)

    def close_if_done(self) -> None:
        surfaces = (self.message, *self.hands.values())
        # A sealed table has yet to show its result.
        has_ended = self.table.stage is Stage.ENDED and not self.table.is_sealed
        is_news = self.announced not in (None, self.table.version)
        if has_ended and not is_news and all(surface.idle for surface in surfaces):
            self.on_done(self)
