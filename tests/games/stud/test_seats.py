"""Coming and going, and that no chip is made or lost by it."""

from random import Random

import pytest
from msgspec import json

from bot.games.interface import Payment, Refusal
from bot.games.poker.moves import CHECK, DOWN, FOLD
from tests.games.stud.forms import reshuffle
from tests.games.stud.table import STUD, Table, eventful_game
from tests.games.stud.test_rules import NOTHING, PAIR, ROYAL, SEVENS


def test_leaving_folds_and_pays_the_stack():
    table = Table(ROYAL, PAIR, NOTHING).play("bet, call").leave(0)
    assert (table.paid, table.to_act) == ([(0, 185)], (2,))
    assert table.to_end().stacks == [0, 230, 185]


def test_a_leavers_uncalled_bet_goes_with_them_and_is_not_owed_by_anyone():
    table = Table(ROYAL, PAIR, NOTHING, betting="no-limit").play("bet 100").leave(0)
    assert (table.paid, table.legal[:3]) == ([(0, 195)], ["fold", "check", "bet 10"])


def test_leaving_before_any_move_returns_the_ante():
    table = Table(ROYAL, PAIR, NOTHING).leave(1)
    assert (table.paid, table.view().table.pot) == ([(1, 200)], 10)
    table.leave(0)
    assert table.paid == [(1, 200), (0, 200), (2, 200)]
    assert table.step.outcome.places == (0, 0, 0)


def test_an_all_in_leaver_is_not_asked_again_and_is_paid_when_the_hand_ends():
    table = Table(SEVENS, ROYAL, PAIR, stacks=[30, 200, 200], betting="no-limit").play("all, call, call")
    table.leave(0)
    assert (table.paid, STUD.vacancies(table.state)) == ([], (3,))
    assert table.to_choice().to_act == (1, 2)
    assert table.to_end().paid == [(0, 90)]
    assert STUD.vacancies(table.state) == (0, 3)


def test_whoever_has_called_the_last_all_in_keeps_their_claim_too():
    table = Table(PAIR, ROYAL, stacks=[30, 200], betting="no-limit").play("all, call").leave(1)
    assert table.paid == [(1, 170)]
    assert table.play("down").paid == [(1, 170), (1, 60)]


def test_leaving_completes_the_choice_that_everyone_else_has_made():
    table = Table(ROYAL, PAIR, NOTHING).to_choice().play("up, up").leave(2)
    assert (table.view().table.round, table.to_act) == (6, (0,))


def test_a_latecomer_waits_for_the_next_deal():
    table = Table(ROYAL, PAIR).play("check").sit(2)
    assert table.view(2).hand == ()
    assert len(table.to_end().view(2).hand) == 2


def test_buying_in_while_a_result_is_held_does_not_miss_a_hand_and_counts_both_buy_ins():
    table = Table(PAIR, ROYAL, NOTHING, betting="no-limit", hands=2).play("all, all, fold").to_end().sit(0)
    assert len(table.view(0).hand) == 2
    assert table.play("fold, fold").step.outcome.places == (2, 0, 1)


def test_leaving_and_coming_back_gets_no_new_cards():
    assert Table(NOTHING, PAIR, ROYAL).leave(0).sit(0).view(0).hand == ()
    assert Table(NOTHING, PAIR, ROYAL).leave(0).sit(3).view(3).hand == ()


def test_there_is_no_seat_to_buy_with_chips_in_hand_at_a_full_table_or_with_no_deal_to_come():
    assert STUD.vacancies(Table(stacks=[200] * 7).state) == ()
    assert STUD.vacancies(Table(ROYAL, PAIR, hands=1).play("check").state) == ()
    with pytest.raises(Refusal):
        Table(ROYAL, PAIR).sit(0)


@pytest.mark.parametrize("hand_ends_first", [False, True])
def test_a_seats_next_owner_sees_only_what_the_channel_sees(hand_ends_first):
    table = Table(SEVENS, PAIR, NOTHING).to_round(3).leave(0)
    if hand_ends_first:
        table.to_end().play("check")
    view, public = table.sit(0).view(0), table.view()
    assert (view.hand, view.table, view.last_hand) == ((), public.table, public.last_hand)


def test_calling_off_returns_stakes_but_gives_nothing_to_a_seats_next_owner():
    table = Table(ROYAL, PAIR, NOTHING).play("bet, call").leave(0)
    assert STUD.call_off(table.state) == (Payment(0, 15), Payment(1, 200), Payment(2, 200))
    assert STUD.call_off(table.sit(0).state) == (Payment(0, 200), Payment(1, 208), Payment(2, 207))


@pytest.mark.parametrize("seed", range(4))
def test_every_chip_is_accounted_for_whoever_comes_and_goes(seed):
    for game in range(seed * 25, seed * 25 + 25):
        held = 0
        for step, bought in eventful_game(game):
            state, table = step.state, STUD.view(step.state, None).table
            assert all(payment.chips > 0 for payment in step.payments)
            held += bought - sum(payment.chips for payment in step.payments)
            assert held == table.pot + sum(seat.stack + seat.adding for seat in table.seats)
            assert held == sum(payment.chips for payment in STUD.call_off(state))
            assert all(seat.stack >= 0 for seat in table.seats)
            assert all(pot.seats for pot in table.pots)
            assert bool(STUD.to_act(state)) == (step.outcome is None)
            for seat in STUD.to_act(state):
                assert not table.seats[seat].left
                assert STUD.on_timeout(STUD.view(state, seat), Random(0)) in (CHECK, FOLD, DOWN)
        assert held == sum(player.net for player in state.hand.players) == 0


def test_secrets_and_storage_hold_whoever_comes_and_goes():
    rng = Random(0)
    for game in range(15):
        for step, _ in eventful_game(game):
            seat = rng.choice([None, *range(len(step.state.hand.players))])
            assert STUD.view(reshuffle(step.state, seat, rng), seat) == STUD.view(step.state, seat)
            assert json.decode(json.encode(step.state), type=STUD.state_type) == step.state


def test_someone_who_buys_their_own_seat_again_keeps_their_folded_cards_and_stake():
    table = Table(stacks=[200] * 3).play("check").leave(0).sit(0, returning=True)
    assert len(table.view(0).hand) == 2
    assert [payment.chips for payment in STUD.call_off(table.state)] == [200 + 5, 200, 200]


def test_a_deal_that_someone_has_folded_stays_closed_once_their_seat_is_bought():
    table = Table(stacks=[200] * 3).leave(0, unseen=False).sit(0).sit(3)
    assert table.view(3).hand == ()
