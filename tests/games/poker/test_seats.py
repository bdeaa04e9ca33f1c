"""Topping up, sitting out and tournaments, in both pokers."""

from random import Random

import pytest

from bot.games.interface import Refusal
from tests.games.holdem import table as holdem
from tests.games.poker.table import eventful
from tests.games.stud import table as stud

BOTH = pytest.mark.parametrize("poker", [holdem, stud], ids=["holdem", "stud"])
BOARD = "2C 5D 9H JS QD"


def chips_of(table, seat):
    own = table.view().table.seats[seat]
    return own.stack + own.staked


@BOTH
def test_a_top_up_during_a_hand_comes_at_the_next_deal(poker):
    table = poker.Table(stacks=[100, 200, 200])
    assert table.status(0).top_up == 100
    assert (chips_of(table.top_up(0, 60), 0), table.status(0).top_up) == (100, 40)
    assert chips_of(table.play("fold").to_end(), 0) == table.stacks[0] + 60
    with pytest.raises(Refusal):
        table.top_up(0, 50)


def test_what_would_take_a_winner_past_the_buy_in_goes_back():
    table = holdem.Table("AS AH", "KS KH", stacks=[80, 200], board=BOARD).top_up(0, 120)
    assert (chips_of(table.play("all, call").to_end(), 0), table.paid) == (200, [(0, 80)])


@BOTH
def test_a_top_up_while_the_result_is_on_show_counts_for_the_new_hand(poker):
    table = poker.Table(stacks=[100, 200, 200], hands=2).play("fold").to_end()
    assert table.status(0).top_up == 0
    assert chips_of(table.top_up(0, table.status(0, unseen=True).top_up, unseen=True), 0) == 200


@BOTH
def test_someone_who_sits_out_is_never_asked_pays_nothing_and_is_cashed_out_after_ten_hands(poker):
    table = poker.Table(stacks=[200] * 3, hands=20).sit_out(0)
    table.check_until(lambda hand: table.to_act == (0,) or hand.number == 2)
    stack = chips_of(table, 0)
    for _ in range(10):
        assert (table.view(0).hand, chips_of(table, 0), table.paid) == ((), stack, [])
        table.to_end()
    assert (table.paid, table.status(0).has_left) == ([(0, stack)], True)


@BOTH
def test_sitting_out_before_seeing_a_deal_costs_nothing_and_coming_back_deals_one_in(poker):
    table = poker.Table(stacks=[200] * 3).sit_out(2, unseen=True).to_end()
    assert (chips_of(table, 2), len(table.view(2).hand)) == (200, 0)
    assert len(table.come_back(2).view(2).hand) == 2


@BOTH
def test_nobody_may_sit_out_and_leave_one_player_alone(poker):
    with pytest.raises(Refusal, match="two others"):
        poker.Table(stacks=[200] * 3).sit_out(1).sit_out(2)


@BOTH
def test_every_chip_that_comes_in_is_paid_out_while_people_come_go_top_up_and_sit_out(poker):
    game = poker.Table.game
    for seed in range(25):
        held = 0
        for step, brought in poker.eventful_game(seed):
            held += brought - sum(payment.chips for payment in step.payments)
            assert held == sum(payment.chips for payment in game.call_off(step.state)), seed
        assert held == 0


@BOTH
def test_a_tournament_ends_with_one_player_holding_every_chip_and_none_is_paid_out(poker):
    game = poker.Table.game
    rules = game.rules(format="tournament", players=6, buy_in=100)
    steps = [step for step, _ in eventful(game, rules, Random(0))]
    assert not rules.is_limit
    assert not any(step.payments or game.vacancies(step.state) for step in steps)
    stacks = [player.stack for player in steps[-1].state.hand.players]
    assert stacks == [9_000 * (place == 0) for place in steps[-1].outcome.places]


def test_the_stakes_rise_every_four_hands():
    table, blinds = holdem.Table(stacks=[1_500] * 3, format="tournament"), []
    for _ in range(9):
        blinds.append(table.view().table.to_match)
        table.play("fold, fold")
    assert blinds == [50] * 4 + [100] * 4 + [150]


def test_of_those_who_go_out_in_one_hand_the_one_who_began_with_more_is_higher_and_equals_share():
    hands = ("KS KH", "TS TH", "AS AH", "4S 4H")
    table = holdem.Table(*hands, stacks=[300, 500, 900, 300], board=BOARD, format="tournament")
    assert table.play("all, all, all, all").to_end().step.outcome.places == (2, 1, 0, 2)
