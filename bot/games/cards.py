"""Playing cards, for every game that uses them."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum

from msgspec import Struct

from bot.values.language import Phrase, tr


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    STARS = "R"
    CRESCENTS = "M"
    JOKERS = "J"

    @property
    def word(self) -> str:
        return tr(SUIT_WORDS[self])

    @property
    def sign(self) -> str:
        return _SIGNS[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS, Suit.STARS)


FOUR_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
SIX_SUITS = (*FOUR_SUITS, Suit.STARS, Suit.CRESCENTS)
_SIGNS = dict(zip(Suit, "♣♦♥♠★☾🃏", strict=True))
SUIT_WORDS = {
    Suit.CLUBS: Phrase("clubs", context="suit"),
    Suit.DIAMONDS: Phrase("diamonds", context="suit"),
    Suit.HEARTS: Phrase("hearts", context="suit"),
    Suit.SPADES: Phrase("spades", context="suit"),
    Suit.STARS: Phrase("stars", context="suit"),
    Suit.CRESCENTS: Phrase("crescents", context="suit"),
    Suit.JOKERS: Phrase("jokers", context="suit"),
}


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    # The ranks of the two jokers.
    LOW = 15
    HIGH = 16

    @property
    def word(self) -> str:
        return tr(_RANK_WORDS[self])

    @property
    def letter(self) -> str:
        return "23456789TJQKALH"[self - 2]

    @property
    def sign(self) -> str:
        """As printed in a card's corner."""
        return "10" if self is Rank.TEN else self.letter


_RANK_WORDS = {
    Rank.TWO: Phrase("two", context="rank"),
    Rank.THREE: Phrase("three", context="rank"),
    Rank.FOUR: Phrase("four", context="rank"),
    Rank.FIVE: Phrase("five", context="rank"),
    Rank.SIX: Phrase("six", context="rank"),
    Rank.SEVEN: Phrase("seven", context="rank"),
    Rank.EIGHT: Phrase("eight", context="rank"),
    Rank.NINE: Phrase("nine", context="rank"),
    Rank.TEN: Phrase("ten", context="rank"),
    Rank.JACK: Phrase("jack", context="rank"),
    Rank.QUEEN: Phrase("queen", context="rank"),
    Rank.KING: Phrase("king", context="rank"),
    Rank.ACE: Phrase("ace", context="rank"),
    Rank.LOW: Phrase("low", context="rank"),
    Rank.HIGH: Phrase("high", context="rank"),
}


class Card(Struct, frozen=True, order=True, array_like=True, cache_hash=True):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank.letter + self.suit

    __repr__ = __str__

    @classmethod
    def of(cls, code: str) -> "Card":
        """The card whose `str` is `code`."""
        return cls(_RANK_BY_LETTER[code[0]], Suit(code[1:]))

    @property
    def is_joker(self) -> bool:
        return self.suit is Suit.JOKERS

    @property
    def label(self) -> str:
        """As a player reads it: J♥."""
        return self.name if self.is_joker else self.rank.sign + self.suit.sign

    @property
    def name(self) -> str:
        """As a player says it: jack of hearts."""
        if self.is_joker:
            return tr("high joker") if self.rank is Rank.HIGH else tr("low joker")
        return tr(_CARD_NAMES[self.suit], rank=self.rank.word)


_CARD_NAMES = {
    Suit.CLUBS: Phrase("{rank} of clubs"),
    Suit.DIAMONDS: Phrase("{rank} of diamonds"),
    Suit.HEARTS: Phrase("{rank} of hearts"),
    Suit.SPADES: Phrase("{rank} of spades"),
    Suit.STARS: Phrase("{rank} of stars"),
    Suit.CRESCENTS: Phrase("{rank} of crescents"),
}
_RANK_BY_LETTER = {rank.letter: rank for rank in Rank}
HIGH_JOKER = Card(Rank.HIGH, Suit.JOKERS)
LOW_JOKER = Card(Rank.LOW, Suit.JOKERS)


def pack(lowest: Rank = Rank.TWO, suits: Iterable[Suit] = FOUR_SUITS) -> tuple[Card, ...]:
    """Every card from `lowest` up to the ace."""
    return tuple(Card(rank, suit) for suit in suits for rank in Rank if lowest <= rank <= Rank.ACE)
