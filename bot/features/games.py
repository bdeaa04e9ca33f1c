"""`GameSpec`: all that the rest of the bot knows of a game. The game's cog registers it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from PIL.Image import Image

from bot.games.interface import AnyGame, Event, Options
from bot.games.scene import Scene
from bot.text.words import AnyWords
from bot.values.boards import Board
from bot.values.language import Phrase, Text
from bot.values.phrases import in_players
from bot.values.screen import Button, Picture


@dataclass(frozen=True)
class Presentation:
    """The words and pictures of a game that is played at a table. Pictures are drawn in another process."""

    words: AnyWords
    draw_table: Callable[[Scene[Any]], Image]
    draw_hand: Callable[[Scene[Any]], Image]
    # Whether the game's advice has reasons worth offering at a practice table.
    hints: bool = False
    # Whether a finished table has a "Review" button.
    reviews: bool = False
    # A position that goes with the rules.
    example: Callable[[], Picture | None] = lambda: None


@dataclass(frozen=True)
class Form:
    """One way to play a game, as `/games` lists it."""

    least: int
    most: int
    blurb: Text
    # Where a game has several: its key for the start command, and what people call it, the usual name first.
    option: str = ""
    names: tuple[Text, ...] = ()

    @property
    def headcount(self) -> str:
        return in_players(self.least, self.most)


@dataclass(frozen=True)
class LeagueForm:
    """A way to play a game between two sides, which `/league open` offers."""

    # The value of the command's choice. No two games may use the same one.
    key: str
    name: Text
    # For the game's `rules`.
    options: Options
    # The people on each side: 1 or 2.
    size: int = 1
    # For a game with a `hands` option: the most that a fixture has at the slow pace.
    slow_hands: int | None = None
    # For any other game: the answer to an organiser who gives `hands`.
    why_no_hands: Text = Phrase("A fixture of this game is one whole game, so leave out `hands`.")


@dataclass(frozen=True)
class Figures:
    """What `/stats` counts for a game. A figure's name is stored, so it is permanent."""

    # The (seat, figure) pairs that an event adds one to.
    earned: Callable[[Event], Iterable[tuple[int, str]]] = lambda event: ()
    # A phrase for each of a player's counts that is worth telling. A figure that they lack counts as 0.
    told: Callable[[Mapping[str, int]], Iterable[str]] = lambda counts: ()


@dataclass(frozen=True, kw_only=True)
class Feat:
    """Something rare that a seat can do in one hand. Its picture stays in the channel, and earns a badge."""

    # It is stored, so it is permanent. No two games may use the same one.
    key: str
    # The badge's name, in a few words.
    name: Text
    # What earns the badge, in up to 40 letters.
    how: Text
    # At a table: what the channel is told, with the blank `{name}`.
    line: Text = Phrase("{name} did something rare!")
    # The seats that did it, from the channel's view just as a hand ends. So it can tell no secret.
    done_by: Callable[[Any], Iterable[int]]
    # The sign on its badge, to fit a square of so many pixels.
    draw_sign: Callable[[int], Image]


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    # The name of its command group, and what it is stored under. It is permanent.
    key: str
    name: Text
    game: AnyGame
    # The least that a newcomer needs to play. Its first line is the aim of the game.
    primer: Text
    forms: Sequence[Form]
    # It has the same key, and names the command that starts the game.
    board: Board
    # On its button of the home card. A suit will not do, as that is written into the label.
    emoji: str = "🎲"
    # How long its usual form takes, as a whole sentence.
    lasts: Text = ""
    # None for a game that is not played at a table.
    presentation: Presentation | None = None
    figures: Figures = Figures()
    # The rarest first.
    feats: Sequence[Feat] = ()
    # The usual one first. With none, the game has no leagues.
    league_forms: Sequence[LeagueForm] = ()
    # Further ways to open a lobby, beside "With friends": each button's label, and its options for `rules`.
    with_friends: Mapping[Text, Options] = field(default_factory=dict)
    # For a game with no table: the buttons that play it, given a number that no other screen has.
    starters: Callable[[int], Sequence[Button]] = lambda token: ()
    # On its page of the help: the buttons before and after "Play now", and other commands to mention.
    lesson: Callable[[], Button | None] = lambda: None
    extras: Callable[[], Sequence[Button]] = lambda: ()
    also_played_by: Text = ""

    @property
    def command(self) -> str:
        return self.board.command
