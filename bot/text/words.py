"""What each game has to say for its tables to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Generic

from msgspec import Struct

from bot.games.interface import Move, Rules, View
from bot.games.scene import Scene
from bot.text.options import OptionMenu, Tip
from bot.values.language import Text, tr


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    RISKY = auto()


class Choice(Struct, frozen=True):
    """A button on a hand."""

    label: str
    move: str | None = None
    tone: Tone = Tone.PLAIN
    # One of `bot.text.signs`, shown before the label.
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

    # The label for deciding before one's turn, in a game that allows it.
    decide_ahead: Text = ""
    # The tags of the events that `score_sheet` reads. With none, a hand has no Score page.
    scored_events: tuple[str, ...] = ()

    @abstractmethod
    def title(self, rules: Rules) -> str:
        """The name of this form of the game."""

    def house_rules(self, rules: Rules) -> Sequence[str]:
        """A few words on each option in force, for the lobby."""
        return ()

    def menus(self, rules: Rules) -> Sequence[OptionMenu]:
        """The game's own options. The table adds its terms, and the number of seats."""
        return ()

    def form_for(self, rules: Rules, people: int) -> Tip | None:
        """A form of the game that would suit so many better."""
        return None

    def short_game(self, rules: Rules) -> Tip | None:
        """For a slow table, if this game could take weeks."""
        return None

    @abstractmethod
    def rules(self, rules: Rules) -> str:
        """How to play: a heading, the aim of the game, and then short paragraphs, to be cut into pages."""

    @abstractmethod
    def news(self, scene: Scene[View]) -> Sequence[str]:
        """What has happened since the reader's last move, or lately for the channel; or a hand's result.

        Short lines, the oldest or least first. The table leaves out the first ones where room is short.
        """

    @abstractmethod
    def standing(self, scene: Scene[View]) -> Sequence[str]:
        """The lines that take the picture's place in a light hand, ending with the reader's own cards."""

    def last_look(self, scene: Scene[View]) -> Sequence[str]:
        """The cards that ended the game, whose picture the result card replaces. They go before the news."""
        return ()

    def question(self, scene: Scene[View]) -> str | None:
        """A hand's last line: what there is to decide and what it means, or what a waiting seat must know."""
        return None

    @abstractmethod
    def alt_text(self, scene: Scene[View]) -> str:
        """All that the picture of this scene shows, in plain words, within 1,024 characters."""

    def score_sheet(self, scene: Scene[View], events: Iterable[Mapping[str, Any]]) -> Iterable[str]:
        """A line for each hand so far, from the game's public `scored_events` as plain JSON."""
        return ()

    def score(self, view: View, seat: int) -> str:
        """A seat's final score for the result card, from the channel's view: "10", "3 tiles left"."""
        return ""

    def task(self, view: View) -> str:
        """What those who owe a move have to do, from the channel's view: "bid", "play a card"."""
        return tr("play", context="task")

    @abstractmethod
    def rows(self, scene: Scene[View], legal: Sequence[Move]) -> Sequence[ChoiceRow]:
        """Up to four rows of controls for the moves in `legal`, and none when there are none."""

    def suggestion(self, view: View, move: Move) -> str:
        """A move as autocomplete lists it."""
        return str(move).capitalize()

    def refresh_key(self, view: View) -> Hashable:
        """Changes at each thing that a waiting player must be shown: a deal, trump, a finished trick."""
        return view


AnyWords = Words[Any, Any, Any]
