"""The moves that the standard game does not have."""

import pytest

from bot.games.cards import Card
from bot.games.euchre.model.contract import Shooter, Side
from bot.games.euchre.model.events import Discarded
from bot.games.euchre.model.result import Verdict
from bot.games.euchre.model.view import Phase, Stack, UpcardFate
from tests.games.euchre.table import GAME, Table, cards

TOP_HEARTS = "JH JD AH KH QH"
CLUBS = "9C TC QC KC AC"
SPADES = "9S TS QS KS AS"


def same(held, text):
    return held == set(cards(text))


def test_two_hands_each_take_their_dummy_and_keep_five_at_once():
    table = Table(f"{CLUBS} | {SPADES}", up="9D", dummies="JH JD AH | KH QH TH", variant="two-hand-dummy")
    table.passes(2).do("hearts")
    assert table.to_act == (0, 1)
    table.do("9S, TS, QS", seat=1).do("9C, TC, QC", seat=0)
    assert same(table.hand(0), "KC AC JH JD AH")
    assert same(table.hand(1), "KS AS KH QH TH")
    assert Discarded(0, 3) in table.view(None).history


def test_against_a_lone_maker_the_defender_still_takes_their_dummy():
    view = Table(up="9D", variant="two-hand-dummy").passes(2).do("hearts alone").view(None)
    assert (view.to_act, view.hand_sizes, view.dummy_sizes) == ((1,), (5, 8), (3, 0))


@pytest.mark.parametrize(
    ("key", "most"), [("twelve-card", 12), ("eleven-card", 11), ("eleven-card-five", 11)]
)
def test_the_non_dealer_must_bid_and_leads_whoever_wins(key, most):
    table = Table(variant=key)
    assert table.legal() == {f"bid {tricks}" for tricks in range(7, most + 1)}
    assert f"must bid 7 to {most}" in table.refusal("pass")
    assert "stands at 8" in table.do("8").refusal("8")
    assert table.do("9").legal() == {"call C", "call D", "call H", "call S"}
    view = table.do("hearts").view(None)
    assert (view.contract.maker, view.contract.bid, view.to_act) == (1, 9, (0,))
    assert sum(table.finish().tricks) == most


def test_a_pass_over_the_highest_bid_makes_itself():
    assert str(GAME.forced(Table(variant="twelve-card").do("12").view(1))) == "pass"


def test_face_up_cards_follow_suit_and_uncover_the_ones_beneath():
    table = Table("AS | 9C TC QC KC", stacks="| 9S KS 9D TS TD QS QD JS", variant="twelve-card")
    table.do("7, pass, hearts, AS")
    assert table.legal() == {"play 9S"}
    assert table.refusal("KS") == "You don't have the K♠."
    assert table.do("9S").view(0).stacks[1][0] == Stack(Card.of("KS"), covers=False)


def test_the_missing_mans_dealer_names_a_suit_or_swaps_and_names_any():
    table = Table(f"|| {CLUBS}", up="9H", dummies=TOP_HEARTS, variant="missing-man").passes(4)
    assert "swap" not in table.legal()
    assert "or swap your hand" in table.passes(1).refusal("pass")
    assert "turned down" in table.refusal("hearts")
    assert table.do("swap, hearts alone").view(None).phase is Phase.PLAY
    assert same(table.hand(2), TOP_HEARTS)
    assert table.finish().points == (0, 0, 4)


def test_the_first_defender_to_take_the_missing_man_ends_the_offer():
    def asked():
        return Table(up="9S", dummies=TOP_HEARTS, variant="missing-man").passes(4).do("hearts")

    table = asked()
    assert table.to_act == (2,)
    assert table.do("swap").view(None).phase is Phase.PLAY
    assert same(table.hand(2), TOP_HEARTS)
    assert asked().do("pass").to_act == (0,)
    assert asked().passes(2).view(None).phase is Phase.PLAY


