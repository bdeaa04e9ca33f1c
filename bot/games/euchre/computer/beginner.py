"""The easy level: the rule of thumb, with the mistakes that people make in their first games."""

from collections.abc import Sequence
from random import Random

from bot.games.euchre.computer.advice import advise
from bot.games.euchre.model.moves import Bid, Call, Discard, Move, Pass, Play
from bot.games.euchre.model.tricks import beats, winning
from bot.games.euchre.model.view import EuchreView
from bot.games.interface import Advice

# The share of card plays in which a beginner forgets what they were taught.
_LAPSES = 0.6
# How much better than a pass a call has to look, in points of a game to 10.
_NERVE = 0.5


def choose(view: EuchreView, legal: Sequence[Move], rng: Random) -> Move:
    advice = advise(view, legal, rng)
    match advice[0].move:
        case Call() | Bid():
            return _timid(advice)
        case Discard():
            # The lowest card, with no thought of making a void.
            discards = [move for move in legal if isinstance(move, Discard)]
            return min(discards, key=lambda move: _height(view, move))
        case Play() if rng.random() < _LAPSES:
            return _grab(view, [move for move in legal if isinstance(move, Play)])
    return advice[0].move


def _timid(advice: Sequence[Advice[Move]]) -> Move:
    """Passes the close hands, and does not go alone."""
    best = next((each for each in advice if not (isinstance(each.move, Call) and each.move.alone)), advice[0])
    close = any(each.move == Pass() and best.value - each.value < _NERVE for each in advice)
    return Pass() if close else best.move


def _height(view: EuchreView, move: Play | Discard) -> tuple[bool, int]:
    suit, strength = view.power(move.card)
    return suit is view.trump, strength


def _grab(view: EuchreView, plays: Sequence[Play]) -> Play:
    """Hoards trumps on lead, and takes any trick with the biggest card, even from a partner."""
    plays = sorted(plays, key=lambda move: _height(view, move))
    if not view.trick:
        return ([move for move in plays if view.power(move.card).suit is not view.trump] or plays)[-1]
    _, best = winning(view.trick, {card: view.power(card) for _, card in view.trick}, view.trump)
    winners = [move for move in plays if beats(view.power(move.card), view.power(best), view.trump)]
    return winners[-1] if winners else plays[0]
