from random import Random

import pytest

from bot.games.interface import Refusal
from bot.games.poker import feats
from bot.games.poker.hand import Habits
from bot.games.poker.moves import CALL, DEAL, FOLD
from tests.games.holdem.table import HOLDEM, Table
from tests.games.poker.table import cards

ACES, KINGS, RAGS = "AS AH", "KS KH", "8D 3C"
BOARD = "2C 5D 9H JS QD"


def positions(table):
    """The button, and each blind by seat."""
    hand = table.view().table
    return hand.dealer, {n: seat.blind for n, seat in enumerate(hand.seats) if seat.blind}


def test_the_first_round_opens_left_of_the_big_blind_who_may_raise_and_the_rest_left_of_the_button():
    table = Table(stacks=[200] * 4)
    assert (positions(table), table.to_act) == ((1, {2: 1, 3: 2}), (0,))
    assert table.play("call, call, call").legal[:3] == ["fold", "check", "raise 4"]
    assert (table.play("check").to_act, len(table.view().table.board)) == ((2,), 3)


def test_of_two_players_the_button_posts_the_small_blind_and_opens_only_the_first_round():
    table = Table(ACES, KINGS)
    assert (positions(table), table.to_act) == ((0, {0: 1, 1: 2}), (0,))
    assert table.play("call, check").to_act == (1,)


def test_the_big_blind_moves_to_the_next_player_who_is_dealt_in():
    table = Table(stacks=[200] * 5).leave(0, unseen=False).to_end()
    assert positions(table) == (3, {4: 1, 1: 2})


def test_the_blinds_are_posted_anew_for_someone_who_comes_or_goes_while_the_result_is_on_show():
    table = Table(stacks=[200] * 3).play("fold, fold")
    assert positions(table) == (1, {2: 1, 0: 2})
    assert positions(table.sit(3)) == (1, {2: 1, 3: 2})
    assert positions(table.leave(2)) == (0, {1: 1, 3: 2})
    assert table.paid == [(2, 201)]


def test_a_big_blind_who_leaves_after_seeing_their_cards_leaves_the_blind_to_be_matched():
    table = Table(stacks=[200] * 3).leave(2, unseen=False)
    assert (table.paid, table.view(0).offer.to_call) == ([(2, 198)], 2)


def test_limit_has_the_big_blind_and_three_raises_and_doubles_for_the_last_two_rounds():
    table = Table(ACES, KINGS, betting="limit").play("raise 4, raise 6, raise 8")
    assert table.legal == ["fold", "call"]
    assert [table.to_round(n).legal[-1] for n in (2, 3, 4)] == ["bet 2", "bet 4", "bet 4"]


def test_a_big_blind_who_says_bet_is_offered_a_check_and_not_a_call():
    with pytest.raises(Refusal, match=r"^Your blind is already the bet\. You can check or raise\.$"):
        Table(ACES, KINGS).play("call, bet")
    with pytest.raises(Refusal, match="You can call it"):
        Table(ACES, KINGS).play("bet")


def test_sevens_are_ordinary():
    assert Table("7S 7H", KINGS, board=BOARD).to_end().stacks == [198, 202]


def test_with_no_betting_left_the_hand_is_dealt_out_face_up_a_street_at_a_time():
    table = Table(ACES, KINGS, RAGS, board=BOARD).play("all, call")
    assert not any(seat.known for seat in table.view().table.seats)
    assert [seat.known for seat in table.play("fold").view().table.seats] == [cards(ACES), cards(KINGS), ()]
    for shared in (0, 3, 4):
        assert (len(table.view().table.board), HOLDEM.forced(table.view(0))) == (shared, DEAL)
        table.play("deal")
    assert table.stacks == [402, 0, 198]


def test_blinds_that_leave_nobody_to_bet_still_give_a_hand_to_watch():
    table = Table(ACES, KINGS, stacks=[1, 200], board=BOARD)
    assert table.legal == ["deal"]
    assert table.to_end().stacks == [2, 199]


def test_a_hand_that_is_face_up_is_finished_if_all_its_players_leave():
    table = Table(ACES, KINGS, board=BOARD).play("all, call").leave(0).leave(1)
    assert table.paid == [(0, 400)]


@pytest.mark.parametrize(("move", "why"), [("up", "No card is chosen"), ("deal", "when this round is over")])
def test_moves_that_are_no_bet_are_refused(move, why):
    with pytest.raises(Refusal, match=why):
        Table(ACES, KINGS).play(move)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"players": 10}, "from 2 to 9"),
        ({"big_blind": 1}, "from 2 to 100,000"),
        ({"big_blind": 150}, "`buy_in` from 300"),
        ({"ante": 5}, "no option `ante`"),
        ({"format": "league"}, "`cash` or `tournament`"),
        ({"format": "tournament", "hands": 5}, "leave out `hands`"),
        ({"format": "tournament", "big_blind": 4}, "leave out `big_blind`"),
    ],
)
def test_options_that_are_not_allowed_are_refused(options, why):
    with pytest.raises(Refusal, match=why):
        HOLDEM.rules(**options)


def test_feats_are_a_rare_hand_of_ones_own_that_is_shown_and_a_pot_of_two_buy_ins():
    quads = Table(ACES, KINGS, board="AD AC 9H JS 2D")
    assert (feats.rare_hand(quads.to_end().view()), feats.huge_pot(quads.view())) == ([0], [])
    assert not feats.rare_hand(Table(ACES, KINGS, board="AD AC 9H").to_round(4).play("fold").view())
    assert not feats.rare_hand(Table(ACES, KINGS, board="9D 9C 9H 9S 2D").to_end().view())
    assert feats.huge_pot(Table(KINGS, ACES, board=BOARD).play("all, call").to_end().view()) == [1]


def choices(table, habits):
    hand = table.state.hand
    players = tuple(p if n in table.to_act else p.but(habits=habits) for n, p in enumerate(hand.players))
    view = HOLDEM.view(HOLDEM.state_type(table.state.rules, hand.but(players=players)), table.to_act[0])
    return {HOLDEM.choose(view, Random(seed)) for seed in range(6)}


def test_the_computer_calls_an_all_in_by_its_cards_and_by_who_made_it():
    wild, tight = Habits(chances=9, wagers=9), Habits(chances=40, wagers=3, faced=20, folds=12)
    assert choices(Table(RAGS, "9S 9H").play("all"), wild) == {CALL}
    assert choices(Table(ACES, RAGS).play("all"), wild) == {FOLD}
    assert choices(Table(RAGS, "4S 4H").play("all"), tight) == {FOLD}


def test_the_computer_does_not_risk_a_deep_stack_for_the_blinds_with_a_fair_hand():
    tight = Habits(chances=10, wagers=1, faced=6, folds=3)
    assert max(move.total for move in choices(Table("9S TS", RAGS), tight)) < 20
