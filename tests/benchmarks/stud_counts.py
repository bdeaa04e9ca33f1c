"""Counts hands with the game's own ranker, and fails unless the counts are the known ones."""

import sys
from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from bot.games.cards import FOUR_SUITS, Card, Rank, pack
from bot.games.poker.ranking import Kind, poker_strength
from bot.games.stud.rules import strength

FIVE_CARD_HANDS = {
    Kind.STRAIGHT_FLUSH: 40,
    Kind.FOUR_OF_A_KIND: 624,
    Kind.FULL_HOUSE: 3_744,
    Kind.FLUSH: 5_108,
    Kind.STRAIGHT: 10_200,
    Kind.THREE_OF_A_KIND: 54_912,
    Kind.TWO_PAIR: 123_552,
    Kind.PAIR: 1_098_240,
    Kind.HIGH_CARD: 1_302_540,
}


def five_card_counts():
    strengths = Counter(map(poker_strength, combinations(pack(), 5)))
    for kind, known in FIVE_CARD_HANDS.items():
        counted = sum(hands for each, hands in strengths.items() if each[0] == kind)
        yield kind.name.lower().replace("_", " "), counted, known
    yield "different five-card strengths", len(strengths), 7_462


def seven_card_counts():
    """Suits cannot make or spoil sevens, so one hand stands for all those with the same ranks."""
    hands = sevens = 0
    for ranks in combinations_with_replacement([rank for rank in Rank if rank <= Rank.ACE], 7):
        if ways := prod(comb(4, count) for count in Counter(ranks).values()):
            hand = [Card(rank, FOUR_SUITS[n % 4]) for n, rank in enumerate(ranks)]
            hands += ways
            sevens += ways * (strength(hand)[0] == Kind.SEVENS)
    yield "seven-card hands", hands, 133_784_560
    yield "with two or more sevens", sevens, 11_069_440


def main():
    counts = [*five_card_counts(), *seven_card_counts()]
    for name, counted, known in counts:
        print(f"{name:30} {counted:>12,}  {'as known' if counted == known else f'WRONG: not {known:,}'}")
    sys.exit(any(counted != known for _, counted, known in counts))


if __name__ == "__main__":
    main()
