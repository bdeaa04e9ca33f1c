"""Reading cards and suits as people type them: JH, j♥, 10s, jack of hearts."""

import re
import unicodedata
from collections.abc import Sequence

from bot.games.cards import HIGH_JOKER, LOW_JOKER, SIX_SUITS, Card, Rank, Suit
from bot.games.vocabulary import PLAYING
from bot.values.catalogues import ENGLISH
from bot.values.language import Phrase, speaking

CARD_SAYINGS = (
    *PLAYING,
    Phrase("seven", context="typed"),
    Phrase("eight", context="typed"),
    Phrase("nine", context="typed"),
    Phrase("ten", context="typed"),
    Phrase("jack", context="typed"),
    Phrase("queen", context="typed"),
    Phrase("king", context="typed"),
    Phrase("ace", context="typed"),
    Phrase("clubs", context="typed"),
    Phrase("diamonds", context="typed"),
    Phrase("hearts", context="typed"),
    Phrase("spades", context="typed"),
    Phrase("stars", context="typed"),
    Phrase("crescents", context="typed"),
    Phrase("joker", context="typed"),
    Phrase("high joker", context="typed"),
    Phrase("low joker", context="typed"),
    # Translators: A list of the letters for this rank in a short form such as JH. Include the English one.
    Phrase("J", context="typed initial"),
    Phrase("Q", context="typed initial"),
    Phrase("K", context="typed initial"),
    Phrase("A", context="typed initial"),
    # Translators: A list of the letters for clubs in a short form such as JC. Two suits may share one.
    Phrase("C", context="typed initial"),
    Phrase("D", context="typed initial"),
    Phrase("H", context="typed initial"),
    Phrase("S", context="typed initial"),
)

_SIGNS = {
    "clubs": "♣♧",
    "diamonds": "♦♢",
    "hearts": "♥♡❤",
    "spades": "♠♤",
    "stars": "★☆⭐",
    "crescents": "☾☽🌙",
    "joker": "🃏",
}
_SPELT_OUT = str.maketrans({sign: f" {word} " for word, signs in _SIGNS.items() for sign in signs})
with speaking(ENGLISH):
    _SUITS = {name: suit for suit in SIX_SUITS for name in (suit.lower(), suit.word, suit.word[:-1])}
    _ONE_OF_A_SUIT = {suit.word[:-1] for suit in SIX_SUITS}
    _RANKS = {
        name.lower(): rank
        for rank in Rank
        if rank <= Rank.ACE
        for name in (rank.letter, rank.sign, rank.word)
    }
    _JOKERS = {name.lower(): card for card in (HIGH_JOKER, LOW_JOKER) for name in (str(card), card.name)}
_SUITS |= {"moon": Suit.CRESCENTS, "moons": Suit.CRESCENTS}
_RANKS |= {"deuce": Rank.TWO}


def words(text: str) -> list[str]:
    """In lower case, with suit signs spelt out, and without punctuation, "of" and "the"."""
    plain = unicodedata.normalize("NFKC", text).casefold().translate(_SPELT_OUT)
    found = re.findall(r"(?<!\w)-\d+|\d+|[^\W\d_]+", re.sub("['‘’ʼ]", "", plain))
    return [word for word in found if word not in ("of", "the")]


def names_any_of_a_suit(said: Sequence[str]) -> bool:
    """Whether `words` end in "a heart", which in a sentence is not the ace."""
    return len(said) > 1 and said[-2] == "a" and said[-1] in _ONE_OF_A_SUIT


def read_suit(word: str) -> Suit | None:
    """From one of `words`."""
    return _SUITS.get(word)


def read_rank(word: str) -> Rank | None:
    """From one of `words`."""
    return _RANKS.get(word)


def read_card(said: Sequence[str]) -> Card | None:
    """From `words` that are one card and nothing else."""
    if joker := _JOKERS.get(" ".join(said)):
        return joker
    parts = tuple(said[0]) if len(said) == 1 else said
    if len(parts) != 2:
        return None
    for first, second in (parts, parts[::-1]):
        if (rank := read_rank(first)) and (suit := read_suit(second)):
            return Card(rank, suit)
    return None
