"""The rulebook, a sentence at a time. The ante is 5 and the buy-in 200 unless a test says otherwise."""

import pytest

from bot.games.interface import Refusal
from bot.games.poker.events import Chose
from bot.games.stud import feats
from tests.games.stud.table import STUD, Table

ROYAL = "AS KS QS JS TS 2D 3D"
SEVENS = "7C 7D 2H 4H 9C JD KH"
MORE_SEVENS = "7H 7S 2C 4C 9D JH AH"
PAIR = "8C 8D 2S 5S 9H JC KC"
NOTHING = "QD TD 8H 6C 4D 3C 5H"


def refusal(table, move):
    with pytest.raises(Refusal) as refused:
        table.play(move)
    return str(refused.value)


def test_two_down_four_up_and_the_last_as_each_chose():
    table = Table(ROYAL, PAIR)
    assert (table.view().table.pot, table.view().table.seats[0].cards) == (10, (None, None))
    table.to_choice()
    assert table.to_act == (0, 1)
    table.play("up")
    assert table.step.events == (Chose(0, True, audience=(0,)),)
    assert table.view(1) == Table(ROYAL, PAIR).to_choice().play("down").view(1)
    first, second = table.play("down").view().table.seats
    assert str(first.cards) == "(None, None, QS, JS, TS, 2D, 3D)"
    assert str(second.cards) == "(None, None, 2S, 5S, 9H, JC, None)"
    assert table.legal == ["fold", "check", "bet 20"]


def test_the_first_live_seat_left_of_the_dealer_opens_and_the_deal_moves_left():
    table = Table(PAIR, NOTHING, ROYAL).play("fold, check, bet, call")
    assert table.to_act == (1,)
    assert (table.to_end().view().table.dealer, table.to_act) == (0, (1,))


def test_sevens_beat_a_royal_flush_unless_they_fold():
    table = Table(ROYAL, SEVENS).to_end()
    assert (table.stacks, table.step.pauses) == ([195, 205], 8)
    assert Table(ROYAL, SEVENS, PAIR).play("check, fold").to_end().stacks == [210, 195, 195]


def test_two_pairs_of_sevens_split_with_the_odd_chip_left_of_the_dealer_or_kickers_decide():
    assert Table(ROYAL, SEVENS, MORE_SEVENS).to_end().stacks == [195, 203, 202]
    assert Table(ROYAL, SEVENS, MORE_SEVENS, kickers=True).to_end().stacks == [195, 195, 210]


def test_the_last_player_wins_without_showing_and_takes_back_what_nobody_called():
    table = Table(PAIR, ROYAL).play("bet, fold")
    last = table.view(1).last_hand
    assert (table.stacks, last.won(0), last.seats[0].known, table.step.pauses) == ([205, 195], 10, (), 4)


def test_limit_bets_double_in_round_four_and_stop_after_three_raises():
    table = Table(PAIR, ROYAL)
    assert [table.to_round(n).legal[-1] for n in range(1, 7)] == ["bet 10"] * 3 + ["bet 20"] * 3
    assert "It can only be 20." in refusal(table, "bet 25")
    table.play("check, bet 20, raise 40, raise 60, raise 80")
    assert table.legal == ["fold", "call"]
    assert "three raises" in refusal(table, "raise 100")


def test_a_no_limit_raise_is_at_least_the_last():
    table = Table(PAIR, ROYAL, betting="no-limit")
    assert "too little. Give a whole number from 10 to 195" in refusal(table, "bet 9")
    assert "from 74 to 195" in refusal(table.play("bet 37"), "raise 73")
    assert "from 163 to 195" in refusal(table.play("raise 100"), "raise 162")


def test_a_short_all_in_reopens_nothing_for_those_who_have_acted():
    table = Table(stacks=[200, 35, 200], betting="no-limit").play("bet 20, raise 30")
    assert table.legal[2] == "raise 50"
    assert "does not reopen" in refusal(table.play("call"), "raise 60")
    assert table.legal == ["fold", "call"]


def test_short_all_ins_that_add_up_to_a_raise_do_reopen():
    table = Table(stacks=[200, 35, 45, 200], betting="no-limit").play("bet 20, raise 30, raise 40, call")
    assert table.legal[2] == "raise 60"


def test_sevens_win_only_the_pots_that_they_are_in():
    table = Table(SEVENS, ROYAL, PAIR, NOTHING, stacks=[20, 50, 100, 300], betting="no-limit")
    table.play("all, all, all, call")
    assert [len(seat.cards) for seat in table.to_end().view().last_hand.seats] == [7] * 4
    assert table.stacks == [80, 90, 100, 200]


def test_a_stack_short_of_the_ante_is_all_in_for_it():
    table = Table(ROYAL, PAIR, stacks=[3, 50])
    assert table.legal == ["up", "down"]
    assert table.to_end().stacks == [6, 47]


def test_the_game_ends_after_its_hands_or_with_one_player_and_pays_every_stack():
    table = Table(PAIR, ROYAL, NOTHING, hands=1).to_end()
    assert (table.paid, table.step.outcome.places) == ([(0, 195), (1, 210), (2, 195)], (1, 0, 1))
    table = Table(PAIR, ROYAL, betting="no-limit").play("all, all").to_end()
    assert (table.paid, table.step.outcome.places) == ([(1, 400)], (1, 0))


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("bet -5", "too little. Give a whole number from 10 to 195"),
        ("bet 0", "too little"),
        ("bet 12.5", "cannot be split"),
        ("bet 196", "too much"),
        ("bet 1e99", "cannot read"),
        ("call", "no bet to call"),
        ("raise 20", "no bet to raise"),
        ("bet, bet 20", "already a bet of 10"),
        ("bet, check", "10 to call"),
        ("bet all, raise 300", "takes all your chips"),
        ("up", "only chosen for the last card"),
        ("call 10", "no bet to call"),
        ("bet, call 5", "can only be 10"),
        ("call me", "not a move"),
        ("", "not a move"),
    ],
)
def test_a_refusal_gives_the_cause(moves, cause):
    assert cause in refusal(Table(PAIR, ROYAL, betting="no-limit"), moves)


@pytest.mark.parametrize(
    ("options", "allowed"),
    [
        ({"players": 1}, "2 to 7"),
        ({"players": 8}, "2 to 7"),
        ({"ante": 0}, "1 to 100,000"),
        ({"ante": 2.5}, "1 to 100,000"),
        ({"ante": 100}, "`buy_in` from 300 to 1,000,000; with a `buy_in` of 200, give `ante` from 1 to 66"),
        ({"buy_in": 2**53}, "to 1,000,000"),
        ({"hands": 0}, "1 to 100"),
        ({"betting": "pot-limit"}, "`limit` or `no-limit`"),
        ({"kickers": "yes"}, "true or false"),
        ({"stake": 5}, "no option `stake`"),
    ],
)
def test_options_are_refused_with_what_is_allowed(options, allowed):
    with pytest.raises(Refusal, match=allowed):
        STUD.rules(**options)


def test_sevens_are_a_feat_only_when_they_are_shown_and_take_every_pot():
    assert feats.sevens(Table(PAIR, SEVENS).to_end().view()) == [1]
    assert feats.sevens(Table(PAIR, SEVENS).play("fold").view()) == []
    short = Table(PAIR, SEVENS, ROYAL, stacks=[200, 5, 200]).play("bet, call")
    assert feats.sevens(short.to_end().view()) == []
