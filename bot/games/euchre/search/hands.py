"""How an imagined player sizes up a hand, and picks a card from it."""

from collections.abc import Iterable

from bot.games.euchre.search.deals import Deals, Pile, union, unless
from bot.games.euchre.search.ranking import Ranking

# Strength is in tenths of a trick, roughly. Trumps run from the top, and the last figure repeats.
_TRUMPS = (10, 8, 7, 6, 5, 5, 5, 4)
_ACE, _KING, _VOID = 4, 1, 2


class Pick:
    """One card in each deal, settled by the first rule that finds one."""

    def __init__(self, size: int, among: Deals) -> None:
        self.cards: Pile = [0] * size
        self.open = among

    def first(self, order: Iterable[int], pile: Pile, where: Deals | None = None) -> None:
        """Takes the first card in `order` that is in the pile."""
        wanted = looking = self.open if where is None else self.open & where
        cards = self.cards
        for card in order:
            if not looking:
                break
            if found := pile[card] & looking:
                cards[card] |= found
                looking ^= found
        self.open ^= wanted ^ looking


def lengths(hand: Pile, ranking: Ranking) -> tuple[list[Deals], list[Deals]]:
    """By suit: the deals in which the hand has a card of it, and those in which it has two."""
    ones, twos = [], []
    for cards in ranking.suits:
        one = two = 0
        for card in cards:
            if held := hand[card]:
                two |= one & held
                one |= held
        ones.append(one)
        twos.append(two)
    return ones, twos


def singletons(hand: Pile, ranking: Ranking, twos: list[Deals]) -> Pile:
    return [held and unless(held, twos[ranking.suit_of[card]]) for card, held in enumerate(hand)]


def trump_weights(ranking: Ranking) -> list[tuple[int, int]]:
    copies = 2 if len(ranking.twins) > 1 else 1
    return [(card, _TRUMPS[min(at // copies, len(_TRUMPS) - 1)]) for at, card in enumerate(ranking.trumps)]


def strength(hand: Pile, ranking: Ranking) -> list[tuple[int, Deals]]:
    """The terms that add up to a hand's strength."""
    ones, twos = lengths(hand, ranking)
    return [
        *((weight, hand[card]) for card, weight in trump_weights(ranking)),
        *((_ACE, hand[card]) for card in ranking.aces),
        *((_KING, hand[card]) for card in ranking.kings),
        *((_VOID, unless(twos[0], held)) for held in ones[1:]),
    ]


def worst(hand: Pile, ranking: Ranking, among: Deals) -> Pile:
    """The card to discard: one that makes a void for a trump to use, or else the lowest."""
    pick = Pick(ranking.size, among)
    ones, twos = lengths(hand, ranking)
    pick.first(ranking.small, singletons(hand, ranking, twos), ones[0])
    topped = [union(hand[ace] for ace in ranking.aces if ace in cards) for cards in ranking.suits]
    pick.first(ranking.small, [unless(held, topped[ranking.suit_of[card]]) for card, held in enumerate(hand)])
    pick.first(ranking.cheapest, hand)
    return pick.cards


def best(hand: Pile, ranking: Ranking, among: Deals) -> Pile:
    pick = Pick(ranking.size, among)
    pick.first(reversed(ranking.cheapest), hand)
    return pick.cards


def plus(pile: Pile, other: Pile, where: Deals) -> Pile:
    return [held | (added & where) if added else held for held, added in zip(pile, other, strict=True)]


def minus(pile: Pile, part: Pile) -> Pile:
    return [held ^ gone if gone else held for held, gone in zip(pile, part, strict=True)]
