"""What a decision cost, judged on what its seat knew at the time."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from msgspec import Struct

from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.review.replay import EUCHRE
from bot.games.euchre.variants.catalogue import variant_of

Key = TypeVar("Key")

MOST_MARKS = 3
# A gap is close unless it exceeds this share of the variant's usual target by so many standard errors.
_CLOSE = 0.01
_ERRORS = 2
# Less than this reads as 0.00.
_NOTHING = 0.005


class Judgement(Struct, frozen=True):
    best: Move
    reason: str
    # Expected points given up, and how far the search's luck may have moved that figure either way.
    gap: float
    margin: float
    costly: bool

    @property
    def close(self) -> bool:
        return self.gap >= _NOTHING and not self.costly


def judge(view: EuchreView, move: Move) -> Judgement | None:
    """None where the computer has only a rule of thumb, whose scores are not points."""
    # One seed for all, so that the same view is always judged the same.
    advice = EUCHRE.advise(view, Random(0))
    best, made = advice[0], next(each for each in advice if each.move == move)
    if made.noise is None:
        return None
    gap, margin = best.value - made.value, _ERRORS * made.noise
    costly = gap - margin > _CLOSE * variant_of(view.rules).match.target
    return Judgement(best.move, best.reason, gap, margin, costly)


def costliest(judgements: Mapping[Key, Judgement]) -> list[Key]:
    """The decisions to mark, the worst first."""
    costly = [key for key, judgement in judgements.items() if judgement.costly]
    return sorted(costly, key=lambda key: -judgements[key].gap)[:MOST_MARKS]
