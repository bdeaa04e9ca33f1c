"""A machine's message fits one screen of a phone."""

from random import Random
from types import SimpleNamespace

import pytest

from bot.features.chips.daily import Daily
from bot.features.slots import paytable
from bot.features.slots.affordability import Affordability
from bot.features.slots.screens import SpinScreens, ready
from bot.features.slots.spin import Spin
from bot.games.slots.game import SLOTS
from bot.games.slots.machines import MACHINES
from bot.text.phone import FEED, fits, text_height
from bot.text.slots.paytable import PRIMER
from bot.values.catalogues import locales
from bot.values.language import speaking, tr
from storage.spins import Totals
from tests.games.slots import grids
from tests.games.slots.grids import Session
from tests.sheets.games.slots import WILDS
from tests.text.heights import drawn_height

PLAYER, BALANCE = SimpleNamespace(name="W" * 20, user_id=1), 999_999_999
LANDINGS = {name: getattr(grids, name) for name in ("EVERYTHING", "TILES", "HATS", "HOT_FREE")}


@pytest.fixture(params=locales())
def language(request):
    with speaking(request.param):
        yield


def screen_of(state, **fields):
    spin = Spin(id=1, server_id=1, channel_id=1, player=1, state=state, **{"balance": BALANCE} | fields)
    return SpinScreens().public(SimpleNamespace(activity=spin, players={1: PLAYER}))


@pytest.mark.parametrize("landing", LANDINGS.values(), ids=LANDINGS)
def test_every_step_of_a_spin_at_the_largest_bet_fits(landing, language):
    # The first free spin lands on the same again, so that every feature also comes within one.
    session, rng = Session(landing, landing, bet=10_000), Random(0)
    assert fits(ready(1, PLAYER, session.state.rules, Affordability(BALANCE)))
    while True:
        for fields in (
            {},
            {"timed_out": True},
            {"turning": 2},
            {"balance": 9_999, "daily": Daily(1_000_000)},
        ):
            screen = screen_of(session.state, **fields)
            assert fits(screen), screen.text
        if session.state.over:
            break
        session.make(rng.choice(SLOTS.legal(session.view)))


def test_wins_too_many_to_list_are_summed_and_the_alt_text_keeps_each():
    screen = screen_of(Session(WILDS).state)
    assert "9 lines pay 45,000." in screen.text
    assert screen.picture.alt_text.count("five triple red 7s pay 5,000.") == 9


def test_the_primer_fits_its_page(language):
    assert text_height(str(PRIMER)) <= 330


@pytest.mark.parametrize("machine", MACHINES.values(), ids=MACHINES)
def test_each_page_of_a_paytable_fits(machine, language):
    for number in range(3):
        screen = paytable.screen(machine, number, Totals(10**6, 10**9, 10**9))
        assert tr("Page {number} of {count}", number=number + 1, count=3) in screen.text
        assert drawn_height(screen) <= FEED
        assert not screen.picture or len(screen.picture.alt_text) <= 1024
