"""Grids written out by hand, and spins that land on them."""

from random import Random

from msgspec.structs import replace

from bot.games.slots.bonuses import BonusRound
from bot.games.slots.game import SLOTS
from bot.games.slots.moves import Go, Pick
from bot.games.slots.symbols import symbols

HOT = "triple-red-hot-777"


def grid(*rows):
    return tuple(zip(*map(symbols, rows), strict=True))


LOSS = grid(
    "bell  gold crown coin hat",
    "red   hat  lucky bell gold",
    "crown coin lights red bell",
)
# Lines 2 and 6 both begin top, top.
BELLS = grid(
    "bell  bell bell  bell coin",
    "red   hat  flame coin gold",
    "crown coin lucky red  hat",
)
HATS = grid(
    "bell  gold crown coin hat",
    "hat   hat  hat   bell gold",
    "crown coin lights red bell",
)
TILES = grid(
    "bell   gold   crown  coin   hat",
    "triple triple triple triple gold",
    "crown  coin   lights red    bell",
)
FREE = grid(
    "lucky gold  crown  lucky hat",
    "red   hat   lucky  bell  gold",
    "crown lucky lights red   bell",
)
EVERYTHING = grid(
    "hat    hat    hat    coin   lucky",
    "triple triple triple triple triple",
    "lucky  lucky  lucky  red    bell",
)
HOT_LOSS, HOT_TOP, HOT_FREE = grid("red bar star"), grid("triple triple triple"), grid("star star star")


class Rigged(Random):
    """Lands the reels on these grids in turn, and then on a loss. A bonus is laid out best prize first."""

    def __init__(self, *grids):
        super().__init__(7)
        self.reels = []
        self.land_on(*grids)

    def land_on(self, *grids):
        self.reels += [reel for each in grids for reel in each]

    def choice(self, windows):
        if not self.reels:
            self.land_on(LOSS if len(windows[0]) > 1 else HOT_LOSS)
        return self.reels.pop(0)

    def sample(self, population, k):
        if isinstance(population[0], int):
            return sorted(population, reverse=True)
        return super().sample(population, k)


class Session:
    """One paid spin, already landed on the first grid."""

    def __init__(self, *grids, **options):
        if len(grids[0]) == 3:
            options["machine"] = HOT
        self.rng, self.paid = Rigged(*grids), []
        self.state = SLOTS.start(SLOTS.rules(**options), self.rng).state
        self.make(Go.SPIN)

    @property
    def view(self):
        return SLOTS.view(self.state, 0)

    def make(self, move):
        self.step = SLOTS.apply(self.state, 0, move, self.rng)
        self.state = self.step.state
        self.paid += [payment.chips for payment in self.step.payments]
        return self

    def go_on(self, times=1):
        for _ in range(times):
            self.make(SLOTS.forced(self.view))
        return self

    def pick(self, *numbers):
        for number in numbers:
            self.make(Pick(number - 1))
        return self

    def shuffled(self):
        self.state = replace(self.state, round=BonusRound.laid_out(self.state.round.bonus, Random(3)))
        return self
