"""What a search found out about one decision. Reasons draw on it to tell which idea decided."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from bot.games.euchre.model.moves import Discard, Move, Play
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.reasons.reading import Reading
from bot.games.euchre.search import advice as search
from bot.games.euchre.search.prospect import Prospects
from bot.games.euchre.variants.catalogue import variant_of

# Less than this, in points, reads as 0.00.
NOTHING = 0.005


class Findings(Struct, frozen=True):
    view: EuchreView
    of: Prospects
    # Searches the same seat's decision in a position that differs from the real one.
    what_if: Callable[[EuchreView], Prospects]

    @property
    def best(self) -> Move:
        return next(iter(self.of))

    @property
    def worse(self) -> list[Move]:
        """The moves that lose more than the search's luck explains, the nearest to the best first."""
        return [move for move, each in self.of.items() if self.gap(move) > max(NOTHING, each.noise)]

    def gap(self, move: Move) -> float:
        """What the move gives up. Between equal cards, the search sees only its imagined players' quirks."""
        best = self.best
        match best, move:
            case (Play(one), Play(other)) | (Discard(one), Discard(other)):
                if Reading(self.view).are_equal(one, other):
                    return 0.0
        return self.of[best].value - self.of[move].value


def findings(view: EuchreView, legal: Sequence[Move], rng: Random, budget: int) -> Findings:
    def what_if(other: EuchreView) -> Prospects:
        moves = variant_of(other.rules).decision(other.phase).legal(other)
        return search.prospects(other, moves, Random(0), budget)

    return Findings(view, search.prospects(view, legal, rng, budget), what_if)
