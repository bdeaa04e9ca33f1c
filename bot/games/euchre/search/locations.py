"""The locations where a card can be."""

from enum import Enum, auto


class Kind(Enum):
    # By seat. Cards that have been played count as still there, so that the play can be gone over again.
    HAND = auto()
    # By seat: its discards.
    THROWN = auto()
    DUMMY = auto()
    # By the number of the card that lies, or lay, on it.
    UNDER = auto()
    # The upcard until it is turned, and after that the first buried card.
    TOP = auto()
    BURIED = auto()
    # Known to be out of the play.
    GONE = auto()


Location = tuple[Kind, int]
TOP, BURIED, GONE, DUMMY = (Kind.TOP, 0), (Kind.BURIED, 0), (Kind.GONE, 0), (Kind.DUMMY, 0)
