"""What happens in a game. Each tag is permanent, and only `Dealt` and `Took` are secret."""

from typing import Generic

from bot.games.interface import Event
from bot.games.shedding.layout import Piece


class Dealt(Event, Generic[Piece], frozen=True, tag="dealt"):
    """Seen by nobody. The boneyard is in the order that it is drawn."""

    hands: tuple[tuple[Piece, ...], ...]
    boneyard: tuple[Piece, ...] = ()


class Redealt(Event, frozen=True, tag="redealt"):
    """Nobody could lead, so the deal before this is void."""


class Began(Event, Generic[Piece], frozen=True, tag="began"):
    first: int
    # What `first` has to play, where holding it is what makes them first.
    lead: Piece | None = None
    dealer: int | None = None


class TurnedUp(Event, Generic[Piece], frozen=True, tag="turned-up"):
    """From the boneyard, to start the layout."""

    piece: Piece


class Played(Event, Generic[Piece], frozen=True, tag="played"):
    seat: int
    piece: Piece


class Drew(Event, frozen=True, tag="drew"):
    seat: int


class Took(Event, Generic[Piece], frozen=True, tag="took"):
    """What was drawn. Seen only by that seat."""

    seat: int
    piece: Piece


class Passed(Event, frozen=True, tag="passed"):
    seat: int


SheddingEvent = (
    Dealt[Piece] | Redealt | Began[Piece] | TurnedUp[Piece] | Played[Piece] | Drew | Took[Piece] | Passed
)
