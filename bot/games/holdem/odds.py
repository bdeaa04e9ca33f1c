"""The seat's chance against each rival, from boards and hands dealt out of the unseen cards.

The board is shared, so a rival's hand is compared with the seat's only on the board that it was dealt with.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from bot.games.cards import Card, Rank, pack
from bot.games.poker.computer.reading import Reading
from bot.games.poker.ranking import Kind, Strength, poker_strength
from bot.games.poker.view import PokerView

_PACK = pack()
# The hands that are dealt with each board, among all the rivals.
_HANDS_A_BOARD = 6
# Stacks are many pots deep. A bet of more than this many pots is called only with this top share of hands,
# unless by someone who never folds.
_OVERBET, _BEST_HANDS = 2, 0.1
# So few of those are imagined that luck could make such a bet look good. This share more is taken to win.
_CAUTION = 0.05
# The weight of a winning hand that is not among those imagined. It tells only where few of them fit.
_UNFORESEEN = 1.0


class _Imagined(NamedTuple):
    board: int
    promise: Strength
    # What the seat gets against it: 1 for a win, and a half for a tie.
    share: float


class Odds:
    """Against one rival. Each hand that they may hold is weighted by how well it fits their play."""

    def __init__(self, hands: Sequence[_Imagined], promises: Sequence[Strength], reading: Reading):
        """`promises` are those of all the imagined hands, the least first."""
        self._reading, self._boards, self._hands = reading, hands[-1].board + 1, []
        for hand in hands:
            below = (bisect_left(promises, hand.promise) + bisect_right(promises, hand.promise)) / 2
            place = 1 - below / len(promises)
            self._hands.append((place, reading.fit(place), hand.board, hand.share))
        self._hands.sort()
        self._total = _UNFORESEEN + sum(weight for _, weight, _, _ in self._hands)

    def against(self, size: float = 0) -> tuple[float, list[float]]:
        top, staying, beaten = self._reading.stays(size), _UNFORESEEN, [0.0] * self._boards
        if size > _OVERBET:
            top = max(top * self._reading.looseness, _BEST_HANDS)
            staying += _CAUTION * (1 - self._reading.looseness) * self._total
        for place, weight, board, share in self._hands:
            if place > top:
                break
            staying += weight
            beaten[board] += weight * share
        folds = max(1 - staying / self._total, 0)
        return folds, [folds + each * self._boards / self._total for each in beaten]


def imagine(view: PokerView, readings: Mapping[int, Reading], rng: Random, budget: int) -> dict[int, Odds]:
    """Deals about `budget` hands to the rivals. Each gets hands of their own, so their odds multiply."""
    board, rivals = view.table.board, list(readings)
    unseen = [card for card in _PACK if card not in board and card not in view.hand]
    to_come, each = 5 - len(board), max(_HANDS_A_BOARD // len(rivals), 1)
    hands: dict[int, list[_Imagined]] = {seat: [] for seat in rivals}
    for number in range(max(budget // _HANDS_A_BOARD, 1)):
        deck = rng.sample(unseen, to_come + 2 * each * len(rivals))
        full = [*board, *deck[:to_come]]
        own = poker_strength([*view.hand, *full])
        for n, seat in enumerate(rivals * each):
            hole = deck[to_come + 2 * n : to_come + 2 * n + 2]
            ending = poker_strength(hole + full)
            promise = _promise(hole, board) if to_come else ending
            hands[seat].append(_Imagined(number, promise, (own > ending) + (own == ending) / 2))
    promises = sorted(hand.promise for dealt in hands.values() for hand in dealt)
    return {seat: Odds(hands[seat], promises, readings[seat]) for seat in rivals}


def _promise(hole: Sequence[Card], board: Sequence[Card]) -> Strength:
    """How good a hand looks to its owner, with cards to come. Four to a flush is as good as a middle pair."""
    if not board:
        low, high = sorted(card.rank for card in hole)
        if low == high:
            return (34 + 2 * high,)
        return (
            2 * high + low + 3 * (hole[0].suit is hole[1].suit) + (high - low < 3) + 2 * (high is Rank.ACE),
        )
    cards = [*hole, *board]
    made = poker_strength(cards)
    suits = Counter(card.suit for card in cards)
    return max(made, (Kind.PAIR, Rank.NINE)) if any(suits[card.suit] == 4 for card in hole) else made
