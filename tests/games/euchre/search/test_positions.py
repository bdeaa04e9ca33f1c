"""Positions with a clearly right answer, from the advice that Euchre players give each other.

Seat 3 deals, so seat 0 bids and leads first. Seats 0 and 2 are partners.
"""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.euchre.table import GAME, Table


def advice(table, scores=None):
    view = table.view(table.to_act[0])
    return GAME.advise(replace(view, scores=scores * 2) if scores else view, Random(0))


def best(table, scores=None):
    return str(advice(table, scores)[0].move)


def hearts(hands, maker=0, how="hearts"):
    return Table(hands, up="9C").passes(4 + maker).do(how)


@pytest.mark.parametrize(
    ("table", "move"),
    [
        (Table("JH JD AH KH AS", up="9H"), "call H alone"),
        (Table("9C TC 9S TS 9D", up="9H"), "pass"),
        (Table("|| KH QH 9S TC 9D", up="JH").passes(2), "pass"),
        (Table("| AH KH AS AC 9D", up="JH").passes(1), "call H"),
        (Table("||| KH TH AS 9C TC", up="JH").passes(3), "call H"),
        (Table("JD KD 9D AS TC", up="KH").passes(4), "call D"),
        (Table("QD TD 9D AS AC", up="JH").passes(4), "call D"),
        (Table("||| QS TS 9S 9C 9D", up="9H", stick_the_dealer=True).passes(7), "call S"),
    ],
    ids=[
        "alone with a laydown",
        "no call on nothing",
        "no ordering a bower to the other side",
        "assist with two trumps and two aces",
        "never turn down a bower with two more trumps",
        "a strong call in next",
        "next when a bower was turned down",
        "a stuck dealer's long suit",
    ],
)
def test_it_bids(table, move):
    assert best(table) == move


def test_it_does_not_go_alone_when_one_point_wins():
    table = Table("JH JD AH KS QS", up="9C").passes(4)
    assert best(table, (0, 0)) == "call H alone"
    assert best(table, (9, 9)) == "call H"


def test_at_nine_to_six_it_gives_away_two_points_to_stop_a_loner():
    table = Table("9C TC 9S TS 9D", up="JH")
    assert best(table, (0, 0)) == "pass"
    assert best(table, (9, 6)) == "call H"
    assert advice(table, (9, 6))[0].reason.startswith("Donate")
    assert best(table, (9, 8)) == "pass"


def test_the_house_rules_for_loners_change_when_it_goes_alone():
    def call(hand, **options):
        return best(Table(hand, up="9C", **options).passes(4))

    assert (call("JH JD AH KH 9S"), call("JH JD AH KH 9S", loner_needs_five=True)) == (
        "call H alone",
        "call H",
    )
    assert (call("JH AH 9H AS 9D"), call("JH AH 9H AS 9D", call_for_best=True)) == ("call H", "call H alone")


def test_it_asks_for_the_best_card_gives_it_and_keeps_it():
    table = (
        Table("JH AH KH AS 9D || JD 9S TS QS KS", up="9C", call_for_best=True).passes(4).do("hearts alone")
    )
    for move in ("ask", "give JD", "discard 9D"):
        assert best(table) == table.choice() == move
        table.do(move)


def test_it_discards_to_make_a_void():
    first = advice(Table("||| JH AH AD QC 9D", up="9H").do("order up"))[0]
    assert str(first.move) == "discard QC"
    assert first.reason == "Without the Q♣ you have no clubs, so you can trump them."


@pytest.mark.parametrize(
    ("table", "moves"),
    [
        (hearts("JH KH 9H AS AC"), "JH"),
        (hearts("JD AS TC 9D TD", maker=2), "JD"),
        (hearts("JD 9H AS TC TD", maker=1), "AS"),
        (hearts("AS | 9S | JH 9H TC QC KC").play("AS 9S"), "TC"),
        (hearts("9S | 9H | TS | JH KH TC QC KC", maker=3).play("9S 9H TS"), "TC"),
        (hearts("9S | KS | TS | AS JS TC QC KC").play("9S KS TS"), "JS"),
        (hearts("JH | JD 9H TC QC KC").play("JH"), "9H"),
        (hearts("AS | KS | 9S | JD 9H TC QC KC").play("AS KS 9S"), "9H"),
        (hearts("9S | AS | TS | JD 9H TC QC KC").play("9S AS TS"), "TC"),
        (hearts("JS | 9S | TS | AS QS TC QC KC").play("JS 9S TS"), "QS"),
        (hearts("JH | AS AC 9D TD 9S", how="alone hearts").play("JH"), "9D TD 9S"),
    ],
    ids=[
        "the maker draws trump",
        "so does the maker's partner",
        "a defender leads an ace, not from the guarded left",
        "no trumping a partner's ace",
        "no overtrumping a partner",
        "no overtaking a partner",
        "the left is not thrown under the right",
        "trump with the small one",
        "the left is not bared on a partner's trick",
        "win as cheaply as will do",
        "keep aces against a loner",
    ],
)
def test_it_plays(table, moves):
    assert best(table).removeprefix("play ") in moves.split()


def test_it_calls_the_best_card_that_it_lacks():
    table = Table("JD AH KH 9S TS", up="9C", variant="call-partner").passes(5).do("hearts")
    assert best(table) == "partner JH"


def test_a_secret_partner_does_not_trump_the_makers_ace():
    table = Table("AS | 9S | TS | JS | JH 8H 8C TC QC", up="9C", variant="call-partner")
    assert best(table.passes(5).do("hearts, partner JH").play("AS 9S TS JS")) == "play 8C"


def test_it_swaps_a_bad_hand_and_keeps_a_good_one():
    for variant in ("canadian", "ghost"):
        assert best(Table("9C TC 9S TS 9D", up="9H", variant=variant)) == "swap"
        assert best(Table("JH JD AH AS AC", up="9H", variant=variant)) == "pass"


def test_it_bids_a_shooter_with_a_certainty():
    assert best(Table("JH JD AH KH QH TH 9H AS", variant="shooter")) == "bid 8"


def test_values_are_points():
    values = {str(each.move): each.value for each in advice(Table("JH JD AH KH QH", up="9C").passes(4))}
    assert (values["call H alone"], values["call H"]) == (4, 2)


def test_a_blunder_stands_clear_of_the_noise():
    first, *_, last = advice(hearts("AS | KS | 9S | JH 9H TC QC KC").play("AS KS 9S"))
    assert first.noise == 0
    assert first.value - last.value > 10 * last.noise > 0


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (
            hearts("AS | 9S | JH 9H TC QC KC").play("AS 9S"),
            "Your partner's A♠ is winning, so don't waste the 9♥ on it.",
        ),
        (
            hearts("AS | KS 9S TC QC KC").play("AS"),
            "You can't beat the A♠. Give up the lower spade, and keep the K♠.",
        ),
        (
            hearts("AS | JH 9H TC QC KC").play("AS"),
            "You have no spades, so you can trump the A♠ with the 9♥.",
        ),
        (
            hearts("JS | 9S | TS | AS QS TC QC KC").play("JS 9S TS"),
            "The Q♠ is enough to beat the J♠, so keep the A♠.",
        ),
        (
            hearts("JH KH 9H AS AC"),
            "No opponent can beat the J♥, and it draws their trumps.",
        ),
    ],
)
def test_it_says_why(table, reason):
    assert advice(table)[0].reason == reason
