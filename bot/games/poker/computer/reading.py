"""What a rival's habits, and their moves in this hand, say about them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import exp, log

from msgspec import Struct

from bot.games.poker.events import Acted, Returned, Turned
from bot.games.poker.moves import WAGERS, Action
from bot.games.poker.view import HandView, PokerView

# How often a stranger may turn out to wager or to fold, and how likely each is. The extremes are there so
# that someone who always does one thing is known within a few turns.
_WAGER_RATES = {0.02: 0.1, 0.15: 0.3, 0.3: 0.3, 0.5: 0.15, 0.75: 0.05, 0.99: 0.1}
_FOLD_RATES = {0.005: 0.2, 0.15: 0.2, 0.3: 0.3, 0.5: 0.2, 0.7: 0.1}
# A bet of so many pots is so unlike a careful player that it counts as two bets.
_HUGE = 5
# How much of a move's meaning is left after another card.
_FADING = 0.6
# The weak hands that someone may be bluffing with, for each strong one that they are playing as if they held.
_BLUFFS = 0.25
# The share of their betting hands that someone checks.
_TRAPS = 0.4


class Reading(Struct, frozen=True):
    wager_rate: float
    fold_rate: float
    # They are playing as if their hand were in this top share of all that they could hold.
    top: float
    checked: bool
    # Their largest bet or raise, beyond the call, in this hand or the last.
    largest: int

    @property
    def wildness(self) -> float:
        """The chance that they raise whatever they hold."""
        return _wildness(self.wager_rate)

    @property
    def looseness(self) -> float:
        """From 0 for someone who folds as often as is sound, to 1 for someone who never does."""
        return max(1 - self.fold_rate / 0.2, 0)

    def stays(self, size: float) -> float:
        """The top share of their hands that would pay a bet of `size` pots."""
        return float((1 - self.fold_rate) ** _pressure(size))

    def fit(self, place: float) -> float:
        """How well a hand fits their play. `place` runs from 0 for the most promising to 1 for the least."""
        blur = max(min(self.top, 1 - self.top), 0.01)
        fit = max(min(0.5 + (self.top - place) / blur, 1), _BLUFFS * self.top)
        return fit * _TRAPS if self.checked and place < self.wager_rate else fit


class _Seen(Struct, frozen=True):
    seat: int
    action: Action
    round: int
    # What a call cost or a wager added to the call, in chips and in pots.
    chips: int
    size: float


def read(view: PokerView, seats: list[int]) -> dict[int, Reading]:
    moves = list(_moves(view.table))
    earlier = list(_moves(view.last_hand)) if view.last_hand else []
    return {seat: _reading(view.table, seat, moves, earlier) for seat in seats}


def _reading(table: HandView, seat: int, moves: list[_Seen], earlier: list[_Seen]) -> Reading:
    habits, own = table.seats[seat].habits, [move for move in moves if move.seat == seat]
    wagers = [move for move in (*earlier, *own) if move.seat == seat and move.action in WAGERS]
    extra = any(move.size >= _HUGE for move in wagers)
    wager_rate = _rate(_WAGER_RATES, habits.wagers + extra, habits.chances + extra)
    fold_rate = _rate(_FOLD_RATES, habits.folds, habits.faced)
    if not habits.folds:
        # Someone who bets with anything is unlikely to start folding.
        fold_rate *= 1 - _wildness(wager_rate)
    top = 1.0
    for move in own:
        if move.action is not Action.CHECK:
            share = wager_rate ** (1 - _wildness(wager_rate)) if move.action in WAGERS else 1 - fold_rate
            # A raise says more than a bet of its size.
            meaning = _pressure(move.size) + 0.5 * (move.action is Action.RAISE)
            top *= share ** (meaning * _FADING ** (table.round - move.round))
    checked = bool(own) and own[-1].action is Action.CHECK
    return Reading(wager_rate, fold_rate, max(top, 0.04), checked, max((m.chips for m in wagers), default=0))


def _rate(prior: Mapping[float, float], times: int, turns: int) -> float:
    """By Bayes's rule, in logarithms since a long game would underflow."""
    logs = {rate: log(p) + times * log(rate) + (turns - times) * log(1 - rate) for rate, p in prior.items()}
    most = max(logs.values())
    weights = {rate: exp(each - most) for rate, each in logs.items()}
    return sum(rate * weight for rate, weight in weights.items()) / sum(weights.values())


def _wildness(wager_rate: float) -> float:
    return max(2 * wager_rate - 1, 0)


def _pressure(size: float) -> float:
    """How many ordinary bets, of half the pot, one of `size` pots counts for."""
    return min(float((2 * size) ** 0.5), 3)


def _moves(hand: HandView) -> Iterator[_Seen]:
    bets = Counter({n: seat.blind for n, seat in enumerate(hand.seats)})
    antes = hand.rules.ante_in(hand.number) * sum(bool(seat.cards) for seat in hand.seats)
    pot, betting_round = max(antes + bets.total(), 1), 1
    for event in hand.history:
        if isinstance(event, Turned):
            betting_round, bets = event.round, Counter()
        elif isinstance(event, Returned):
            pot = max(pot - event.chips, 1)
            bets[event.seat] -= event.chips
        elif isinstance(event, Acted):
            if event.action in WAGERS:
                paid, chips = event.chips - bets[event.seat], event.chips - max(bets.values(), default=0)
                before = pot + paid - chips
            else:
                paid, chips, before = event.chips, event.chips, pot - event.chips
            yield _Seen(event.seat, event.action, betting_round, chips, max(chips, 0) / max(before, 1))
            pot += paid
            bets[event.seat] += paid