@pytest.mark.parametrize(
    ("key", "held"),
    [("three-hand-dummy", 10), ("three-card-dummy", 8), ("random-dummy", 8), ("sneaky-steve", 10)],
)
def test_the_maker_takes_the_dummy_after_the_dealers_discard_or_goes_alone(key, held):
    table = Table(f"{CLUBS} || {SPADES}", up="9H", variant=key).do("order up, 9S")
    assert (len(table.hand(0)), table.view(0).discards_owed) == (held, held - 5)
    alone = Table(f"{CLUBS} || {SPADES}", up="9H", variant=key).do("alone, 9S")
    assert same(alone.hand(0), CLUBS)


def test_sneaky_steve_is_swapped_for_a_buried_card():
    table = Table(f"{CLUBS} | 9D | {SPADES}", up="9H", kitty="JH JD AH", variant="sneaky-steve").do(
        "alone, 9S"
    )
    assert table.refusal("swap", seat=0) == "You don't have the 9♦."
    before = table.hand(1)
    table.do("swap", seat=1).passes(2)
    assert same(before - table.hand(1), "9D")
    assert table.hand(1) - before < set(cards("JH JD AH"))


@pytest.mark.parametrize("key", ["cut-throat", "no-nines", "count-down"])
def test_cut_throat_has_no_loner(key):
    table = Table(up="AH", variant=key)
    assert table.legal() == {"pass", "call H"}
    assert "can't go alone" in table.passes(3).refusal("clubs alone")


@pytest.mark.parametrize(
    ("key", "target", "start"), [("count-down", None, 300), ("count-down", 500, 500), ("canadian", None, 15)]
)
def test_games_that_count_down_start_from_the_target(key, target, start):
    assert Table(variant=key, target=target).view(None).scores == (start,) * 3


def test_canadian_hands_go_round_through_the_dummy_before_the_dealer_picks_up():
    table = Table(f"{CLUBS} | {SPADES}", up="9H", dummies=TOP_HEARTS, variant="canadian").do(
        "swap, swap, pass"
    )
    assert same(table.hand(0), TOP_HEARTS)
    assert same(table.hand(1), CLUBS)
    assert (table.view(None).phase, table.to_act) == (Phase.DISCARD, (2,))
    assert table.finish().scores == (10, 20, 20)


def test_a_shooters_dealer_must_bid_if_nobody_has_and_the_winner_leads():
    table = Table(variant="shooter").passes(2)
    assert table.legal() == {f"bid {tricks}" for tricks in range(3, 9)}
    assert table.refusal("2") == "A bid is 3 to 8 tricks."
    assert table.do("3").legal() == {"call C", "call D", "call H", "call S", "call NT"}
    assert table.do("no trump").to_act == (2,)


def test_the_ghost_is_swapped_before_the_upcard_is_turned():
    table = Table(up="9H", dummies=TOP_HEARTS, variant="ghost").do("swap, pass")
    assert (table.view(0).upcard, table.view(0).upcard_fate) == (None, UpcardFate.HIDDEN)
    assert table.do("pass").legal() == {"pass", "call H"}
    result = table.do("order up").finish()
    assert (result.verdict, result.points) == (Verdict.MARCH, (1, 0, 0))


def test_only_threechres_dealer_goes_alone_and_gives_up_the_kitty():
    table = Table(f"|| {SPADES}", up="9H", kitty="JH JD AH", variant="threechre")
    assert "Only the dealer" in table.refusal("alone")
    before = table.hand(0) | table.hand(1)
    view = table.passes(2).do("alone").view(None)
    assert (view.to_act, view.hand_sizes) == ((0, 1), (7, 7, 5))
    assert same((table.hand(0) | table.hand(1)) - before, "9H JH JD AH")
    assert Table(up="9H", variant="threechre").passes(5).legal() == {"pass", "call D", "call S"}


