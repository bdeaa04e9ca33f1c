"""Valuing every legal move by search."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf, sqrt
from random import Random

from bot.games.euchre.computer import advice as rule_of_thumb
from bot.games.euchre.computer.inference import friends
from bot.games.euchre.computer.loners import needless_loners
from bot.games.euchre.model.moves import Move, Play
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.tricks import beats, winning
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.search.clues import likely
from bot.games.euchre.search.deals import Deals
from bot.games.euchre.search.prospect import Prospect, Prospects
from bot.games.euchre.search.results import Result, Results
from bot.games.euchre.search.stakes import stakes
from bot.games.euchre.search.table import Table
from bot.games.euchre.search.trials import Trials
from bot.games.euchre.search.whereabouts import Whereabouts

# The most deals in which each move is tried, in a game the size of the standard one.
BUDGET = 8192
# This many times more are dealt, for the clues to thin out.
_SPARE = 8
# The standard game's cards times its plays: the work of one deal.
_STANDARD_WORK = 24 * 20
# Moves this close to the best, in points, are as good, and the choice among them is left to habit.
_AS_GOOD = 0.005
# Nobody likes to see their partner take a trick away from them, so that has to gain at least this much.
_COURTESY = 0.05

# A blind dealer has nothing to go on, and a farmer's hand is all but worthless whichever cards stay.
_UNSEARCHED = (Phase.BLIND, Phase.FARMER, Phase.GO_UNDER)


def serves(view: EuchreView, legal: Sequence[Move]) -> bool:
    return len(legal) > 1 and view.phase not in _UNSEARCHED


def prospects(view: EuchreView, legal: Sequence[Move], rng: Random, budget: int) -> Prospects:
    """Tries each legal move in the same imagined deals, of which `budget` sets the number."""
    whereabouts = Whereabouts(view)
    work = len(whereabouts.cards) * view.players * view.tricks_in_hand
    count = max(1, budget * _STANDARD_WORK // max(work, _STANDARD_WORK))
    table = Table.imagined(whereabouts, count * _SPARE, rng)
    table = table.narrowed(likely(table, whereabouts, rng), count)
    trials = Trials(table, whereabouts, rng).run(legal)
    at_stake = stakes(view, {result: None for results in trials.values() for result in results})
    spreads = {move: _spread(results, at_stake) for move, results in trials.items()}
    tried = table.every.bit_count()
    means = {
        move: sum(value * deals.bit_count() for value, deals in spread.items()) / tried
        for move, spread in spreads.items()
    }
    by_habit = [each.move for each in rule_of_thumb.advise(view, legal, rng)]
    appeal = {move: mean - _COURTESY * robs_partner(view, move) for move, mean in means.items()}
    appeal |= dict.fromkeys(needless_loners(view, legal), -inf)
    best = next(move for move in by_habit if appeal[move] >= max(appeal.values()) - _AS_GOOD)
    # One that lost for any reason but its value is put level with the best, so that no value is above it.
    others = sorted((move for move in by_habit if move != best), key=means.__getitem__, reverse=True)
    return {
        move: Prospect(
            view,
            min(means[move], means[best]),
            _noise(spreads[move], spreads[best], tried),
            {result: deals.bit_count() / tried for result, deals in trials[move].items()},
        )
        for move in (best, *others)
    }


def robs_partner(view: EuchreView, move: Move) -> bool:
    """Whether the move takes over a trick that is already safe with a partner."""
    if not isinstance(move, Play) or not view.trick:
        return False
    power, allies = powers(view.pack, view.trump), friends(view)
    holder, card = winning(view.trick, power, view.trump)
    harmless = {view.seat, *allies, *view.sitting_out, *(seat for seat, _ in view.trick)}
    return (
        holder in allies
        and len(harmless) == view.players
        and beats(power[move.card], power[card], view.trump)
    )


def _spread(results: Results, at_stake: Mapping[Result, float]) -> dict[float, Deals]:
    spread = defaultdict[float, Deals](int)
    for result, deals in results.items():
        spread[at_stake[result]] |= deals
    return spread


def _noise(one: Mapping[float, Deals], other: Mapping[float, Deals], tried: int) -> float:
    """The standard error of the difference between two moves that were tried in the same deals."""
    gaps = [
        (mine - theirs, (here & there).bit_count())
        for mine, here in one.items()
        for theirs, there in other.items()
    ]
    mean = sum(gap * count for gap, count in gaps) / tried
    return sqrt(sum((gap - mean) ** 2 * count for gap, count in gaps)) / tried
