"""What a decision cost, judged on what its seat knew at the time."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from msgspec import Struct

from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.reasons.findings import NOTHING, findings
from bot.games.euchre.reasons.moves import reason
from bot.games.euchre.review.replay import EUCHRE
from bot.games.euchre.search import advice as search
from bot.games.euchre.variants.catalogue import variant_of

Key = TypeVar("Key")

MOST_MARKS = 3
# A gap is close unless it exceeds this share of the variant's usual target by so many standard errors.
_CLOSE = 0.01
_ERRORS = 2


class Judgement(Struct, frozen=True):
    best: Move
    # Why that is better than the move that was made, unless luck could explain the gap.
    # It is in the language that was being spoken.
    reason: str
    # Expected points given up, and how far the search's luck may have moved that figure either way.
    gap: float
    margin: float
    costly: bool

    @property
    def close(self) -> bool:
        return self.gap >= NOTHING and not self.costly


def judge(view: EuchreView, move: Move) -> Judgement | None:
    """None where the computer has only a rule of thumb, whose scores are not points."""
    if not search.serves(view, legal := EUCHRE.legal(view)):
        return None
    # One seed for all, so that the same view is always judged the same.
    found = findings(view, legal, Random(0), search.BUDGET)
    gap, margin = found.gap(move), _ERRORS * found.of[move].noise
    costly = gap - margin > _CLOSE * variant_of(view.rules).match.target
    return Judgement(found.best, reason(found, move) if move in found.worse else "", gap, margin, costly)


def costliest(judgements: Mapping[Key, Judgement]) -> list[Key]:
    """The decisions to mark, the worst first."""
    costly = [key for key, judgement in judgements.items() if judgement.costly]
    return sorted(costly, key=lambda key: -judgements[key].gap)[:MOST_MARKS]
