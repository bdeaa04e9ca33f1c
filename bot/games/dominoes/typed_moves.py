"""Reading tiles as people type them: 6-3, 3|6, [3-6], 63, six three, double six."""

import re
import unicodedata

from bot.games.dominoes.tiles import Tile
from bot.games.interface import Refusal
from bot.games.shedding.moves import Draw, Move, Pass, Play
from bot.games.table_talk import without_filler
from bot.games.vocabulary import PLAYING, Vocabulary
from bot.values.language import Phrase, tr

_VOCABULARY = Vocabulary(
    *PLAYING,
    # Translators: Each message of this context is a list, with commas, of all that people type for it.
    Phrase("draw", context="typed in dominoes"),
    Phrase("double", context="typed in dominoes"),
    Phrase("blank", context="typed in dominoes"),
    # Translators: A list of the names that this end has only in dominoes, or else just the figure.
    Phrase("1", context="typed in dominoes"),
    Phrase("2", context="typed in dominoes"),
    Phrase("3", context="typed in dominoes"),
    Phrase("4", context="typed in dominoes"),
    Phrase("5", context="typed in dominoes"),
    Phrase("6", context="typed in dominoes"),
)

_NAMES = (
    "0 blank blanks zero zeros zeroes nought",
    "1 one ones ace aces",
    "2 two twos deuce deuces",
    "3 three threes trey treys",
    "4 four fours",
    "5 five fives",
    "6 six sixes",
)
_PIPS = {name: pips for pips, names in enumerate(_NAMES) for name in names.split()}
_FILLERS = ("play", "playing", "lead", "the", "of", "my", "and", "x")
_DOUBLE = ("double", "doubles", "doublet", "dbl", "dub")


def parse(text: str) -> Move[Tile]:
    return _VOCABULARY.read(text, _parse)


def _parse(text: str) -> Move[Tile]:
    said = re.findall(r"\d|[^\W\d_]+", without_filler(unicodedata.normalize("NFKC", text)))
    match [word for word in said if word not in _FILLERS]:
        case ["draw" | "drawing"] | ["draw", "one"] | ["draw", "a", "tile" | "bone" | "domino"]:
            return Draw()
        case ["pass" | "passing" | "knock" | "knocking"]:
            return Pass()
        case ["snake", "eyes"]:
            return Play(Tile(1, 1))
        case ["boxcars"] | ["box", "cars"]:
            return Play(Tile(6, 6))
        case [double, end] | [double, end, "s"] if double in _DOUBLE and end in _PIPS:
            return Play(Tile(_PIPS[end], _PIPS[end]))
        case [end, "double"] if end in _PIPS:
            return Play(Tile(_PIPS[end], _PIPS[end]))
        case [one, other] if one in _PIPS and other in _PIPS:
            return Play(Tile(*sorted((_PIPS[one], _PIPS[other]))))
    raise Refusal(tr("That is not a tile. Type its two ends, each from 0 to 6: `6-3`, `63` or `double six`."))
