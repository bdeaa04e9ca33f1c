"""What each move is worth, in chips gained over folding."""

from collections.abc import Callable, Iterable, Mapping
from math import prod
from random import Random
from statistics import fmean
from typing import Protocol

from bot.games.interface import Advice
from bot.games.poker.choices import legal
from bot.games.poker.computer.reading import Reading, read
from bot.games.poker.hand import Phase
from bot.games.poker.moves import DEAL, DOWN, UP, WAGERS, Action, Move
from bot.games.poker.rules import MOST_BETS
from bot.games.poker.view import PokerView

# Hands ranked for one decision.
BUDGET = 360
# What a wager loses by letting a good hand raise it, as a share of the wager.
_REOPENING = 0.1
# The share of its present edge that a hand keeps in later betting, where the loser can fold.
_LATER_EDGE = 0.5
# What a chip bet later gains against someone who never folds, for being bet with more cards known.
_PATIENCE = 0.2
# The same for a chip that a rival will demand, since the seat can fold when the cards go badly.
_WAY_OUT = 0.03


class Odds(Protocol):
    """The seat's chances against one rival."""

    def against(self, size: float) -> tuple[float, list[float]]:
        """If they must pay `size` pots to stay: the chance that they fold, and for each way that the
        seat's own hand may end, the chance that they either fold or lose. A tie is half a loss."""


# A game's way to find the odds against each rival, by seat, within a budget.
Imagine = Callable[[PokerView, Mapping[int, Reading], Random, int], Mapping[int, Odds]]


def advise(view: PokerView, imagine: Imagine, rng: Random, budget: int | None = None) -> list[Advice[Move]]:
    if view.seat not in view.to_act:
        return []
    assert view.seat is not None
    seats = view.table.seats
    rivals = [n for n, seat in enumerate(seats) if seat.is_live and n != view.seat]
    if view.table.phase is Phase.SHOWING:
        return [Advice(DEAL, 0.0)]
    if view.offer is None:
        # A card is worth hiding only while there is betting to come.
        betting_left = seats[view.seat].stack and any(seats[n].stack for n in rivals)
        return [Advice(move, 1.0 - n) for n, move in enumerate((DOWN, UP) if betting_left else (UP, DOWN))]
    decision = _Decision(view, rivals, imagine, rng, budget or BUDGET)
    return sorted((Advice(move, decision.value(move)) for move in legal(view)), key=lambda each: -each.value)


