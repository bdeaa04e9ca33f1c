from collections import Counter
from random import Random

import pytest

from bot.games.interface import Refusal
from bot.games.slots.bonuses import Bonus, BonusRound
from bot.games.slots.moves import Go
from tests.games import test_contract
from tests.games.slots import grids
from tests.games.slots.grids import Session, grid

# Rigged rounds are laid out best first: tile 1 is the 777, 2 and 3 hats, 4 to 8 coins, and the rest oranges.


def test_tiles_end_at_the_third_orange_and_pay_the_sum_then():
    session = Session(grids.TILES, bet=2).go_on().pick(9, 1, 10, 2, 4)
    assert session.paid == [200]
    assert session.view.board.prizes.count(None) == 10
    session.pick(11)
    assert session.paid == [200, 2 * (1000 + 200 + 100)]
    assert session.step.outcome
    assert None not in session.view.board.prizes


def test_tiles_end_when_every_prize_is_found():
    session = Session(grids.TILES).go_on().pick(9, 10, *range(1, 9))
    assert session.view.over
    assert session.paid == [100, 1000 + 2 * 200 + 5 * 100]


def test_three_oranges_at_once_pay_nothing():
    session = Session(grids.TILES).go_on().pick(13, 14, 15)
    assert session.view.over
    assert session.paid == [100]


@pytest.mark.parametrize(("number", "cause"), [(4, "already opened tile 4"), (0, "1 to 15"), (16, "1 to 15")])
def test_a_bad_pick_is_refused(number, cause):
    with pytest.raises(Refusal, match=cause):
        Session(grids.TILES).go_on().pick(4, number)


def test_one_hat_is_picked_and_then_all_are_shown():
    session = Session(grids.HATS, bet=3).go_on()
    assert session.view.board.prizes == (None,) * 4
    assert session.pick(2).paid == [3 * 5, 3 * 50]
    assert session.view.board.prizes == (100, 50, 30, 20)
    with pytest.raises(Refusal, match="nothing to pick"):
        session.pick(1)


def test_the_best_hat_is_anywhere():
    rng = Random(7)
    places = Counter(BonusRound.laid_out(Bonus.HATS, rng).prizes.index(100) for _ in range(2000))
    assert all(430 < places[place] < 570 for place in range(4))


def test_each_line_starts_its_own_bonus():
    two = grid("hat hat hat coin bell", "red gold flame bell coin", "coin bell crown red gold")
    assert Session(two).view.bonuses_owed == (Bonus.HATS, Bonus.HATS)


def test_lines_pay_first_then_each_bonus_then_free_spins():
    session = Session(grids.EVERYTHING, grids.BELLS)
    assert session.paid == [5000 + 5]
    with pytest.raises(Refusal):
        session.make(Go.SPIN)
    session.go_on().pick(1, 9, 10, 11).go_on().pick(4).go_on(9)
    assert not session.view.over
    assert session.go_on().view.over
    assert session.paid == [5005, 1000, 20, 14]
    assert session.view.won == 6039


def test_three_scatters_are_not_enough_and_a_wild_does_not_help():
    three = grid("lucky gold crown lucky flame", "red hat lucky bell gold", "crown coin lights red bell")
    assert Session(three).view.over


def test_free_spins_need_no_payline_and_win_bonuses_and_more_free_spins():
    session = Session(grids.FREE, grids.HATS, grids.FREE, lines=1, bet=2)
    session.go_on(2).pick(1).go_on(18)
    assert not session.view.over
    assert session.go_on().view.over
    assert (session.view.free_spins_played, session.paid) == (20, [2 * 5, 2 * 100])


def test_the_hot_machines_seven_free_spins_retrigger_even_on_the_last_and_pay_the_same():
    session = Session(grids.HOT_FREE, *[grids.HOT_LOSS] * 6, grids.HOT_FREE, grids.HOT_TOP).go_on(13)
    assert not session.view.over
    assert session.go_on().view.over
    assert (session.view.free_spins_played, session.paid) == (14, [150])


def test_the_contract_suite_meets_every_feature():
    names = [name for name, (key, _) in test_contract.FORMS.items() if key == "slots"]
    ends = [test_contract.played(name).steps[-1].state for name in names]
    assert {each.bonus for end in ends for each in end.rounds_ended} == set(Bonus)
    assert len({end.rules.machine for end in ends if end.free_spins_played}) == 2
