import pytest

from bot.games.cards import Card, Rank, Suit
from bot.games.euchre.model.contract import Contract, Side
from bot.games.euchre.model.events import HandEnded
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.poker.events import Award, Pot, Settled
from bot.games.shedding.events import Drew, Passed, Played, Took
from tests.registry import SPECS

CALL, MADE, LONER = (1, "calls"), (1, "calls made"), (1, "loners")


@pytest.mark.parametrize(
    ("verdict", "contract", "out", "expected"),
    [
        (Verdict.MADE, Contract(1, Suit.HEARTS), (), {CALL, MADE}),
        (Verdict.MARCH, Contract(1, Suit.HEARTS), (), {CALL, MADE}),
        (Verdict.MADE, Contract(1, Suit.HEARTS, alone=True), (3,), {CALL, MADE, LONER}),
        (Verdict.MARCH, Contract(1, Suit.HEARTS, alone=True), (3,), {CALL, MADE, LONER, (1, "loners swept")}),
        (Verdict.EUCHRED, Contract(1, Suit.HEARTS), (), {CALL, (0, "euchres"), (2, "euchres")}),
        (Verdict.SET, Contract(1, None, alone=True, lone_defender=2), (0, 3), {CALL, LONER, (2, "euchres")}),
        (Verdict.COUNTED, Contract(None, Suit.HEARTS), (), set()),
        (Verdict.PASSED_OUT, None, (), set()),
    ],
)
def test_a_hand_of_euchre(verdict, contract, out, expected):
    sides, zeros = (Side.DEFENDERS, Side.MAKERS) * 2, (0,) * 4
    result = HandResult(1, 0, verdict, sides, zeros, zeros, zeros, contract, sitting_out=out)
    assert sorted(SPECS["euchre"].figures.earned(HandEnded(result))) == sorted(expected)


def test_sevens_count_for_whoever_shows_them_and_a_side_pot_for_its_own_winner():
    sevens, aces = (
        tuple(Card(rank, suit) for suit in (Suit.CLUBS, Suit.HEARTS)) for rank in (Rank.SEVEN, Rank.ACE)
    )
    awards = tuple(Award(Pot(9, (0, 1, 2)), ((seat, 9),)) for seat in (0, 0, 1))
    earned = SPECS["stud"].figures.earned(Settled(awards, ((0, sevens), (1, aces))))
    assert list(earned) == [(0, "pots"), (0, "pots with sevens"), (1, "pots")]
    assert list(SPECS["stud"].figures.earned(Settled(awards[:1], ()))) == [(0, "pots")]


def test_a_draw_counts_once_though_it_is_two_events():
    events = Drew(1), Took(1, "tile"), Played(1, "tile"), Passed(0)
    earned = [each for event in events for each in SPECS["dominoes"].figures.earned(event)]
    assert earned == [(1, "draws"), (1, "plays"), (0, "passes")]
