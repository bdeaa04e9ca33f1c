"""What each game has to say for its tables to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import Any, Generic

from msgspec import Struct

from bot.games.interface import Move, Rules, View
from bot.scene import Scene
from bot.text.seats import KEPT_SEATS


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    RISKY = auto()


class Choice(Struct, frozen=True):
    """A button on a hand. With no `move` it is disabled and only keeps its place."""

    label: str
    move: str | None = None
    tone: Tone = Tone.PLAIN
    emoji: str | None = None
    # If set, the button asks this in a text box (45 characters), and the answer completes `move`.
    asks: str | None = None


class Menu(Struct, frozen=True):
    """A row that drops down, for up to 25 moves."""

    placeholder: str
    choices: tuple[Choice, ...]


# Up to five buttons, or one menu.
ChoiceRow = tuple[Choice, ...] | Menu


class Words(ABC, Generic[Rules, View, Move]):
    """Texts are Discord markdown, and a scene's names arrive already escaped for where they will stand.

    The table itself adds the title, whose turn it is, the countdown and who won.
    """

    seats = KEPT_SEATS
    # The label for deciding before one's turn, in a game that allows it.
    decide_ahead = ""

    @abstractmethod
    def title(self, rules: Rules) -> str:
        """The name of this form of the game."""

    @abstractmethod
    def house_rules(self, rules: Rules) -> Sequence[str]:
        """A few words on each option in force, for the lobby."""

    @abstractmethod
    def rules(self, rules: Rules) -> str:
        """How to play, within 2,000 characters."""

    @abstractmethod
    def table(self, scene: Scene[View]) -> str:
        """The few lines that go with the table's picture: how things stand, and the last few events."""

    @abstractmethod
    def hand(self, scene: Scene[View]) -> str:
        """The few lines that go with a hand's picture and, on its turn, what there is to decide."""

    @abstractmethod
    def alt_text(self, scene: Scene[View]) -> str:
        """All that the picture of this scene shows, in plain words, within 1,024 characters."""

    @abstractmethod
    def task(self, view: View) -> str:
        """What those who owe a move have to do, from the channel's view: "bid", "play a card"."""

    @abstractmethod
    def rows(self, scene: Scene[View], legal: Sequence[Move]) -> Sequence[ChoiceRow]:
        """Up to four rows of a hand's controls, offering just the moves in `legal`, which may be none."""

    @abstractmethod
    def suggestion(self, view: View, move: Move) -> str:
        """A move as autocomplete lists it."""

    @abstractmethod
    def milestone(self, view: View) -> Hashable:
        """Changes at each thing that a waiting player must be shown: a deal, trump, a finished trick."""

    def highlight(self, view: View) -> Hashable:
        """Changes at what the channel must not skip, besides a hand's result: a finished trick."""
        return None


AnyWords = Words[Any, Any, Any]
