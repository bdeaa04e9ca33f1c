"""Which cards are in play, and what each is worth once trump is known."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from bot.games.cards import FOUR_SUITS, Card, Rank, Suit, pack
from bot.values.language import Phrase

# Other cards are as strong as their rank, and extra top trumps count up from the right bower.
LEFT_BOWER = 15
RIGHT_BOWER = 16

# Colours alternate, so that neighbouring suits are easy to tell apart.
_SUITS_IN_HAND = (
    Suit.JOKERS,
    Suit.SPADES,
    Suit.HEARTS,
    Suit.CLUBS,
    Suit.DIAMONDS,
    Suit.CRESCENTS,
    Suit.STARS,
)
# What one card of each suit is called.
KINDS = {
    # Translators: Fills {kind}, as in "your only club". Give a form that reads alike for every suit.
    Suit.CLUBS: Phrase("club", context="one of a suit"),
    Suit.DIAMONDS: Phrase("diamond", context="one of a suit"),
    Suit.HEARTS: Phrase("heart", context="one of a suit"),
    Suit.SPADES: Phrase("spade", context="one of a suit"),
    Suit.STARS: Phrase("star", context="one of a suit"),
    Suit.CRESCENTS: Phrase("crescent", context="one of a suit"),
}


class Power(NamedTuple):
    """The suit that a card belongs to this hand, and its strength in that suit."""

    suit: Suit
    strength: int


class Pack(Struct, frozen=True, cache_hash=True):
    lowest: Rank = Rank.NINE
    suits: tuple[Suit, ...] = FOUR_SUITS
    # Extra cards above the right bower, the highest first.
    top_trumps: tuple[Card, ...] = ()
    # An extra card that is always the left bower, so that no jack is.
    left_bower: Card | None = None
    copies: int = 1

    @property
    def extras(self) -> tuple[Card, ...]:
        """The cards that are trumps whichever suit is named."""
        return (*self.top_trumps, self.left_bower) if self.left_bower else self.top_trumps

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*pack(self.lowest, self.suits) * self.copies, *self.extras)

    def power(self, card: Card, trump: Suit | None) -> Power:
        """`trump` is None at no-trump and until it is named; until then the extras are `Suit.JOKERS`."""
        if card in self.top_trumps:
            return Power(
                trump or Suit.JOKERS, RIGHT_BOWER + len(self.top_trumps) - self.top_trumps.index(card)
            )
        if card == self.left_bower:
            return Power(trump or Suit.JOKERS, LEFT_BOWER)
        if trump and card.rank is Rank.JACK:
            if card.suit is trump:
                return Power(trump, RIGHT_BOWER)
            if card.suit.is_red == trump.is_red and not self.left_bower:
                return Power(trump, LEFT_BOWER)
        return Power(card.suit, card.rank.value)

    def arrange(self, cards: Iterable[Card], trump: Suit | None) -> tuple[Card, ...]:
        """As a player holds them: trumps first, then suit by suit, each from the top."""
        return tuple(sorted(cards, key=_places(self, trump).__getitem__))


@cache
def powers(pack: Pack, trump: Suit | None) -> dict[Card, Power]:
    """`Pack.power` of every card, for code that asks often."""
    return {card: pack.power(card, trump) for card in pack.cards}


@cache
def _places(pack: Pack, trump: Suit | None) -> dict[Card, tuple[int, int, Suit]]:
    return {
        card: (-1 if suit is trump else _SUITS_IN_HAND.index(suit), -strength, card.suit)
        for card, (suit, strength) in powers(pack, trump).items()
    }
