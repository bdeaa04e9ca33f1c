from itertools import pairwise

import pytest

from bot.games.poker.naming import hand_name
from bot.games.poker.ranking import cards_that_count
from bot.games.stud.rules import strength
from tests.games.poker.table import cards

BEST_FIRST = {
    "7C 7D 2H 3S 9C JD KH": "pair of sevens",
    "AS KS QS JS TS 7D 2C": "royal flush",
    "6H 5H 4H 3H 2H AH KH": "six-high straight flush",
    "AH 2H 3H 4H 5H 6C KH": "five-high straight flush",
    "6C 6D 6H 6S KC KD KH": "four sixes",
    "KC KD KH 9C 9D 9H 2S": "full house, kings over nines",
    "9C 9D 9H AC AD 2C 2S": "full house, nines over aces",
    "AD 9D 7D 4D 2D 8C 6S": "ace-high flush",
    "AC KD QH JS TC TD TH": "ace-high straight",
    "AC 2D 3H 4S 5C KD QH": "five-high straight",
    "QC QD QH 2S 4C 9D KH": "three queens",
    "AC AD 8H 8S 6C 6D 2H": "two pair, aces and eights",
    "8C 8D 7H 2S 4C JD KH": "pair of eights",
    "QC KD AH 2S 3C 7D 9H": "ace high",
}


def test_hands_rank_in_the_rulebooks_order_and_have_their_names():
    assert all(strength(cards(a)) > strength(cards(b)) for a, b in pairwise(BEST_FIRST))
    assert {hand: hand_name(strength(cards(hand))) for hand in BEST_FIRST} == BEST_FIRST


@pytest.mark.parametrize("hand", ["7C 7D 7H 2S 3C 9D JH", "7C 7D 7H 7S 3C 9D JH", "7C 7D 8C 9C TC JC 2H"])
def test_any_hand_with_two_sevens_is_just_the_pair(hand):
    assert strength(cards(hand)) == strength(cards("7C 7D"))


def test_kickers_are_five_plain_ranks():
    def with_kickers(rest):
        return strength(cards(f"7C 7D {rest}"), kickers=True)

    assert with_kickers("AH 5C 4D 3S 2H") > with_kickers("KH KC KD KS QH")
    assert with_kickers("AH KC 9D 5S 3H") > with_kickers("AS KD 9H 5C 2H")
    assert with_kickers("AH KH 9H 5H 3H") == with_kickers("AS KD 9C 5C 3D")


@pytest.mark.parametrize(
    ("hand", "counting"),
    [
        ("KH AC 2D 3H 4S 5C 9D", "5C 4S 3H 2D AC"),
        ("AC 3D 3H 3S KC KD 9D", "3S 3H 3D KD KC"),
        ("2C 2D 4H 4S 9C 9D 3D", "9D 9C 4S 4H 3D"),
        ("AC 7D 3H 7S KC KD 9D", "7S 7D"),
    ],
)
def test_the_cards_that_count(hand, counting):
    assert cards_that_count(cards(hand), strength(cards(hand))) == cards(counting)
