"""Each variant's points and its end, worked by hand. Seat 0 is the maker."""

import pytest

from bot.games.cards import Suit
from bot.games.euchre.model.contract import Contract, Shooter
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.variants.catalogue import VARIANTS
from bot.games.euchre.variants.scoring import Tally
from tests.games.euchre.table import GAME

ALONE = {"alone": True}
LITTLE = {"alone": True, "shooter": Shooter.LITTLE}
BIG = {"alone": True, "shooter": Shooter.BIG}

# Variants, then for each case: tricks by seat, what was called, points by seat.
CASES = {
    "standard benny railroad guernsey": [
        ("2 1 1 1", {}, "1 0 1 0"),
        ("2 0 3 0", {}, "2 0 2 0"),
        ("4 1 0 0", ALONE, "1 0 1 0"),
        ("5 0 0 0", ALONE, "4 0 4 0"),
        ("1 2 1 1", {}, "0 2 0 2"),
        ("2 3 0 0", ALONE | {"lone_defender": 1}, "0 4 0 4"),
        ("5 0 0 0", ALONE | {"lone_defender": 1}, "4 0 4 0"),
    ],
    "two-hand-dummy": [("3 2", {}, "1 0"), ("5 0", {}, "2 0"), ("5 0", ALONE, "4 0"), ("2 3", {}, "0 2")],
    "twelve-card": [("7 5", {"bid": 7}, "1 0"), ("12 0", {"bid": 9}, "3 0"), ("9 3", {"bid": 10}, "-4 0")],
    "eleven-card eleven-card-five": [("11 0", {"bid": 11}, "5 0"), ("6 5", {"bid": 7}, "-1 0")],
    "missing-man": [
        ("4 1 0", {}, "1 0 0"),
        ("5 0 0", {}, "2 0 0"),
        ("5 0 0", ALONE, "4 0 0"),
        ("4 1 0", ALONE, "0 1 1"),
        ("2 2 1", {}, "0 1 1"),
    ],
    "three-hand-dummy three-card-dummy random-dummy sneaky-steve": [
        ("3 1 1", {}, "1 0 0"),
        ("4 1 0", ALONE, "1 0 0"),
        ("5 0 0", {}, "2 0 0"),
        ("5 0 0", ALONE, "4 0 0"),
        ("2 3 0", {}, "0 2 2"),
    ],
    "cut-throat no-nines": [("4 0 1", {}, "1 0 0"), ("5 0 0", {}, "3 0 0"), ("2 1 2", {}, "0 2 2")],
    "count-down": [("3 1 1", {}, "-10 0 0"), ("5 0 0", {}, "-50 0 0"), ("2 1 2", {}, "0 -20 -20")],
    "canadian": [("3 2 0", {"maker": None}, "-3 -2 5"), ("0 0 5", {"maker": None}, "5 5 -5")],
    "shooter": [
        ("5 2 1", {"bid": 4}, "5 2 1"),
        ("4 3 1", {"bid": 5}, "-5 3 1"),
        ("8 0 0", {"bid": 7}, "8 0 0"),
        ("8 0 0", {"bid": 8}, "12 0 0"),
        ("7 0 1", {"bid": 8}, "-8 0 1"),
    ],
    "ghost": [
        ("3 1 1", {}, "2 0 0"),
        ("5 0 0", {"swapped": (1,)}, "4 0 0"),
        ("3 1 1", {"swapped": (0,)}, "1 0 0"),
        ("5 0 0", {"swapped": (0,)}, "1 0 0"),
        ("2 2 1", {}, "0 1 1"),
        ("1 4 0", {}, "0 1 1"),
        ("0 3 2", {}, "0 2 2"),
    ],
    "threechre": [
        ("3 2 0", {}, "1 0 0"),
        ("5 0 0", {}, "1 0 0"),
        ("2 2 1", {}, "0 1 0"),
        ("1 2 2", {}, "-1 1 1"),
        ("2 0 3", {}, "-1 0 2"),
        ("3 1 1", ALONE, "3 0 0"),
        ("2 2 1", ALONE, "0 1 0"),
        ("1 3 1", ALONE, "-1 2 0"),
    ],
    "euchress": [
        ("1 2 2", {"partner": 2}, "1 0 1"),
        ("1 3 1", {"partner": 2}, "0 2 0"),
        ("3 0 2", {"partner": 2}, "2 0 2"),
        ("5 0 0", ALONE, "4 0 0"),
    ],
    "call-partner five-player": [
        ("2 1 0 1 1", {"partner": 3}, "1 0 0 1 0"),
        ("1 1 1 1 1", {"partner": 3}, "0 2 2 0 2"),
        ("5 0 0 0 0", {}, "2 0 0 0 0"),
        ("5 0 0 0 0", ALONE, "4 0 0 0 0"),
    ],
    "uneven-teams": [
        ("3 2 0 0 0 0", {"partner": 1}, "2 2 0 0 0 0"),
        ("1 1 1 1 1 0", {"partner": 1}, "0 0 2 2 2 2"),
    ],
    "triple-wild": [
        ("1 1 1 1 1 0", {}, "1 0 1 0 1 0"),
        ("2 0 2 0 1 0", {}, "3 0 3 0 3 0"),
        ("5 0 0 0 0 0", ALONE, "5 0 5 0 5 0"),
        ("1 1 1 1 0 1", {}, "0 3 0 3 0 3"),
    ],
    "thirty-two-card": [
        ("2 1 1 1 0 0", {}, "1 0 0 1 0 0"),
        ("5 0 0 0 0 0", ALONE, "4 0 0 4 0 0"),
        ("2 3 0 0 0 0", {}, "0 2 2 0 2 2"),
    ],
    "thirty-four-card": [("1 1 1 1 1 0", {}, "1 0 1 0 1 0"), ("2 1 0 1 0 1", {}, "0 2 0 2 0 2")],
    "six-suit": [
        ("2 1 1 1 0 0", {}, "1 0 0 1 0 0"),
        ("2 0 0 3 0 0", {}, "2 0 0 2 0 0"),
        ("1 1 1 1 1 0", {}, "1 1 0 1 1 0"),
        ("1 2 1 0 0 1", {}, "0 2 2 0 2 2"),
        ("0 3 2 0 0 0", {}, "0 2 2 0 2 2"),
        ("2 0 3 0 0 0", {}, "0 0 2 0 0 2"),
        ("1 3 1 0 0 0", {}, "0 2 0 0 2 0"),
        ("1 0 4 0 0 0", {}, "0 0 2 0 0 2"),
        ("0 4 1 0 0 0", {}, "0 2 0 0 2 0"),
        ("0 0 5 0 0 0", {}, "0 0 2 0 0 2"),
    ],
    "double-deck": [
        ("2 1 2 1 1 1", {"bid": 4}, "5 3 5 3 5 3"),
        ("2 2 1 1 1 1", {"bid": 5}, "-5 4 -5 4 -5 4"),
        ("4 0 2 0 2 0", {"bid": 8}, "8 0 8 0 8 0"),
        ("6 1 0 1 0 0", BIG | {"bid": 5}, "6 2 6 2 6 2"),
        ("8 0 0 0 0 0", LITTLE | {"bid": 5}, "12 0 12 0 12 0"),
        ("8 0 0 0 0 0", BIG | {"bid": 5}, "24 0 24 0 24 0"),
    ],
}


