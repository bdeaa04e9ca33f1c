"""What a change to a table is given, and what it leaves to be stored beside the snapshot."""

from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from msgspec import Struct

from bot.games.interface import Event


class Mover(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    TIMEOUT = "timeout"
    FORCED = "forced"
    # A person's, decided before their turn came.
    AHEAD = "ahead"

    @property
    def is_automatic(self) -> bool:
        """Whether the move was made without anyone being asked for it."""
        return self not in (Mover.PERSON, Mover.TIMEOUT)


class Entry(Struct, frozen=True, kw_only=True):
    """A row of the journal: the start or one move, and all that came of it."""

    format: int = 1
    seat: int | None = None
    player: int | None = None
    mover: Mover | None = None
    move: str | None = None
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Pace:
    turn_seconds: float
    pause_seconds: float


@dataclass(frozen=True)
class Change:
    now: float
    rng: Random
    pace: Pace
    journal: list[Entry] = field(default_factory=list)
    # In a cash game: the players who buy in, and the players paid with how much.
    buyers: list[int] = field(default_factory=list)
    payments: list[tuple[int, int]] = field(default_factory=list)
