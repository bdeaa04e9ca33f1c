"""The effects of a change to a table: journal rows and transfers, which are stored with its snapshot."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import Struct, json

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
    # Anyone's, in a hand that plays itself out.
    CLAIM = "claim"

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


class TookBack(Event, frozen=True, tag="took-back"):
    """The last so many moves were undone."""

    moves: int


class StoredEntry(Struct):
    """A journal entry as it is read back, with its events left as plain JSON."""

    events: list[dict[str, Any]]
    seat: int | None = None
    player: int | None = None
    mover: str | None = None
    move: str | None = None


def without_undone(journal: Iterable[str]) -> list[str]:
    """Returns a table's journal, less each undo and the moves that it took back."""
    standing: list[str] = []
    for entry in journal:
        if '"took-back"' in entry:
            del standing[-json.decode(entry, type=StoredEntry).events[0]["moves"] :]
        else:
            standing.append(entry)
    return standing


def standing_entries(journal: Iterable[str]) -> list[StoredEntry]:
    return [json.decode(entry, type=StoredEntry) for entry in without_undone(journal)]


class BuyIn(NamedTuple):
    player: int
    chips: int


class Payout(NamedTuple):
    player: int
    chips: int
