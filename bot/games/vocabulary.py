"""Turns what is typed in another language into the English that the parsers read.

Each thing that can be said is a message. Its English is what a parser knows, and its translation is a list,
with commas, of what people type for it. A word may be in several lists. One that is in none stays as it is,
so a negation is still there to make the parser refuse.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby, islice, product, takewhile
from typing import Any, TypeVar

from bot.games.interface import Ambiguous, Refusal
from bot.games.table_talk import tidied
from bot.values.catalogues import ENGLISH
from bot.values.language import Phrase, spoken, tr

_Meant = TypeVar("_Meant")

_SMALL_TALK = (
    # Translators: Each "typed" message is a list, with commas, of all that people type for its English.
    Phrase("please", context="typed"),
    # Translators: A list of words that may open a move and add nothing: "well", "so".
    Phrase("ok", context="typed"),
    # Translators: A list of what may stand before the verb of a statement: "I", "I will", "we want to".
    Phrase("i", context="typed"),
)
# For games of cards and tiles.
PLAYING = (
    Phrase("play", context="typed"),
    Phrase("pass", context="typed"),
    # Translators: A list of articles, and of other small words that add nothing to a move.
    Phrase("the", context="typed"),
    Phrase("of", context="typed"),
    Phrase("my", context="typed"),
    Phrase("and", context="typed"),
    # Translators: A list, like the other numbers, of the words for a rank, a bid or the end of a domino.
    Phrase("one", context="typed"),
    Phrase("two", context="typed"),
    Phrase("three", context="typed"),
    Phrase("four", context="typed"),
    Phrase("five", context="typed"),
    Phrase("six", context="typed"),
)
_OPENERS = {phrase.message for phrase in _SMALL_TALK}
# The parsers want these first, and some languages put them last.
_VERBS = ("play", "discard", "give", "name", "call", "bet", "raise")
_MOST_READINGS = 32
_LONGEST_COMPOUND = 24

_LETTER = r"[^\W\d_]"
# Next to a figure these may be part of it.
_PUNCTUATION = re.compile(rf"(?<={_LETTER})[-'.,:;!]+|-(?={_LETTER})|¡")
_PARTS = re.compile(rf"{_LETTER}+|[\W\d_]+")
_SHORT_FORM = re.compile(r"(\d+|.)(\d+|.)")


def folded(text: str) -> str:
    """In lower case, and without accents or the punctuation of words: "Cœur-Ás" is "coeur as"."""
    letters = (each for each in unicodedata.normalize("NFD", tidied(text)) if not unicodedata.combining(each))
    return " ".join(_PUNCTUATION.sub(" ", "".join(letters).replace("œ", "oe")).split())


def say_which(choices: Iterable[str], moves: Sequence[Any]) -> Ambiguous:
    either = reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), choices)
    return Ambiguous(tr("Say which: {choices}.", choices=either), moves)


class Vocabulary:
    """All that can be said in one game. A message that is one capital is a letter of a card's short form."""

    def __init__(self, *sayings: Phrase) -> None:
        self._sayings = (*_SMALL_TALK, *sayings)
        self._by_locale: dict[str, dict[str, list[str]]] = {}

    def read(
        self,
        text: str,
        parse: Callable[[str], _Meant],
        is_legal: Callable[[_Meant], bool] = lambda meant: True,
        label: Callable[[_Meant], str] = lambda meant: f"`{meant}`",
    ) -> _Meant:
        """Parses the text as English, or else as the spoken language. A button's move is only ever English.

        Where it could be several legal moves, as "AC" is both clubs and corazones, asks which.
        """
        if spoken() == ENGLISH:
            return parse(text)
        if "?" in text or "¿" in text:
            raise Refusal(tr("That is a question, so nothing was done."))
        found, refusals = [], []
        try:
            found.append(english := parse(text))
            if str(english) == text or not is_legal(english):
                return english
        except Refusal as refusal:
            if isinstance(refusal, Ambiguous) or self.readings(text) == [folded(text)]:
                raise
        for reading in self.readings(text):
            try:
                found.append(parse(reading))
            except Refusal as refusal:
                refusals.append(refusal)
        if not found:
            raise next((each for each in refusals if isinstance(each, Ambiguous)), refusals[0])
        if len(legal := list(filter(is_legal, dict.fromkeys(found)))) > 1:
            raise say_which(map(label, legal), legal)
        return (legal or found)[0]

    def readings(self, text: str) -> list[str]:
        """Each English that the text could stand for."""
        meanings, said = self._meanings(), folded(text)
        choices = list(_translated(said, meanings))
        ends_in_english = bool(choices) and choices[-1] == said.split()[-1:]
        return [
            " ".join(_in_order(list(words), verb_may_be_last=not ends_in_english))
            for words in islice(product(*choices), _MOST_READINGS)
        ]

    def _meanings(self) -> dict[str, list[str]]:
        """The English for each entry of the spoken language's lists. Initials are kept in capitals."""
        if spoken() not in self._by_locale:
            meanings: dict[str, list[str]] = {}
            for saying in self._sayings:
                entries = [folded(entry) for entry in str(saying).split(",")]
                if saying.message.isupper():
                    entries = [entry.upper() for entry in entries]
                for entry in {*entries, *(entry.replace(" ", "") for entry in entries)}:
                    meanings.setdefault(entry, []).append(saying.message)
            self._by_locale[spoken()] = meanings
        return self._by_locale[spoken()]


