"""The lesson's words are held to the real game that it plays."""

import re

import pytest

from bot.features.lesson import screens
from bot.features.lesson.screens import EUCHRE, LessonId
from bot.features.lesson.script import STEPS
from bot.text import phone
from bot.values.preferences import Deck


@pytest.mark.parametrize("number", range(len(STEPS)))
def test_a_step_and_each_answer_to_it_fit_one_screen_and_name_only_cards_in_sight(number):
    step, view = STEPS[number], EUCHRE.view(screens.position(number).state, 0)
    offered = [str(move) for move in screens.choices(view)] if step.wanted else []
    assert set(step.why_not) - {""} <= set(offered)
    for move in (None, *offered):
        assert phone.fits(screens.after(LessonId(number, move), "Ada", Deck.TWO_COLOUR))
    held = {card.label.rstrip("\ufe0e\ufe0f") for card in view.hand}
    for text in step.why_not.values():
        assert set(re.findall(r"You hold the (\w+[♠♥♦♣])", text)) <= held


def test_the_three_hands_score_as_their_words_say():
    results = [each.state.last_hand for n in range(len(STEPS)) if (each := screens.position(n)).pauses]
    assert [(result.points[0], result.tricks[0] + result.tricks[2]) for result in results] == [
        (2, 5),
        (1, 4),
        (4, 5),
    ]
