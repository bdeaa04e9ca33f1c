from random import Random

import pytest
from msgspec.structs import replace

from bot.games.cards import Card, Suit
from bot.games.euchre.model.events import Dealt
from bot.games.euchre.model.pack import Pack
from bot.games.euchre.model.result import Verdict
from bot.games.euchre.model.view import Phase, UpcardFate
from bot.games.interface import RESULT_PAUSES
from tests.games.euchre.table import GAME, Table, cards, deal

TOP_HEARTS = "JH JD AH KH QH"
ALL_BUT_THE_RIGHT = "JD AH KH QH TH | JH"
MIXED = "JH JD AH 9C 9S | AC KC AS KS 9D | QC JC QS JS TD | AD KD QD TC TS"


def test_trumps_rank_from_the_bowers_and_lead_the_hand():
    arranged = Pack().arrange(cards("9H AS TH QH JS JD KH 9D AH JH AD"), Suit.HEARTS)
    assert arranged == cards("JH JD AH KH QH TH 9H AS JS AD 9D")


def test_round_one_offers_only_the_upcards_suit():
    table = Table(up="9H")
    assert table.to_act == (0,)
    assert table.legal() == {"pass", "call H", "call H alone"}
    assert "Only hearts" in table.refusal("spades")
    assert table.refusal("pass", seat=1) == "It is not your turn."
    assert table.refusal("AS") == "You can't do that now: you have to order up the upcard or pass."


def test_the_dealer_takes_the_upcard_and_discards_another():
    table = Table(MIXED, up="9H").do("order up")
    assert (table.to_act, table.view(3).discards_owed) == ((3,), 1)
    assert "must keep the 9♥" in table.refusal("9H")
    assert table.refusal("JH") == "You don't have the J♥."
    table.do("TC")
    assert table.hand(3) == set(cards("AD KD QD 9H TS"))
    assert (table.to_act, table.view(None).upcard_fate) == ((0,), UpcardFate.TAKEN)


def test_round_two_offers_the_other_suits():
    table = Table(up="9H").passes(4)
    assert table.view(None).upcard_fate is UpcardFate.TURNED_DOWN
    assert table.legal() == {"pass"} | {f"call {suit}{alone}" for suit in "CDS" for alone in ("", " alone")}
    assert table.refusal("hearts") == "Name another suit: hearts were turned down."
    assert table.do("clubs").view(None).phase is Phase.PLAY


def test_a_passed_out_deal_moves_on_and_is_no_hand():
    table = Table(up="9H").passes(8)
    view = table.view(None)
    assert (view.dealer, view.hand_number, view.deal_number, view.scores) == (0, 1, 2, (0, 0, 0, 0))
    assert view.last_hand.verdict is Verdict.PASSED_OUT
    assert 0 < table.step.pauses < RESULT_PAUSES


def test_a_dealer_who_sits_out_does_not_pick_up():
    table = Table(up="9H").do("pass, alone")
    view = table.view(None)
    assert (view.phase, view.sitting_out, view.upcard_fate) == (Phase.PLAY, (3,), UpcardFate.LEFT)
    assert table.refusal("pass", seat=3) == "You are sitting out this hand."


def test_the_first_active_seat_leads():
    assert Table(up="9H").passes(6).do("clubs alone").to_act == (1,)


def test_the_left_bower_follows_trump_and_not_its_printed_suit():
    hands = "AH AD | JD 9D 9C TC QC"
    table = Table(hands, up="9S").passes(4).do("hearts, AH")
    assert table.legal() == {"play JD"}
    assert table.refusal("9C") == "You must follow hearts: the J♦ is a heart this hand."
    table = Table(hands, up="9S").passes(4).do("hearts, AD")
    assert table.legal() == {"play 9D"}
    assert table.refusal("JD") == "You must follow diamonds: the J♦ is a heart this hand."
    assert table.refusal("9C") == "You must follow diamonds: play 9♦."


def test_the_highest_of_the_suit_led_wins_unless_trumped():
    table = Table(MIXED, up="9H").do("order up, TS").play("9C KC QC TC")
    assert table.to_act == (1,)
    assert table.play("AS JS 9H 9S").to_act == (3,)


@pytest.mark.parametrize(
    ("hands", "call", "verdict", "points"),
    [
        (ALL_BUT_THE_RIGHT, "order up", Verdict.MADE, (1, 0, 1, 0)),
        (ALL_BUT_THE_RIGHT, "alone", Verdict.MADE, (1, 0, 1, 0)),
        (TOP_HEARTS, "order up", Verdict.MARCH, (2, 0, 2, 0)),
        (TOP_HEARTS, "alone", Verdict.MARCH, (4, 0, 4, 0)),
        ("|" + TOP_HEARTS, "order up", Verdict.EUCHRED, (0, 2, 0, 2)),
        ("|" + TOP_HEARTS, "alone", Verdict.EUCHRED, (0, 2, 0, 2)),
    ],
)
def test_a_hand_scores(hands, call, verdict, points):
    table = Table(hands, up="9H").do(call)
    result = table.finish()
    assert (result.verdict, result.points) == (verdict, points)
    view = table.view(None)
    assert (view.scores, view.dealer, view.hand_number) == (points, 0, 2)
    assert (table.step.pauses, table.step.outcome) == (RESULT_PAUSES, None)


def test_game_is_ten():
    table = Table(TOP_HEARTS, up="9H")
    table.step = replace(table.step, state=replace(table.step.state, scores=(8, 9, 8, 9)))
    table.do("order up").finish()
    assert table.step.outcome.places == (0, 1, 0, 1)
    assert table.view(0).over
    assert table.refusal("pass", seat=0) == "The game is over."


def test_only_the_last_trick_makes_itself():
    table = Table(MIXED, up="9H").do("order up, TS").play("JH 9D TD")
    assert table.legal() == {"play 9H"}
    assert GAME.forced(table.view(3)) is None
    table.play("9H JD KS JS QD AH KC JC KD 9C AC QC TC")
    assert str(GAME.forced(table.view(1))) == "play AS"


def test_the_first_dealer_is_random():
    assert {GAME.view(GAME.start(GAME.rules(), Random(seed)).state, 0).dealer for seed in range(30)} == {
        0,
        1,
        2,
        3,
    }


def test_set_deals_come_in_order_whatever_the_seed():
    rules = GAME.rules()
    deals = [deal(rules, up="9H"), replace(deal(rules, up="AS"), dealer=1)]
    step = GAME.start(rules, Random(1), deals)
    for _ in range(8):
        (seat,) = GAME.to_act(step.state)
        step = GAME.apply(step.state, seat, GAME.parse(GAME.view(step.state, seat), "pass"), Random(2))
    view = GAME.view(step.state, None)
    assert (view.dealer, view.upcard) == (1, Card.of("AS"))
    assert Dealt(deals[1], audience=()) in step.events


def test_a_deal_of_another_game_is_not_taken():
    with pytest.raises(ValueError, match="not a deal of standard"):
        GAME.start(GAME.rules(), Random(0), [deal(GAME.rules(variant="ghost"))])
