"""The effects of a change to a table: journal rows and transfers, which are stored with its snapshot."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.games.interface import Event


class Mover(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    TIMEOUT = "timeout"
    FORCED = "forced"
    # A person's, decided before their turn came.
    AHEAD = "ahead"
    # A person's only legal card, which they prefer to have played for them.
    AUTO_PLAY = "auto_play"

    @property
    def is_automatic(self) -> bool:
        """Whether the move was made without anyone being asked for it."""
        return self not in (Mover.PERSON, Mover.TIMEOUT, Mover.AUTO_PLAY)


class JournalEntry(Struct, frozen=True, kw_only=True):
    """A row of the journal: the start or one move, and all that came of it."""

    format: int = 1
    seat: int | None = None
    player: int | None = None
    mover: Mover | None = None
    move: str | None = None
    events: tuple[Event, ...]


class BuyIn(NamedTuple):
    player: int
    chips: int


class Payout(NamedTuple):
    player: int
    chips: int