class _Decision:
    """A stake here is all that a seat will have put into the hand."""

    def __init__(self, view: PokerView, rivals: list[int], imagine: Imagine, rng: Random, budget: int):
        assert view.seat is not None
        self.rules, self.table, self.own = view.rules, view.table, view.table.seats[view.seat]
        self.readings = read(view, rivals)
        self.odds = imagine(view, self.readings, rng, budget)
        self.reach = {n: self.table.seats[n].staked + self.table.seats[n].stack for n in rivals}
        self.most = min(self.own.staked + self.own.stack, max(self.reach.values()))
        self.called = self._stake(self.table.to_match)

    def value(self, move: Move) -> float:
        if move.action is Action.FOLD:
            # Just under nothing, so that a hopeless hand still takes a free card.
            return -0.01
        wagers = move.action in WAGERS
        stake = self._stake(move.total) if wagers else self.called
        value = self._worth(stake)
        to_act = [
            n
            for n, reach in self.reach.items()
            if reach > stake and (self.table.seats[n].staked < stake or not self.table.last_move(n))
        ]
        raised = 1 - prod(1 - self.readings[n].wildness for n in to_act)
        if raised > 0.05 and (higher := self._raised_to(stake, to_act, wagers)) > stake:
            value += raised * (max(self._worth(higher), self.own.staked - stake) - value)
        if wagers and stake < self.most:
            value -= (1 - raised) * _REOPENING * (stake - self.called)
        return value if stake > self.own.staked else max(value, 0)

    def _stake(self, bet: int) -> int:
        return min(self.own.staked - self.own.bet + bet, self.most)

    def _raised_to(self, stake: int, to_act: list[int], wagers: bool) -> int:
        """Where those who raise with anything will take the betting."""
        least = self.table.least_bet(self.table.round)
        war = _at_war(self.readings.values())
        if self.rules.is_limit:
            cap = self._stake(MOST_BETS * least)
            return cap if war else min(stake + least, cap)
        by = max(least, stake - self.called if wagers else 0, *(self.readings[n].largest for n in to_act))
        return self.most if war else min(stake + by, self.most)

    def _worth(self, stake: int) -> float:
        """If this round's betting ends at `stake`."""
        seats, survives, pays, stays = self.table.seats, {}, {}, {}
        before = self.table.pot + self.called - self.own.staked
        for n in self.readings:
            owed = max(min(stake, self.reach[n]) - seats[n].staked, 0)
            size = owed / max(before + stake - self.called - owed, 1)
            folds, survives[n] = self.odds[n].against(size)
            # Given that the seat wins, they are likelier to have folded.
            pays[n], stays[n] = max(1 - folds / max(fmean(survives[n]), 1e-9), 0), 1 - folds
        won, floor, chance = 0.0, 0, 0.0
        # The main pot, and then each side pot.
        for ceiling in sorted({min(reach, stake) for reach in self.reach.values()}):
            rivals = [n for n, reach in self.reach.items() if reach >= ceiling]
            chance = min(fmean(map(prod, zip(*(survives[n] for n in rivals), strict=True))), 1)
            chips = sum(max(min(seat.staked, ceiling) - floor, 0) for seat in seats)
            chips += max(ceiling - max(self.own.staked, floor), 0)
            owing = sum(pays[n] * max(ceiling - max(seats[n].staked, floor), 0) for n in rivals)
            won, floor = won + chance * (chips + owing), ceiling
        deep = {n: share for n, share in stays.items() if self.reach[n] > stake}
        return won - (stake - self.own.staked) + self._later(stake, chance, deep)

    def _later(self, stake: int, chance: float, stays: dict[int, float]) -> float:
        """What the betting of later rounds adds. `chance` is that of winning, by folds or at the showdown."""
        rounds = range(self.table.round + 1, self.rules.rounds + 1)
        goes_on = 1 - prod(1 - share for share in stays.values())
        if not rounds or goes_on < 0.01:
            return 0
        callers, chance = sum(stays.values()) / goes_on, max(chance - 1 + goes_on, 0) / goes_on
        forced, chosen = self._later_chips(stake, [self.readings[n] for n in stays], callers)
        loose = fmean(self.readings[n].looseness for n in stays)
        edge = chance * (callers + 1) - 1
        # How far the cards to come may move that edge.
        doubt = (
            2 * (max(chance * (1 - chance), 0) * callers) ** 0.5 * (len(rounds) / self.rules.rounds) ** 0.25
        )
        gain = forced * (edge + _WAY_OUT * doubt) + chosen * (_LATER_EDGE * edge + _PATIENCE * loose * doubt)
        # Nobody has to go on with a hopeless hand, so the loss is at most the share of the pot given up.
        return float(goes_on * max(gain, -chance * stake * (callers + 1)))

    def _later_chips(self, stake: int, rivals: list[Reading], callers: float) -> tuple[float, float]:
        """What wild rivals will make the seat pay in later rounds, and what more it may choose to bet."""
        bets = [self.table.least_bet(n) for n in range(self.table.round + 1, self.rules.rounds + 1)]
        wild, left = sum(rival.wildness for rival in rivals), self.most - stake
        if self.rules.is_limit:
            forced = sum(bets) * (MOST_BETS if _at_war(rivals) else wild)
            chosen = sum(bets) * (0.6 + wild)
        else:
            forced = sum(rival.wildness * max(bet, rival.largest) for rival in rivals for bet in bets)
            chosen = max(0.4 * stake * (callers + 1) * len(bets), left * fmean(r.looseness for r in rivals))
        return min(forced, left), min(chosen, max(left - forced, 0))


def _at_war(rivals: Iterable[Reading]) -> bool:
    """Two who raise with anything raise each other for as long as they may."""
    return sum(rival.wildness > 0.5 for rival in rivals) > 1
