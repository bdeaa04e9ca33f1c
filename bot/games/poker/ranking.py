"""Which hand beats which. A strength is a `Kind` and then the ranks that break ties, so strengths compare."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations

from bot.games.cards import Card, Rank, Suit


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    # Only in a game whose `Rules.strength` gives it.
    SEVENS = 9


Strength = tuple[int, ...]


def poker_strength(cards: Sequence[Card]) -> Strength:
    """Of the best five of up to seven cards, in ordinary poker."""
    suits: dict[Suit, list[int]] = {}
    counts: dict[int, int] = {}
    for card in cards:
        suits.setdefault(card.suit, []).append(card.rank)
        counts[card.rank] = counts.get(card.rank, 0) + 1
    # Seven cards that hold a flush or a straight cannot also hold a full house or four of a kind.
    for suited in suits.values():
        if len(suited) >= 5:
            suited.sort(reverse=True)
            top = _top_of_straight(suited)
            return (Kind.STRAIGHT_FLUSH, top) if top else (Kind.FLUSH, *suited[:5])
    ranks = sorted(counts, reverse=True)
    if top := _top_of_straight(ranks):
        return Kind.STRAIGHT, top
    if len(ranks) == len(cards):
        return Kind.HIGH_CARD, *ranks[:5]
    first, *rest = sorted(ranks, key=counts.__getitem__, reverse=True)
    if counts[first] == 4:
        return Kind.FOUR_OF_A_KIND, first, *sorted(rest)[-1:]
    paired = bool(rest) and counts[rest[0]] > 1
    if counts[first] == 3:
        return (Kind.FULL_HOUSE, first, rest[0]) if paired else (Kind.THREE_OF_A_KIND, first, *rest[:2])
    if paired:
        return Kind.TWO_PAIR, first, rest[0], *sorted(rest[1:])[-1:]
    return Kind.PAIR, first, *rest[:3]


def _top_of_straight(descending: list[int]) -> int | None:
    for top, fifth in zip(descending, descending[4:], strict=False):
        if top - fifth == 4:
            return top
    return Rank.FIVE if descending[-4:] == [5, 4, 3, 2] and descending[0] == Rank.ACE else None


def cards_that_count(cards: Sequence[Card], strength: Strength) -> tuple[Card, ...]:
    """The cards that make the hand, in the order in which one would lay them out."""
    ordered = sorted(cards, reverse=True)
    kind, *ranks = strength
    if kind == Kind.SEVENS:
        ordered.sort(key=lambda card: card.rank is not Rank.SEVEN)
        return tuple(ordered if ranks else ordered[:2])
    five = max(combinations(ordered, min(5, len(cards))), key=poker_strength)
    if kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        return (*five[1:], five[0]) if ranks[0] == Rank.FIVE else five
    return tuple(sorted(five, key=lambda card: ranks.index(card.rank)))
