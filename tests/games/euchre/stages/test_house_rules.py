import pytest

from bot.games.euchre.model.result import Verdict
from bot.games.euchre.model.view import Phase
from tests.games.euchre.table import GAME, Table, cards

FARMER = "| 9C TC 9S TS 9D"


def test_a_stuck_dealer_may_pass_in_round_one_only():
    table = Table(up="9H", stick_the_dealer=True).passes(7)
    assert table.refusal("pass") == "The dealer is stuck: you must name a suit."
    assert len(table.legal()) == 6


def test_a_canadian_loner_binds_only_the_dealers_partner_in_round_one():
    table = Table(up="9H", canadian_loner=True)
    assert "call H" in table.legal()
    assert table.passes(1).legal() == {"pass", "call H alone"}
    assert "must go alone" in table.refusal("order up")
    assert "call C" in table.passes(4).legal()


def test_a_lone_defender_scores_four_for_a_euchre():
    table = Table("| JH JD AH KH QH", up="9H", defend_alone=True).do("alone")
    assert (table.to_act, table.legal()) == ((1,), {"pass", "defend alone"})
    view = table.do("alone").view(None)
    assert (view.phase, view.sitting_out) == (Phase.PLAY, (2, 3))
    assert table.finish().points == (0, 4, 0, 4)


def test_defenders_are_asked_in_turn_and_only_against_a_loner():
    table = Table("| JH JD AH KH QH", up="9H", defend_alone=True).do("alone, pass")
    assert (table.view(None).phase, table.to_act) == (Phase.DEFEND, (3,))
    assert table.do("pass").finish().points == (0, 2, 0, 2)
    assert Table(up="9H", defend_alone=True).do("order up").view(None).phase is Phase.DISCARD


def test_a_farmers_hand_is_dealt_again_by_the_same_dealer():
    table = Table(FARMER, up="AH", farmers_hand="redeal")
    assert "all 9s and 10s" in table.refusal("claim", seat=0)
    view = table.do("claim", seat=1).passes(3).view(None)
    assert (view.dealer, view.hand_number, view.deal_number) == (3, 1, 2)
    assert (view.last_hand.verdict, view.last_hand.farmer) == (Verdict.REDEALT, 1)
    assert set(view.last_hand.shown) == set(cards("9C TC 9S TS 9D"))


def test_a_farmer_goes_under_for_the_three_buried_cards():
    table = Table(FARMER, up="AH", kitty="JH JD KH", farmers_hand="go-under")
    table.do("claim", seat=1).passes(3)
    assert (table.to_act, table.view(1).discards_owed) == ((1,), 3)
    assert table.do("9C, 9S").hand(1) == set(cards("TC TS 9D"))
    assert table.do("9D").hand(1) == set(cards("TC TS JH JD KH"))
    assert (table.view(None).phase, table.to_act) == (Phase.ROUND_ONE, (0,))


def test_a_farmer_who_keeps_quiet_is_not_found_out():
    quiet, ordinary = (Table(held, up="AH", farmers_hand="redeal") for held in (FARMER, "| AS"))
    for _ in range(4):
        assert quiet.view(None) == ordinary.view(None)
        assert GAME.forced(ordinary.view(ordinary.to_act[0])) is None
        quiet.passes(1), ordinary.passes(1)
    assert quiet.view(None) == ordinary.view(None)


def test_no_trump_has_no_bowers_and_usual_scores():
    table = Table("AH KH QH JH AD | JD TH", up="9S", no_trump=True)
    assert "Only spades" in table.refusal("no trump")
    table.passes(4).do("no trump, JH")
    assert "play JD" not in table.legal()
    assert table.finish().points == (2, 0, 2, 0)
    assert "not played" in Table().passes(4).refusal("no trump")


@pytest.mark.parametrize(
    ("options", "places"),
    [
        ({"target": 2}, (0, 1, 0, 1)),
        ({"target": 3}, None),
        ({"target": 2, "win_by": 2}, (0, 1, 0, 1)),
        ({"target": 2, "win_by": 3}, None),
        ({"hands": 1}, (0, 1, 0, 1)),
        ({"hands": 2}, None),
    ],
)
def test_a_march_ends_the_game_or_not(options, places):
    table = Table("JH JD AH KH QH", up="9H", **options)
    table.do("order up").finish()
    assert (table.step.outcome and table.step.outcome.places) == places


def test_a_passed_out_deal_does_not_use_up_the_hands():
    assert Table(hands=1).passes(8).step.outcome is None
