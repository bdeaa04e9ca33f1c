"""The cards on the table in many imagined deals."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from bot.games.euchre.model.view import EuchreView, UpcardFate
from bot.games.euchre.search.deals import Deals, Pile
from bot.games.euchre.search.locations import TOP, Kind, Location
from bot.games.euchre.search.shuffle import shuffle
from bot.games.euchre.search.whereabouts import Whereabouts


class Table(Struct, frozen=True):
    """It is made from a view and random numbers, so nothing that it knows can be a secret."""

    view: EuchreView
    every: Deals
    piles: dict[Location, Pile]
    # By seat: the deals in which it has swapped its hand for the dummy.
    swapped: tuple[Deals, ...]

    @classmethod
    def imagined(cls, whereabouts: Whereabouts, count: int, rng: Random) -> "Table":
        view, every = whereabouts.view, (1 << count) - 1
        swapped = tuple(every if seat in view.swapped else 0 for seat in range(view.players))
        return cls(view, every, shuffle(whereabouts, count, rng), swapped)

    def pile(self, location: Location) -> Pile:
        return self.piles.get(location) or [0] * len(self.view.pack.cards)

    def hand(self, seat: int) -> Pile:
        return self.piles[Kind.HAND, seat]

    def only(self, card: int) -> Pile:
        """A pile of that one card."""
        return [self.every if other == card else 0 for other in range(len(self.hand(0)))]

    @property
    def upcard(self) -> Pile:
        """The card that was or will be turned, wherever it is now."""
        view = self.view
        if view.upcard_fate is UpcardFate.HIDDEN:
            return self.pile(TOP)
        return self.only(view.pack.cards.index(view.upcard) if view.upcard else -1)

    def holding(self, seat: int, hand: Pile) -> "Table":
        return replace(self, piles=self.piles | {(Kind.HAND, seat): hand})

    def narrowed(self, kept: Deals, most: int) -> "Table":
        """Only the `kept` deals, packed into at most `most` bits by folding the upper half into the gaps."""
        piles = {location: [deals & kept for deals in pile] for location, pile in self.piles.items()}
        while kept.bit_length() > most:
            half = (kept.bit_length() + 1) // 2
            low = kept & ((1 << half) - 1)
            kept = low | kept >> half
            gaps = kept ^ low
            piles = {
                location: [deals and (deals & low) | (deals >> half & gaps) for deals in pile]
                for location, pile in piles.items()
            }
        return Table(self.view, kept, piles, tuple(deals and kept for deals in self.swapped))
