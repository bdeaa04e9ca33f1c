"""The small stored values that a table is made of: its seats, turns, stage and ending."""

from enum import StrEnum
from typing import Generic

from msgspec import Struct

from bot.games.interface import Moment, State


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    ENDED = "ended"


class Ending(StrEnum):
    PLAYED_OUT = "played_out"
    FORFEIT = "forfeit"
    ABANDONED = "abandoned"
    IDLE = "idle"
    EXPIRED = "expired"
    BY_HOST = "by_host"
    BY_AGREEMENT = "by_agreement"
    BY_MODERATOR = "by_moderator"
    WITH_ITS_OCCASION = "with_the_night"
    SET_ASIDE = "set_aside"


class Seat(Struct, frozen=True, omit_defaults=True):
    # With nobody, the seat is empty in a lobby and a computer's in play.
    player: int | None = None
    # The seat is being kept: in a lobby until they tap in again, and in play by the computer.
    # In a cash game they have cashed out.
    away: bool = False
    missed_turns: int = 0
    # If they are away because their time ran out: the table's version then.
    timed_out: int | None = None
    # At a slower pace: the moves that have been made for them since their own last one.
    unseen_moves: int = 0
    agrees_to_end: bool = False
    # The table's version when someone last asked them to end the game, until their next move.
    asked_to_end: int | None = None
    # Has asked, while waiting, for the timeout's move as soon as their turn comes.
    decided_ahead: bool = False

    @property
    def present(self) -> bool:
        return self.player is not None and not self.away


class Handover(Struct, frozen=True):
    """A record that a seat changed hands in play. Up to and at the moment `until`, it was `player`'s."""

    seat: int
    # None is the computer.
    player: int | None
    until: Moment


class FeatDone(Struct, frozen=True):
    key: str
    seat: int
    # None is the computer.
    player: int | None
    # The hand's number, from 1, if its picture stays in the channel.
    kept_hand: int | None = None


class Tally(Struct, frozen=True):
    """The games that a seat has won in a run of rematches."""

    # None is the computer.
    player: int | None
    wins: int


class Turn(Struct, frozen=True, omit_defaults=True):
    """A move that a seat owes."""

    seat: int
    # Buttons carry this number, so that a tap can only ever answer the question that it was drawn for.
    decision: int
    due: float
    # A computer's move or a forced one: nobody is asked, and it is made when due.
    automatic: bool = False
    remind_at: float | None = None
    reminded: bool = False
    warn_at: float | None = None
    is_nearly_up: bool = False
    # When its only legal card plays itself, for someone who prefers that.
    plays_at: float | None = None
    # At a slower pace: downtime since this moment has yet to be added to it.
    since: float | None = None
    # Alone: when its player is taken to have wandered off, if that is still to come.
    rests_at: float | None = None
    # How many times an opponent has added to it.
    extensions: int = 0
    # It is the first on which its player has had only one card to play, so it tells them of auto-play.
    tells_of_auto_play: bool = False

    @property
    def ends(self) -> float:
        return self.plays_at or self.due


class UndoPoint(Struct, Generic[State], frozen=True):
    """A game alone, as it stood before its player's last choice."""

    decision: int
    state: State
    hands_ended: int
    feats: int
    # Counting the choice itself.
    moves_since: int = 0
