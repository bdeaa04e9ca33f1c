"""What publishing needs from the outside: screens to show, and ways to deliver them."""

from collections.abc import Hashable, Mapping
from typing import Protocol

from msgspec import Struct

from bot.features.tables.table import AnyTable, Turn
from bot.screen import Screen
from storage.players import Player


class Address(Struct, frozen=True):
    channel_id: int
    message_id: int
    # An interaction's token reaches a private message, and is outside Discord's rate limit. It lapses.
    token: str | None = None


class Undelivered(Exception):
    """A message was not delivered."""


class TryLater(Undelivered):
    """Discord or the network is in trouble. The request may or may not have arrived."""


class Gone(Undelivered):
    """The message is deleted, or can no longer be edited."""


class Lapsed(Undelivered):
    """The token is too old."""


class Unreachable(Undelivered):
    """The channel is gone, or Discord refuses the bot there. The message says which, for players to read."""


class Courier(Protocol):
    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Posts a message, or finds the one already posted with this nonce. Returns its id."""

    async def whisper(self, token: str, screen: Screen) -> int:
        """Posts a message that only the token's user sees. Returns its id."""

    async def edit(self, address: Address, screen: Screen, shown: Screen | None) -> None: ...

    async def delete(self, address: Address) -> None: ...

    async def open_dm(self, user_id: int) -> int:
        """Returns the channel's id."""

    async def open_thread(self, channel_id: int, name: str) -> int:
        """Returns the id of a new public thread that the bot can post in."""

    def has_thread(self, channel_id: int) -> bool:
        """Whether that is a thread, and is still there."""


class Reply(Protocol):
    """The answer that a tap or a command is owed."""

    @property
    def in_dm(self) -> bool: ...

    async def update(self, screen: Screen) -> Address:
        """Answers by changing the message that was tapped."""

    async def send(self, screen: Screen, *, private: bool) -> Address:
        """Answers with a new message."""

    async def token(self) -> str:
        """Waits until the answer is given, because the token works only from then on."""


class Showing(Struct, frozen=True):
    """All that a table's screens are made from."""

    table: AnyTable
    people: Mapping[int, Player]
    # Where the table's message is, and why it cannot be kept up to date, if it cannot.
    address: Address | None
    trouble: str | None


class Screens(Protocol):
    def table(self, showing: Showing) -> Screen: ...

    def hand(self, showing: Showing, player: int) -> Screen: ...

    def hand_is_in_channel(self, showing: Showing) -> Screen: ...

    def dms_are_closed(self) -> Screen: ...

    def reminder(
        self, showing: Showing, turn: Turn, dm: Address | None, *, dms_closed: bool = False
    ) -> Screen:
        """Calls a player to their hand: the one in `dm`, or without that the one in the channel."""

    def milestone(self, table: AnyTable, seat: int) -> Hashable:
        """Changes whenever a waiting player must be shown their hand anew."""
