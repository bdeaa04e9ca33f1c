"""The double-six set. A tile's place is in column `low`, `high - low` rows under the doubles."""

from msgspec import Struct

MOST_PIPS = 6


class Tile(Struct, frozen=True, order=True, array_like=True, cache_hash=True):
    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"

    __repr__ = __str__

    @property
    def label(self) -> str:
        return f"[{self}]"

    @property
    def is_double(self) -> bool:
        return self.low == self.high

    @property
    def column(self) -> int:
        return self.low

    @property
    def row(self) -> int:
        return self.high - self.low


TILES = tuple(Tile(low, high) for low in range(MOST_PIPS + 1) for high in range(low, MOST_PIPS + 1))
