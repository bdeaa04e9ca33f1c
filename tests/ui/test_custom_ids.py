from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.refusal import Refusal
from bot.ui.custom_ids import Action, MoveId, TableId


def test_the_ids_on_old_messages_still_read():
    assert MoveId.read("move:12:34:call H alone") == (12, 34, "call H alone")
    assert MoveId.read("move:12:34:play JH#1") == (12, 34, "play JH")
    assert MoveId.read("move:12:34:#2") == (12, 34, "")
    assert TableId.read("table:12:join:1") == (12, Action.JOIN, 1)
    for word in [
        "join",
        "start",
        "leave",
        "forfeit",
        "stay",
        "hand",
        "rules",
        "back",
        "end",
        "win",
        "moderate",
        "again",
    ]:
        assert str(TableId.read(f"table:12:{word}")) == f"table:12:{word}"


@pytest.mark.parametrize("kind", [MoveId, TableId])
@given(st.from_regex(r"(move|table):-?\d{0,25}:(\d{0,25}|join|x):?.{0,9}", fullmatch=True) | st.text())
def test_any_id_is_read_within_sqlites_integers_or_refused(kind, custom_id):
    with suppress(Refusal):
        assert 0 <= kind.read(custom_id).table < 2**63
