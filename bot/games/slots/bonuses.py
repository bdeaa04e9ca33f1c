"""The two bonus rounds: what each hides, when it ends, and what it is worth."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from random import Random

from msgspec import Struct

from bot.games.slots.symbols import Symbol

# Prizes are multiples of the line bet.
TILES = {1000: Symbol.TRIPLE_7, 200: Symbol.HAT, 100: Symbol.COIN, 0: Symbol.ORANGE}
TILE_PRIZES = (1000, 200, 200, 100, 100, 100, 100, 100, 0, 0, 0, 0, 0, 0, 0)
LAST_ORANGE = 3
HAT_PRIZES = (20, 30, 50, 100)


class Bonus(StrEnum):
    TILES = "multi-select"
    HATS = "pick-a-hat"

    @property
    def prizes(self) -> tuple[int, ...]:
        return TILE_PRIZES if self is Bonus.TILES else HAT_PRIZES

    @property
    def worth(self) -> Fraction:
        """The mean win, which no way of picking can change."""
        if self is Bonus.HATS:
            return Fraction(sum(HAT_PRIZES), len(HAT_PRIZES))
        # A prize is as likely to fall in any gap among the oranges, and is won in the first three gaps.
        return Fraction(sum(TILE_PRIZES) * LAST_ORANGE, TILE_PRIZES.count(0) + 1)


class BonusRound(Struct, frozen=True):
    bonus: Bonus
    prizes: tuple[int, ...]
    # Places in `prizes`, in the order that they were picked.
    picked: tuple[int, ...] = ()

    @classmethod
    def laid_out(cls, bonus: Bonus, rng: Random) -> "BonusRound":
        return cls(bonus, tuple(rng.sample(bonus.prizes, len(bonus.prizes))))

    @property
    def found(self) -> Sequence[int]:
        return [self.prizes[place] for place in self.picked]

    @property
    def over(self) -> bool:
        if self.bonus is Bonus.HATS:
            return bool(self.picked)
        return self.found.count(0) == LAST_ORANGE or sum(self.found) == sum(self.prizes)
