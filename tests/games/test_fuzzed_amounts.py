"""test_amounts.py shows that no text gets out of range. This shows that the number is the one meant."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.amounts import MOST_CHIPS, read_amount
from bot.games.interface import Refusal


def spellings(chips):
    yield from (str(chips), f" {chips} Chips", f"{chips}.0")
    yield from (f"{chips:,}".replace(",", mark) for mark in ", _'")
    yield f"{chips // 1000}.{chips % 1000:03}k"
    yield f"{chips // 10**6}.{chips % 10**6:06} M"


@given(st.integers(0, 10**4) | st.integers(0, 10**15), st.integers(1, 100), st.integers(100, 10**12))
def test_every_spelling_of_a_number_is_that_number_or_out_of_range(chips, least, most):
    for text in spellings(chips):
        if least <= chips <= min(most, MOST_CHIPS):
            assert read_amount(text, least=least, most=most) == chips
        else:
            with pytest.raises(Refusal, match="too little" if chips < least else "too much"):
                read_amount(text, least=least, most=most)
