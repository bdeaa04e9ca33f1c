"""Good ids of every kind, damaged a little: each is refused, or reads as an id that the bot could write."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from tests.ui.released_ids import RELEASED, readings

# One of each form.
GOOD = {(type(control), text.count(":"), "#" in text): text for text, control in RELEASED.items()}.values()
DAMAGE = (
    st.sampled_from(["", ":", "#", "-1", "0", "²", "٣", " 1", "1\n", "1_0", "9" * 19, "9" * 5000])
    | st.integers(0, 2**64).map(str)
    | st.text(max_size=5)
)


@pytest.mark.parametrize("good", GOOD)
@given(place=st.integers(0, 40), damage=DAMAGE)
def test_a_damaged_id_is_refused_or_reads_back(good, place, damage):
    fields = good.split(":")
    fields[place % len(fields)] = damage
    for text in (":".join(fields), good[:place] + damage + good[place + 1 :], good[:place]):
        controls = readings(text)
        assert len(controls) <= 1
        for control in controls:
            assert str(control) == text
            assert all(0 <= field < 2**63 for field in astuple(control) if isinstance(field, int))
