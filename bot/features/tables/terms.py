"""What kind of table one is. Shared code asks about a term, and never about the kind."""

from enum import StrEnum

from msgspec import Struct

from storage.activities import Key


class TablePace(StrEnum):
    """The quickest first."""

    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"


class ParentEvent(Struct, frozen=True):
    """Something larger that a table is a part of, and the words that it gives the table."""

    key: Key
    title: str
    # In place of who won, where that is for the occasion to say.
    result: str | None
    called_off: str
    why_it_plays_on: str
    # Labels and custom ids, in place of "Play again".
    buttons: tuple[tuple[str, str], ...] = ()
    # What being away costs in the occasion, as a clause.
    if_away: str | None = None
    # When the occasion closes a lobby whose game has not begun, and awards it to the side that waited more.
    begin_by: float | None = None


class SetDeals(Struct, frozen=True):
    """Others play the same deals by themselves, and the same choices must meet the same replies."""

    seed: str
    # The server's day on which they are played. Until it is over, only their own player may see them.
    day: int


class Terms(Struct, frozen=True, omit_defaults=True):
    stake: int = 0
    pace: TablePace = TablePace.LIVE
    # At the live pace. With None, the bot's own.
    turn_seconds: int | None = None
    # One person is playing by themselves, so there is no clock at any pace.
    alone: bool = False
    # Only the invited may sit.
    private: bool = False
    # Whether chips, ratings and statistics move.
    counts: bool = True
    hints: bool = False
    # Otherwise its people are seated by its occasion, and it plays on even with all of them away.
    hosted: bool = True
    # Other tables are still playing the same deals, so nothing public may show them.
    sealed: bool = False
    # Time is up, and the computer plays every seat without a pause.
    hurried: bool = False
    deals: SetDeals | None = None
    occasion: ParentEvent | None = None

    @property
    def is_live(self) -> bool:
        """Whether its people are all there now, which each can be at only one table."""
        return self.pace is TablePace.LIVE and not self.alone

    @property
    def is_slow(self) -> bool:
        """Whether its people come and go, and must be told when their turn has come."""
        return self.pace is not TablePace.LIVE and not self.alone
