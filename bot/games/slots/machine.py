"""A machine is data. This is how its reels are drawn, and how a line is read."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from random import Random

from msgspec import Struct

from bot.games.slots.bonuses import Bonus
from bot.games.slots.symbols import Grid, Symbol, Symbols

SHORTEST_RUN = 3


class Pay(Struct, frozen=True):
    """A run of these symbols, in any mix, pays `prizes` times the line bet: for three, four and five."""

    symbols: Symbols
    prizes: tuple[int, ...]


class Trigger(Struct, frozen=True):
    bonus: Bonus
    symbol: Symbol
    run: int


class FreeSpins(Struct, frozen=True):
    scatter: Symbol
    needed: int
    spins: int


class Run(Struct, frozen=True):
    """What a line wins. `symbols` are those that it is paid as."""

    symbols: Symbols
    length: int
    prize: int
    bonus: Bonus | None = None
    # The reels that take part, which a bonus can make more than those that are paid.
    reach: int = 0


@dataclass(frozen=True, eq=False)
class Machine:
    key: str
    name: str
    strips: tuple[Symbols, ...]
    rows: int
    # For each payline, the row that it crosses on each reel.
    lines: tuple[tuple[int, ...], ...]
    # The best first.
    pays: tuple[Pay, ...]
    free_spins: FreeSpins
    wild: Symbol | None = None
    triggers: tuple[Trigger, ...] = ()

    @cached_property
    def windows(self) -> tuple[tuple[Symbols, ...], ...]:
        """For each reel, what it shows at each of its stops."""
        return tuple(
            tuple((strip * 2)[stop : stop + self.rows] for stop in range(len(strip))) for strip in self.strips
        )

    @property
    def at_rest(self) -> Grid:
        return tuple(reel[0] for reel in self.windows)

    def draw(self, rng: Random) -> Grid:
        """Every stop of a reel is as likely as any other, whatever came before."""
        return tuple([rng.choice(reel) for reel in self.windows])

    def runs(self, grid: Grid, lines: int) -> Mapping[int, Run]:
        """The wins among the first `lines` paylines, which count from 1."""
        found = {}
        for number, rows in enumerate(self.lines[:lines], 1):
            if (grid[0][rows[0]], grid[1][rows[1]], grid[2][rows[2]]) in self.openings:
                run = self.read(tuple([reel[row] for reel, row in zip(grid, rows, strict=True)]))
                assert run
                found[number] = run
        return found

    def read(self, line: Symbols) -> Run | None:
        """The best run from the left reel. A bonus starts whether or not its run is the one that is paid."""
        best = None
        for pay in self.pays:
            if (length := self._length(line, pay.symbols)) >= SHORTEST_RUN:
                prize = pay.prizes[length - SHORTEST_RUN]
                if best is None or prize > best.prize:
                    best = Run(pay.symbols, length, prize, None, length)
        if best is None:
            return None
        for trigger in self.triggers:
            length = self._length(line, (trigger.symbol,))
            if length >= trigger.run and trigger.symbol in line[:length]:
                return Run(best.symbols, best.length, best.prize, trigger.bonus, max(length, best.length))
        return best

    def spins_won(self, grid: Grid) -> int:
        scatters = sum([reel.count(self.free_spins.scatter) for reel in grid])
        return self.free_spins.spins if scatters >= self.free_spins.needed else 0

    @cached_property
    def openings(self) -> frozenset[Symbols]:
        """The ways that a winning line can begin."""
        beginnings = product(*map(set, self.strips[:SHORTEST_RUN]))
        return frozenset(beginning for beginning in beginnings if self.read(beginning))

    def _length(self, line: Symbols, symbols: Symbols) -> int:
        for length, symbol in enumerate(line):
            if symbol not in symbols and symbol is not self.wild:
                return length
        return len(line)
