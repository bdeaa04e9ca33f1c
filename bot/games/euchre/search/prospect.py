"""What the search expects to come of a move."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.search.results import Result
from bot.games.euchre.search.stakes import net_points, winner_after
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import Majority


class Prospect(Struct, frozen=True):
    """What comes of one move. Each chance is a share of the imagined deals."""

    view: EuchreView
    # As in `Advice`.
    value: float
    noise: float
    shares: Mapping[Result, float]

    @property
    def points(self) -> float:
        """The mean net points, whatever the score of the game."""
        return sum(self._net(result) * share for result, share in self.shares.items())

    @property
    def wins(self) -> float:
        return self._chance(lambda result: self._net(result) > 0)

    @property
    def loses(self) -> float:
        return self._chance(lambda result: self._net(result) < 0)

    @property
    def loses_game(self) -> float:
        assert self.view.seat is not None
        ours = self.view.seat % (self.view.teams or self.view.players)
        return self._chance(lambda result: winner_after(self.view, result) not in (None, ours))

    @property
    def makes(self) -> float:
        """The seat's side is the makers, and wins."""
        return self._chance(lambda result: self._is_maker(result) and self._net(result) > 0)

    @property
    def euchres(self) -> float:
        return self.wins - self.makes

    def marches(self, *, ours: bool, alone: bool = False) -> float:
        """The seat's side, or another, takes every trick. 0 where that has no fixed price."""
        if not (scoring := majority(self.view)):
            return 0.0
        prices = {scoring.lone_march} if alone else {scoring.march, scoring.lone_march}
        return self._chance(
            lambda result: (
                self._is_maker(result) == ours
                and any((Side.MAKERS, price) in zip(*result, strict=False) for price in prices)
            )
        )

    def _chance(self, happens: Callable[[Result], bool]) -> float:
        return sum(share for result, share in self.shares.items() if happens(result))

    def _net(self, result: Result) -> float:
        assert self.view.seat is not None
        return net_points(self.view, result.points, self.view.seat)

    def _is_maker(self, result: Result) -> bool:
        assert self.view.seat is not None
        return bool(result.sides) and result.sides[self.view.seat] is Side.MAKERS


# Every legal move, the best first.
Prospects = Mapping[Move, Prospect]


def majority(view: EuchreView) -> Majority | None:
    """The scoring, if it is the usual kind: three tricks make a call, five march, and fewer are a euchre."""
    scoring = variant_of(view.rules).scoring
    return scoring if type(scoring) is Majority else None
