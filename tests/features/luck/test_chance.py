from itertools import combinations, product
from math import comb

import pytest

from bot.features.luck import chance, screens, spins
from bot.features.luck.chance import Hand, Luck, drawing
from bot.features.luck.dealt import Dealt
from bot.text.phone import fits


def test_the_chances_are_those_of_counting_every_pair_of_hands():
    counts = [sum(card < 3 for card in hand) for hand in combinations(range(9), 4)]
    totals = [first + second for first, second in product(counts, repeat=2)]
    luck = chance.luck_of([Hand(1, drawing(4, 3, 9)), Hand(3, drawing(4, 3, 9))])
    shares = [sum(n <= 4 for n in totals), sum(n >= 4 for n in totals)]
    assert luck == pytest.approx((4, *(each / len(totals) for each in (sum(totals), *shares))))


def test_many_hands_agree_with_the_binomial():
    luck = chance.luck_of([Hand(n < 15, (0.9, 0.1)) for n in range(210)])
    exact = sum(comb(210, n) * 0.1**n * 0.9 ** (210 - n) for n in range(16))
    assert luck.at_most == pytest.approx(exact, abs=0.01)


@pytest.mark.parametrize(
    ("at_most", "at_least", "words"),
    [
        (0.4, 0.7, "ordinary"),
        (0.1, 0.95, "A little unlucky: about 1 in 10 do as badly"),
        (1, 0.0052, "Unusually lucky: about 1 in 200 do as well"),
        (0, 1, "Very unlucky"),
    ],
)
def test_how_unusual_is_told_in_words(at_most, at_least, words):
    assert words in screens.verdict(Luck(0, 0, at_most, at_least))


def test_a_dry_run_at_the_slots_is_as_rare_as_the_paytable_makes_it(monkeypatch):
    monkeypatch.setattr(spins, "_SAMPLE_SPINS", 5000)
    luck = spins.luck_of([spins.Played("triple-red-hot-777", None, 10, 0)] * 10)
    spins._sample.cache_clear()
    # A line wins 17.6% of turns, and free spins come on 0.7%.
    assert luck.at_most == pytest.approx((1 - 0.182) ** 10, abs=0.04)
    assert (luck.got, luck.expected) == (0, pytest.approx(0.96162, abs=1e-5))


def test_the_fullest_page_fits_a_phone():
    hands = [Hand(1, (0.01, 0.98, 0.01))] * 1000 + [Hand(0, (0.01, 0.98, 0.01))] * 12
    assert fits(screens.page(Dealt(hands, hands, hands), 1000, Luck(12.34, 0.96, 0.002, 1)))
