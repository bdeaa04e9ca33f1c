from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.tables.ids import MoveId, TableId
from bot.runtime.activity import Timing
from bot.runtime.custom_ids import UNKNOWN, CustomId
from bot.runtime.pacer import Pacer
from bot.values.refusal import Refusal
from bot.wiring import OfflineClub, load_cogs, wire
from tests.bench import Chat, NoPool
from tests.ui.released_ids import KINDS, RELEASED, readings


@pytest.fixture
async def router(database):
    club = OfflineClub(wire(database, Chat(), Pacer(), lambda: 0, Random(7), Timing(90, 0), NoPool()))
    await load_cogs(club)
    return club.services.router


@pytest.mark.parametrize("text", RELEASED)
def test_an_id_on_an_old_message_has_one_reading_which_is_written_the_same(text):
    assert readings(text) == [RELEASED[text]]
    assert str(RELEASED[text]) == text


def test_every_kind_and_form_of_id_is_routed_and_on_record(router):
    ours = {each for each in CustomId.__subclasses__() if each.__module__.startswith(("bot.", "cogs."))}
    assert set(router.routes) == ours == KINDS
    for kind in KINDS:
        shapes = {
            (text.count(":"), "#" in text) for text, control in RELEASED.items() if type(control) is kind
        }
        assert shapes == {(form.count(":"), "#" in form) for form in kind.forms}


@pytest.mark.parametrize(
    "text",
    ["", "idle:0:1", "table:12:fly", "table:012:join", "table:1e1:join", "table:12:join:null", "review:"],
)
async def test_any_other_id_is_refused(router, text):
    with pytest.raises(Refusal, match=str(UNKNOWN)):
        await router.tapped(Mock(), text)


@pytest.mark.parametrize("kind", [MoveId, TableId])
@given(st.from_regex(r"(move|table):-?\d{0,25}:(\d{0,25}|join|x):?.{0,9}", fullmatch=True) | st.text())
def test_any_id_is_read_within_sqlites_integers_or_refused(kind, custom_id):
    control = kind.read(custom_id)
    assert control is None or 0 <= control.table < 2**63