def numbers(text):
    return tuple(map(int, text.split()))


def test_every_variant_has_cases():
    assert sorted(" ".join(CASES).split()) == sorted(VARIANTS)
    assert len(VARIANTS) == 29


@pytest.mark.parametrize(
    ("key", "tricks", "called", "points"),
    [(key, *case) for keys, cases in CASES.items() for key in keys.split() for case in cases],
)
def test_points(key, tricks, called, points):
    variant, called = VARIANTS[key], {"maker": 0, "trump": Suit.HEARTS, **called}
    partner, swapped = called.pop("partner", None), called.pop("swapped", ())
    sides = variant.partners.sides(called["maker"], partner, variant.players)
    tally = Tally(Contract(**called), sides, numbers(tricks), variant.partners.teams, swapped)
    assert variant.scoring.score(tally)[1] == numbers(points)


@pytest.mark.parametrize(
    ("key", "options", "hand", "scores", "places"),
    [
        ("cut-throat", {}, 9, "9 9 4", None),
        ("cut-throat", {}, 9, "9 10 4", "1 0 2"),
        ("cut-throat", {}, 9, "4 10 10", None),
        ("cut-throat", {}, 9, "4 11 10", "2 0 1"),
        ("cut-throat", {"win_by": 2}, 9, "4 11 10", None),
        ("cut-throat", {"hands": 9}, 9, "4 7 7", "1 0 0"),
        ("cut-throat", {}, 50, "4 7 7", None),
        ("five-player", {}, 9, "10 10 3 3 3", None),
        ("count-down", {}, 9, "10 200 300", None),
        ("count-down", {}, 9, "40 0 -10", "2 1 0"),
        ("count-down", {}, 9, "40 0 0", None),
        ("count-down", {"target": 500}, 9, "40 0 300", "1 0 2"),
        ("canadian", {}, 9, "0 4 20", "0 1 2"),
        ("canadian", {}, 50, "9 4 20", "1 0 2"),
        ("shooter", {}, 9, "30 2 -9", None),
        ("shooter", {}, 9, "31 2 -9", "0 1 2"),
        ("shooter", {}, 50, "3 2 -9", "0 1 2"),
        ("shooter", {"hands": 60}, 50, "3 2 -9", None),
        ("twelve-card", {}, 50, "-3 -3", "0 0"),
        ("eleven-card", {}, 50, "-3 -2", "1 0"),
        ("eleven-card-five", {}, 50, "-3 -2", "1 0"),
        ("threechre", {}, 50, "1 2 3", "2 1 0"),
        ("euchress", {}, 9, "14 2 3", None),
        ("euchress", {}, 9, "15 2 3", "0 2 1"),
        ("triple-wild", {}, 9, "14 2 14 2 14 2", None),
        ("triple-wild", {}, 9, "15 2 15 2 15 2", "0 1 0 1 0 1"),
        ("thirty-two-card", {}, 9, "3 10 10 3 10 10", None),
        ("thirty-two-card", {}, 9, "3 11 10 3 11 10", "2 0 1 2 0 1"),
        ("double-deck", {}, 9, "31 33 31 33 31 33", None),
        ("double-deck", {}, 9, "32 20 32 20 32 20", "0 1 0 1 0 1"),
        ("double-deck", {}, 9, "31 34 31 34 31 34", "1 0 1 0 1 0"),
        ("double-deck", {}, 9, "32 35 32 35 32 35", "0 1 0 1 0 1"),
        ("double-deck", {"target": 20}, 9, "5 22 5 22 5 22", "1 0 1 0 1 0"),
        ("double-deck", {"win_by": 2}, 9, "32 31 32 31 32 31", None),
        ("double-deck", {}, 50, "5 9 5 9 5 9", "1 0 1 0 1 0"),
    ],
)
def test_the_end_of_a_game(key, options, hand, scores, places):
    variant = VARIANTS[key]
    sides = variant.partners.sides(0, None, variant.players)
    result = HandResult(hand, 0, Verdict.MADE, sides, tricks=(), points=(), scores=numbers(scores))
    outcome = variant.match.outcome(result, GAME.rules(variant=key, **options), variant.partners.teams)
    assert (outcome and outcome.places) == (places and numbers(places))
