"""What a leaderboard or a player's card shows, for words and pictures alike. Names are not escaped."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import Struct

from bot.values.language import Text


class Measure(Enum):
    RATING = auto()
    # Net chips, at tables or on spins.
    TABLES = auto()
    SPINS = auto()
    FORTUNE = auto()
    # Points against par, at the daily deal.
    PAR = auto()
    # Season points, from club nights.
    NIGHTS = auto()


class Board(Struct, frozen=True):
    key: str
    name: Text
    measure: Measure
    # What gets someone onto it.
    command: str
    # Draws its small picture, on a transparent square of any size. It must be a module's own function.
    emblem: Callable[[], Any]
    # Boards are listed by this, the lowest first.
    order: int = 50


class Person(Struct, frozen=True):
    name: str
    username: str = ""
    # A path on Discord's CDN. Empty for someone with no avatar.
    avatar: str = ""


class Line(Struct, frozen=True):
    rank: int
    person: Person
    score: str
    detail: str = ""
    provisional: bool = False
    # It is the asker's.
    own: bool = False
    # Its score is a loss, or nothing.
    is_down: bool = False

    @property
    def has_medal(self) -> bool:
        return self.rank <= 3 and not (self.provisional or self.is_down)


class ScoredBy(NamedTuple):
    """What a board's scores are, as a picture's label and within a line of text."""

    label: Text
    in_a_line: Text


class Page(Struct, frozen=True):
    board: Board
    period: str
    scored_by: ScoredBy
    lines: tuple[Line, ...]
    # The asker's line, whether or not it is on this page.
    own: Line | None

    @property
    def leader(self) -> Line | None:
        """The first line of the board, unless its score is a loss or nothing."""
        return self.lines[0] if self.lines and not self.lines[0].is_down else None


class GameStats(Struct, frozen=True):
    """How one player has done at one game."""

    board: Board
    score: str
    rank: int | None
    provisional: bool
    played: str
    figures: str
    # As their line on the board has.
    has_medal: bool = False


class Badge(Struct, frozen=True):
    # It is stored, so it is permanent.
    key: str
    name: Text
    # What earns it, in up to 40 letters.
    how: Text
    # Draws its sign, to fit a square of so many pixels. It must be a module's own function.
    draw_sign: Callable[[int], Any]
    # Badges of one family share a colour. The landmarks are 0, and each game has its own.
    family: int = 0


class Card(Struct, frozen=True):
    person: Person
    # Labels and their values.
    totals: tuple[tuple[str, str], ...]
    game_stats: tuple[GameStats, ...]
    # All that there are, and those that the player has.
    badges: tuple[Badge, ...]
    earned: tuple[Badge, ...] = ()
    # The latest ratings, oldest first, at the game that was rated last.
    charted: str = ""
    ratings: tuple[int, ...] = ()
    # The best partner, and how the two have done.
    partner: tuple[Person, str] | None = None
