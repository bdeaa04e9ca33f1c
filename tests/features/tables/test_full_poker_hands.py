"""Poker's fullest hands fit a phone in every language, with a refusal on them too."""

from random import Random

import pytest

from bot.runtime.screens import Context, Recipient
from bot.text import phone
from bot.values.catalogues import locales
from bot.values.language import speaking
from bot.values.refusal import Refusal
from tests.features.tables.test_one_screen import PEOPLE, SCREENS, in_play, positions

FULL_TABLES = [
    ("holdem", {"players": 9}),
    ("holdem", {"players": 9, "format": "tournament"}),
    ("holdem", {"players": 9, "big_blind": 20_000, "buy_in": 1_000_000}),
    ("stud", {"players": 7, "betting": "no-limit"}),
    ("stud", {"players": 7, "format": "tournament"}),
]


def refusals(table, seat):
    for text in ("raise 1% pot", "bet 1% pot", "check", "up"):
        try:
            table.game.apply(table.state, seat, table.game.parse(table.view(seat), text), Random(0))
        except Refusal as refusal:
            yield str(refusal)


@pytest.mark.parametrize("locale", locales())
@pytest.mark.parametrize(("game", "options"), FULL_TABLES, ids=str)
def test_a_full_hand_fits_with_or_without_a_refusal(game, options, locale):
    refused = 0
    with speaking(locale):
        for table in in_play(positions(game, options, moves=30)):
            seat = table.turns[0].seat if table.turns else 0
            for remark in (None, *refusals(table, seat)):
                reader = Recipient(table.players[seat], is_kept_current=True, remark=remark)
                hand = SCREENS.private(Context(table, PEOPLE), reader)
                assert hand.picture or remark, hand.text
                for screen in (hand, hand.in_words()):
                    assert phone.fits(screen), screen.text
                    assert (remark or "") in screen.text
                refused += bool(remark)
    assert refused
