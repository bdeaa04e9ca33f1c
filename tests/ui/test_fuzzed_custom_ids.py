"""Good ids of every kind, damaged a little: each is refused, or reads as an id that the bot could write."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.leaderboards import requests as leaderboard
from bot.features.review.bookmark import Bookmark
from bot.features.slots.custom_ids import BetId, PickId
from bot.features.tournaments.custom_ids import NightId
from bot.refusal import Refusal
from bot.ui.custom_ids import AskId, MoveId, TableId

# A good id, its reader, and the way back.
KINDS = [
    ("move:12:34:call H alone", MoveId.read, str),
    ("ask:12:34:raise", AskId.read, str),
    ("table:12:join:1", TableId.read, str),
    *((f"club:12:{action}", NightId.read, str) for action in ("join", "leave", "start", "place")),
    ("move:s12:1:pick 3", PickId.read, str),
    ("slots:spin:12:triple-red-7s:5:9", BetId.read, str),
    ("slots:bet:12:triple-red-hot-777:5:1", BetId.read, str),
    ("review:12:3:4:next", lambda text: Bookmark.read(text)[0], lambda place: place.id("next")),
    ("board:12:euchre:week:3:next", leaderboard.BoardQuery.read, lambda place: place.custom_id("next")),
]
DAMAGE = (
    st.sampled_from(["", ":", "#", "-1", "0", "²", "٣", " 1", "1\n", "1_0", "9" * 19, "9" * 5000])
    | st.integers(0, 2**64).map(str)
    | st.text(max_size=5)
)


def numbers(value):
    if isinstance(value, tuple):
        return [number for part in value for number in numbers(part)]
    return [value] if isinstance(value, int) else []


@pytest.mark.parametrize(("good", "read", "write"), KINDS, ids=[kind[0] for kind in KINDS])
@given(place=st.integers(0, 40), damage=DAMAGE)
def test_a_damaged_id_is_refused_or_reads_back(good, read, write, place, damage):
    assert write(read(good)) == good
    fields = good.split(":")
    fields[place % len(fields)] = damage
    for text in (":".join(fields), good[:place] + damage + good[place + 1 :], good[:place]):
        try:
            control = read(text)
        except Refusal:
            continue
        assert read(write(control)) == control
        assert all(0 <= number < 2**63 for number in numbers(control))
