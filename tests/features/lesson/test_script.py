"""The lesson's words are held to the real game that it plays."""

import re

import pytest

from bot.features.lesson import screens
from bot.features.lesson.screens import EUCHRE, LessonId
from bot.features.lesson.script import STEPS
from bot.games.scene import Sitter
from bot.text import phone
from bot.values.catalogues import locales
from bot.values.language import speaking
from bot.values.preferences import Deck


@pytest.mark.parametrize("number", range(len(STEPS)))
def test_a_step_and_each_answer_to_it_fit_one_screen_and_name_only_cards_in_sight(number):
    step, view = STEPS[number], EUCHRE.view(screens.position(number).state, 0)
    offered = [str(move) for move in screens.choices(view)] if step.wanted else []
    assert set(step.why_not) - {""} <= set(offered)
    for move in (None, *offered):
        assert phone.fits(screens.after(LessonId(number, move), Sitter("Ada"), Deck.TWO_COLOUR))
    held = {card.label.rstrip("\ufe0e\ufe0f") for card in view.hand}
    for text in step.why_not.values():
        assert set(re.findall(r"You hold the (\w+[♠♥♦♣])", str(text))) <= held


@pytest.mark.parametrize("locale", locales()[1:])
def test_a_translated_step_fits_one_screen_and_names_the_same_cards(locale):
    def cards(text):
        return set(re.findall(r"(?:10|[9JQKA])[♠♥♦♣]", text))

    for number, step in enumerate(STEPS):
        for move, words in ((None, step.text), *step.why_not.items()):
            with speaking(locale):
                screen = screens.after(LessonId(number, move), Sitter("Ada"), Deck.TWO_COLOUR)
            assert phone.fits(screen)
            assert words.message[:20] not in screen.text
            assert cards(screen.text) == cards(words.message)


def test_the_hands_score_as_their_words_say():
    results = [each.state.last_hand for n in range(len(STEPS)) if (each := screens.position(n)).pauses]
    assert [(result.points[0], result.tricks[0] + result.tricks[2]) for result in results] == [
        (2, 5),
        (1, 4),
        (4, 5),
        (1, 4),
        (2, 5),
    ]
    assert (results[2].scores[0], results[-1].scores[:2]) == (7, (10, 0))


@pytest.mark.parametrize("number", range(len(STEPS)))
def test_a_card_that_is_said_to_be_led_began_the_trick_on_the_table(number):
    view = EUCHRE.view(screens.position(number).state, 0)
    for card in re.findall(r"led\W+(?:a trump, )?the (\w+[♠♥♦♣])", str(STEPS[number].text)):
        assert view.trick[0][1].label.startswith(card)


@pytest.mark.parametrize("number", range(len(STEPS)))
def test_back_leads_to_the_step_before_and_the_first_has_none(number):
    rows = screens.after(LessonId(number), Sitter("Ada"), Deck.TWO_COLOUR).rows
    backs = [each.custom_id for row in rows for each in row if each.label == "Back"]
    assert backs == ([f"learn:{number - 1}"] if number else [])


@pytest.mark.parametrize(
    ("released", "leads_to"),
    [
        ("learn:3:play QH", "Q♥ won"),
        ("learn:13:call D alone", "**discard**"),
        ("learn:16:play JD", "4 points"),
    ],
)
def test_a_button_of_the_released_lesson_goes_on_from_where_it_was(released, leads_to):
    text = screens.after(LessonId.read(released), Sitter("Ada"), Deck.TWO_COLOUR).text
    assert leads_to in re.sub("[\ufe0e\ufe0f]", "", text)
