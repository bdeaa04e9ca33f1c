"""The seat's chance against each rival, from hands dealt out of the unseen cards.

Sevens need no rule of their own at the imagined showdowns, which are ranked as real ones are.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate, islice
from random import Random

from bot.games.cards import Card, Rank, pack
from bot.games.poker.computer.reading import Reading
from bot.games.poker.ranking import Kind, Strength
from bot.games.poker.view import PokerView, SeatView
from bot.games.stud.rules import strength

_PACK = pack()
# The weight of a winning hand that is not among those imagined. It tells only where few of them fit.
_UNFORESEEN = 0.5

# What a hand promises now, and what it ends as.
_Imagined = tuple[Strength, Strength]


class Odds:
    """Against one rival. Each hand that they may hold is weighted by how well it fits their play."""

    def __init__(self, own: Sequence[Strength], hands: Sequence[_Imagined], reading: Reading, safe: Strength):
        """`hands` has the most promising first. One that is already better than `safe` never folds."""
        by_ending = sorted(range(len(hands)), key=lambda n: hands[n][1])
        endings = [hands[n][1] for n in by_ending]
        self._reading = reading
        self._places = [(n + 0.5) / len(hands) for n in by_ending]
        self._weights = [reading.fit(place) for place in self._places]
        self._safe = sum(promise > safe for promise, _ in hands) / len(hands)
        self._beaten = [(bisect_left(endings, each), bisect_right(endings, each)) for each in own]

    def against(self, size: float = 0) -> tuple[float, list[float]]:
        top, total = max(self._reading.stays(size), self._safe), sum(self._weights) + _UNFORESEEN
        staying = (w / total if at <= top else 0 for at, w in zip(self._places, self._weights, strict=True))
        below = [0, *accumulate(staying)]
        folds = max(1 - below[-1] - _UNFORESEEN / total, 0)
        return folds, [folds + (below[worse] + below[no_better]) / 2 for worse, no_better in self._beaten]


def imagine(view: PokerView, readings: Mapping[int, Reading], rng: Random, budget: int) -> dict[int, Odds]:
    """Ranks about `budget` hands. Every hand of the seat's is compared with every one of a rival's."""
    seats, rank = view.table.seats, view.rules.strength
    seen = {card for seat in seats for card in seat.known}
    unseen = [card for card in _PACK if card not in seen]
    to_come = 7 - len(view.hand)
    # Before any card is up all rivals look alike, and one set of hands does for them all.
    alike = {seats[n].known: seats[n] for n in readings}
    # While there are cards to come, a deal is ranked for the seat, and for one rival both now and at the end.
    count = max(budget // (3 if to_come else 1), len(alike))
    deals = list(islice(_deals(unseen, 7 - min(map(len, alike)), rng), count))
    # The seat draws the same cards as the rival, so a run of good ones flatters neither.
    draws = [deal[:to_come] for deal in deals] if to_come else [[]]
    own = [rank([*view.hand, *draw]) for draw in draws]
    hands = {known: _hands(alike[known], deals[n :: len(alike)], rank) for n, known in enumerate(alike)}
    assert view.seat is not None
    showing = [card for card, up in zip(view.hand, seats[view.seat].up, strict=True) if up]
    safe = max(rank(showing), (Kind.TWO_PAIR,))
    return {n: Odds(own, hands[seats[n].known], reading, safe) for n, reading in readings.items()}


def _hands(
    seat: SeatView, deals: list[list[Card]], rank: Callable[[list[Card]], Strength]
) -> list[_Imagined]:
    known, held, hands = seat.known, len(seat.cards), []
    for deal in deals:
        cards = [*known, *reversed(deal[: 7 - len(known)])]
        ending = rank(cards)
        hands.append((_promise(cards[:held]) if held < 7 else ending, ending))
    # By promise alone: nobody knows how their hand will end.
    return sorted(hands, key=lambda hand: hand[0], reverse=True)


def _deals(unseen: list[Card], size: int, rng: Random) -> Iterator[list[Card]]:
    """Each shuffle is dealt to its end, so that every card comes about equally often."""
    while True:
        deck = rng.sample(unseen, len(unseen))
        yield from (deck[n : n + size] for n in range(0, len(deck) - size + 1, size))


def _promise(cards: list[Card]) -> Strength:
    """A lone seven is as good as a pair, and a higher one the more cards there are to come."""
    made = strength(cards)
    if Rank.SEVEN in [card.rank for card in cards]:
        return max(made, (Kind.PAIR, 8 - len(cards), *made))
    return made
