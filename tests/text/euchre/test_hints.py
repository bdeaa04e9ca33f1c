"""A hint takes the question's place in the hand, which must still fit one screen with its picture."""

import pytest

from bot.features.tables import notes
from bot.games.euchre.reasons.moves import plain_reason, reason
from bot.runtime.screens import Context, Recipient
from bot.text.signs import signs_shown
from tests.features.tables.test_one_screen import FEED, PEOPLE, SCREENS, height, positions
from tests.games.euchre.findings import invented
from tests.games.euchre.forms import FORMS
from tests.text.euchre.tables import GAME, WORDS


def hints(view):
    """For any move that a search might pick, and whatever it made of the chances."""
    legal = GAME.legal(view)
    if GAME.searches(view):
        found = (invented(view, move, share) for move in legal for share in (0.2, 0.55, 0.8))
        reasons = [(each.best, reason(each)) for each in found]
    else:
        reasons = [(move, plain_reason(view, move, legal)) for move in legal]
    return [signs_shown(f"💡 **{WORDS.suggestion(view, move)}.** {why}") for move, why in reasons]


@pytest.mark.parametrize("options", FORMS, ids=str)
def test_the_hand_fits_with_its_longest_hint(options):
    asked = [(table, turn) for table in positions("euchre", options) for turn in table.turns[:1]]
    assert len(asked) > 10
    for table, turn in asked:
        if not turn.automatic:
            hint = max(hints(table.view(turn.seat)), key=len)
            hinted = Context(table, PEOPLE, note=notes.with_hint(None, turn, hint))
            hand = SCREENS.private(hinted, Recipient(table.players[turn.seat], is_kept_current=True))
            assert hand.text.endswith(hint)
            assert hand.picture, hand.text
            assert max(height(hand), height(hand.in_words())) <= FEED, hand.text