def _translated(said: str, meanings: dict[str, list[str]]) -> Iterator[list[str]]:
    """What each word or phrase could mean, taking the longest phrase that is listed."""
    words = [part for word in said.split() for part in _parts(word, meanings)]
    while words:
        length = next((n for n in range(6, 0, -1) if " ".join(words[:n]) in meanings), 1)
        phrase, words = " ".join(words[:length]), words[length:]
        yield meanings.get(phrase) or _short_forms(phrase, meanings) or [phrase]


def _parts(word: str, meanings: dict[str, list[str]]) -> list[str]:
    """Takes apart "herzbube" and "pik7"."""
    if _short_forms(word, meanings):
        return [word]
    return [part for run in _PARTS.findall(word) for part in _compound(run, meanings) or [run]]


def _compound(word: str, meanings: dict[str, list[str]]) -> list[str]:
    if word in meanings:
        return [word]
    # With parts of one letter, French "pas" would be the ace of spades.
    for cut in range(2, len(word) - 1) if len(word) <= _LONGEST_COMPOUND else ():
        if word[:cut] in meanings and (rest := _compound(word[cut:], meanings)):
            return [word[:cut], *rest]
    return []


def _short_forms(word: str, meanings: dict[str, list[str]]) -> list[str]:
    """The English short forms that "vc" or "10p" could be. It may also be one already."""
    if not (found := _SHORT_FORM.fullmatch(word)) or not word.islower():
        return []
    halves = (meanings.get(half.upper(), []) if half.isalpha() else [half] for half in found.groups())
    forms = ["".join(form) for form in product(*halves)]
    return [*forms, word] if forms else []


def _in_order(words: list[str], *, verb_may_be_last: bool) -> list[str]:
    """Says "i" once, puts the verb first, and makes "no" a negation unless it is the whole answer."""
    words = [each for word, run in groupby(words) for each in ([word] if word in _OPENERS else run)]
    if not {"no", *_OPENERS}.issuperset(words):
        words = ["not" if word == "no" else word for word in words]
    if verb_may_be_last and words and words[-1] in _VERBS:
        # A command puts its own verb before what was typed.
        opening = list(takewhile(lambda word: word in _OPENERS or word in _VERBS, words[:-1]))
        return [*opening, words[-1], *words[len(opening) : -1]]
    return words
