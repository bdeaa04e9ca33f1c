"""A pack under one trump, with each card known by its place in `Pack.cards`."""

from functools import cache
from itertools import pairwise

from bot.games.cards import Rank, Suit
from bot.games.euchre.model.pack import Pack, powers


class Ranking:
    def __init__(self, pack: Pack, trump: Suit | None) -> None:
        power = [powers(pack, trump)[card] for card in pack.cards]
        self.size = len(power)
        rising = sorted(range(self.size), key=lambda card: power[card].strength)
        names = sorted(pack.suits, key=lambda suit: suit is not trump)
        # Each suit's cards from the top. Suit 0 is trump, and is empty at no-trump.
        self.suits = [[card for card in rising[::-1] if power[card].suit is suit] for suit in names]
        if not trump:
            self.suits.insert(0, [])
        self.suit_of = {card: suit for suit, cards in enumerate(self.suits) for card in cards}
        self.trumps = self.suits[0]
        # These three run from the lowest card.
        self.low_trumps = self.trumps[::-1]
        self.plain = [card for card in rising if self.suit_of[card]]
        self.cheapest = self.plain + self.low_trumps
        self.aces = [card for card in self.plain if power[card].strength == Rank.ACE]
        self.kings = [card for card in self.plain if power[card].strength == Rank.KING]
        self.small = [card for card in self.plain if card not in self.aces]
        # Neighbours of equal strength, of which the first played wins: the lower listed first.
        self.twins = [
            (lower, upper)
            for cards in self.suits
            for upper, lower in pairwise(cards)
            if power[upper] == power[lower]
        ]


@cache
def ranking_of(pack: Pack, trump: Suit | None) -> Ranking:
    return Ranking(pack, trump)
