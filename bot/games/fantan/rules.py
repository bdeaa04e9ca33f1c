"""The options of one game, and the four rows."""

from enum import StrEnum

from msgspec import Struct

from bot.games.cards import Card, Rank, Suit
from bot.games.shedding.layout import Layout

# Black and red by turns, so that suits are told apart in a hand.
SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
RANKS = (Rank.ACE, *(rank for rank in Rank if rank < Rank.ACE))


class Opening(StrEnum):
    ANY_SEVEN = "any-seven"
    SEVEN_OF_DIAMONDS = "seven-of-diamonds"


class Rules(Struct, frozen=True):
    players: int
    opening: Opening


def _next_outwards(card: Card) -> tuple[Card, ...]:
    at, middle = RANKS.index(card.rank), RANKS.index(Rank.SEVEN)
    further = (n for n in (at - 1, at + 1) if abs(n - middle) > abs(at - middle))
    return tuple(Card(RANKS[n], card.suit) for n in further if 0 <= n < len(RANKS))


CARDS = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
ROWS = Layout(
    {card: _next_outwards(card) for card in CARDS}, free=tuple(Card(Rank.SEVEN, suit) for suit in SUITS)
)