def test_a_euchress_maker_chooses_a_partner_openly():
    table = Table(TOP_HEARTS, up="AS", variant="euchress").passes(3).do("hearts")
    assert table.legal() == {"choose 1", "choose 2"}
    assert table.do("right").view(None).sides == (Side.MAKERS, Side.DEFENDERS, Side.MAKERS)
    assert table.finish().points == (2, 0, 2)


def test_which_cards_may_be_called():
    table = Table(f"|||| {CLUBS}", up="9H", variant="five-player").passes(4).do("order up, 9C")
    assert len(table.legal()) == 30 - 5 - 1 - 2
    assert "You hold" in table.refusal("9H")
    assert "You discarded" in table.refusal("9C")
    assert "top trump" in table.refusal("2S")
    assert "There is no 3♣" in table.refusal("3C")
    assert "turned down" in Table(up="9H", variant="call-partner").passes(5).do("clubs").refusal("9H")


def test_a_called_card_that_is_out_of_play_leaves_the_maker_without_a_partner():
    table = Table(TOP_HEARTS, up="9S", kitty="AS", variant="call-partner").passes(5).do("hearts, AS")
    assert table.finish().points == (2, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("key", "up"),
    [
        ("benny", "HJ"),
        ("railroad", "LJ"),
        ("triple-wild", "3S"),
        ("thirty-four-card", "HJ"),
        ("threechre", "LJ"),
    ],
)
def test_the_dealer_names_a_suit_for_an_extra_upcard(key, up):
    table = Table(up=up, variant=key)
    (dealer,) = table.to_act
    assert "call H" in table.do("hearts").legal()
    assert Card.of(up) in table.do("order up").hand(dealer)
    passed = Table(up=up, variant=key).do("hearts").passes(dealer + 1)
    assert "call H" not in passed.legal()
    assert "call S" in passed.legal()


def test_guernseys_benny_makes_the_dealer_the_maker():
    table = Table(up="HJ", variant="guernsey").do("hearts")
    assert (table.to_act, table.legal(), len(table.hand(3))) == ((3,), {"call H", "call H alone"}, 5)
    view = table.do("alone").view(3)
    assert (view.phase, view.contract.maker, view.sitting_out, view.hand[0]) == (
        Phase.DISCARD,
        3,
        (1,),
        Card.of("HJ"),
    )


@pytest.mark.parametrize(("key", "players"), [("five-player", 5), ("uneven-teams", 6)])
def test_a_top_trump_turned_up_opens_both_rounds_to_every_suit(key, players):
    calls = {f"call {suit}{alone}" for suit in "CDHS" for alone in ("", " alone")}
    table = Table(up="2H", variant=key)
    assert table.legal() == calls | {"pass"}
    assert table.passes(2 * players - 1).legal() == calls
    assert Card.of("2H") in Table(up="2H", variant=key).do("clubs").hand(players - 1)


@pytest.mark.parametrize(("key", "out"), [("triple-wild", (2, 4)), ("thirty-two-card", (3,))])
def test_all_of_a_loners_teammates_sit_out(key, out):
    table = Table(up="9H", variant=key).do("alone")
    assert table.view(None).sitting_out == out
    assert len(table.finish().final_trick.plays) == 6 - len(out)


def test_a_little_shooter_gets_a_card_from_each_teammate_and_keeps_eight():
    table = Table("9C 9C || JH || JH", variant="double-deck").do("5").passes(5)
    assert "call NT" not in table.legal()
    assert table.do("little shooter hearts").to_act == (2, 4)
    table.do("JH", seat=4).do("JH", seat=2)
    assert (table.view(0).hand[:2], table.view(0).discards_owed) == (cards("JH JH"), 2)
    view = table.do("9C, 9C").view(None)
    assert (view.phase, view.to_act, view.contract.shooter) == (Phase.PLAY, (0,), Shooter.LITTLE)


def test_a_big_shooter_gets_no_help():
    view = Table(variant="double-deck").do("5").passes(5).do("hearts alone").view(None)
    assert (view.phase, view.sitting_out, view.contract.shooter) == (Phase.PLAY, (2, 4), Shooter.BIG)
