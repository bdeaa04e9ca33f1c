"""A suggestion that is copied, in any language, is its move."""

import pytest

from bot.games.euchre.model import moves
from bot.text.euchre.suggestions import suggestion
from bot.values.catalogues import locales
from bot.values.language import speaking
from tests.games.euchre.table import GAME
from tests.games.euchre.test_typed_moves import TABLES


@pytest.mark.parametrize("locale", locales())
def test_a_suggestion_reads_back_as_its_move(locale):
    rare = moves.Swap(), moves.Claim(), moves.DefendAlone(), moves.AskForBest()
    for table in (make() for make in TABLES.values()):
        view = table.view(table.to_act[0])
        with speaking(locale):
            for move in (*GAME.legal(view), *rare):
                assert GAME.parse(view, suggestion(view, move)) == move, suggestion(view, move)
