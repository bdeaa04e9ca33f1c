import pytest

from bot.games.poker.naming import caption, caption_lines, hand_name, short_hand_name
from bot.games.poker.ranking import poker_strength
from bot.values.language import speaking
from tests.games.poker.table import cards


@pytest.mark.parametrize(
    ("held", "short", "lines", "whole"),
    [
        ("AS 9H", "ace high", ("High card", "ace"), "High card, ace"),
        ("6S 6H", "pair of sixes", ("Pair of sixes", ""), "Pair of sixes"),
        ("KS KH TS TH 2C", "two pair", ("Two pair", "kings and tens"), "Two pair, kings and tens"),
        ("QS 9S 7S 4S 2S", "flush", ("Flush", "queen-high"), "Flush, queen-high"),
        ("AS KS QS JS TS", "royal flush", ("Royal flush", ""), "Royal flush"),
    ],
)
def test_a_hand_has_a_short_name_and_a_caption(held, short, lines, whole):
    strength = poker_strength(cards(held))
    assert (short_hand_name(strength), caption_lines(strength), caption(strength)) == (short, lines, whole)


@pytest.mark.parametrize(
    ("locale", "held", "name"),
    [
        ("es-ES", "JS JH", "par de jotas"),
        ("fr", "JS JH", "paire de valets"),
        ("fr", "AS AH", "paire d'as"),
        ("de", "JS JH", "Paar Buben"),
    ],
)
def test_each_language_fits_the_ranks_to_the_name(locale, held, name):
    with speaking(locale):
        assert hand_name(poker_strength(cards(held))) == name
