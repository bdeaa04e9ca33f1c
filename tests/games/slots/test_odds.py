"""The exact figures: against the rulebook's bounds, a sum done by hand, and playing every stop."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from bot.games.slots.bonuses import Bonus, BonusRound
from bot.games.slots.machine import FreeSpins
from bot.games.slots.machines import MACHINES, TRIPLE_RED_7S, TRIPLE_RED_HOT_777
from bot.games.slots.odds import odds
from bot.games.slots.symbols import Symbol, symbols


@pytest.mark.parametrize("machine", MACHINES.values(), ids=MACHINES)
def test_the_return_is_between_95_and_97_per_cent(machine):
    assert Fraction(95, 100) <= odds(machine).payback <= Fraction(97, 100)


def test_wins_and_features_come_often_enough():
    five, three = odds(TRIPLE_RED_7S), odds(TRIPLE_RED_HOT_777)
    assert five.win >= Fraction(1, 3)
    assert five.bonuses[Bonus.HATS] >= Fraction(1, 100)
    assert five.free_spins >= Fraction(1, 200)
    assert five.bonuses[Bonus.TILES] >= Fraction(1, 600)
    assert three.win >= Fraction(1, 6)
    assert three.free_spins >= Fraction(1, 150)


def test_every_reel_has_all_ten_symbols():
    ten = set(symbols("red flame gold lights lucky triple crown bell coin hat"))
    assert all(set(strip) == ten for strip in TRIPLE_RED_7S.strips)


@pytest.mark.parametrize("machine", MACHINES.values(), ids=MACHINES)
def test_a_machine_at_rest_shows_no_win(machine):
    assert not machine.runs(machine.at_rest, 9)
    assert not machine.spins_won(machine.at_rest)


def test_the_hot_machine_by_hand():
    # A reel has 26 stops: 2 triple, 2 double and 3 single 7s; 3 triple, 4 double and 7 single bars, 5 stars.
    sevens = 8 * 150 + 8 * 80 + 27 * 40 + (7**3 - 8 - 8 - 27) * 10
    bars = 27 * 30 + 64 * 20 + 343 * 10 + (14**3 - 27 - 64 - 343) * 2
    exact = odds(TRIPLE_RED_HOT_777)
    assert exact.payback == Fraction(sevens + bars, 26**3 - 7 * 5**3)
    assert exact.win == Fraction(7**3 + 14**3, 26**3)


def test_the_tiles_worth_is_the_mean_of_every_way_that_they_can_fall():
    prizes = Bonus.TILES.prizes

    @cache
    def mean(picked):
        played = BonusRound(Bonus.TILES, prizes, picked)
        if played.over:
            return Fraction(sum(played.found))
        left = [place for place in range(15) if place not in picked]
        # Tiles that hide the same lead to the same, so the first stands for them all.
        first = {prizes[place]: place for place in reversed(left)}
        return sum(mean(tuple(sorted((*picked, first[prizes[place]])))) for place in left) / len(left)

    assert Bonus.TILES.worth == mean(())


def test_the_method_agrees_with_playing_every_stop_of_short_strips():
    strips = (
        "flame hat triple lucky coin",
        "hat coin flame triple bell lucky",
        "triple bell flame hat coin red",
        "lucky flame lucky triple hat bell coin",
        "hat triple coin flame bell",
    )
    free_spins = FreeSpins(Symbol.LUCKY_7, needed=4, spins=3)
    machine = replace(TRIPLE_RED_7S, strips=tuple(map(symbols, strips)), free_spins=free_spins)
    seen, paid, grids = Counter(), Fraction(0), list(product(*machine.windows))
    for grid in grids:
        runs = machine.runs(grid, 9).values()
        paid += sum(run.prize + (run.bonus.worth if run.bonus else 0) for run in runs)
        seen.update({run.bonus for run in runs})
        seen.update(win=bool(runs), free=machine.spins_won(grid) > 0)
    chance = {what: Fraction(count, len(grids)) for what, count in seen.items()}

    exact = odds(machine)
    assert all(0 < each < 1 for each in chance.values())
    assert (exact.win, exact.free_spins) == (chance["win"], chance["free"])
    assert exact.bonuses == {bonus: chance[bonus] for bonus in Bonus}
    # A turn is worth what it pays, and as much again for each free spin that it wins.
    assert exact.payback == paid / len(grids) / 9 + 3 * chance["free"] * exact.payback
