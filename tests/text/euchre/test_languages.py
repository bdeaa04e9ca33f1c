"""What must hold of Euchre's words in each language that has a catalogue."""

import pytest

from bot.text.options import numbers
from bot.text.phone import text_height
from bot.values.catalogues import ENGLISH, locales
from bot.values.language import Phrase, speaking
from tests.text.euchre.tables import (
    FORMS,
    GAME,
    WORDS,
    height_of,
    news,
    random_game,
    rows_of,
    scene_of,
    set_up,
)

every_language = pytest.mark.parametrize("locale", [each for each in locales() if each != ENGLISH])


@every_language
def test_each_kind_of_question_fits_under_the_picture_with_its_controls(locale):
    with speaking(locale):
        for form in FORMS:
            for state in {state.hand.phase: state for state, _ in random_game(form)}.values():
                for seat in GAME.to_act(state):
                    scene = scene_of(state, seat, names=[letter * 20 for letter in "ABCDEFGHIJ"])
                    question = WORDS.question(scene)
                    assert text_height(question) + height_of(rows_of(scene)) <= 164, question


def test_a_verb_agrees_with_the_reader_with_one_name_and_with_several():
    one, two = set_up(moves="pass"), set_up(moves="pass, pass")
    with speaking("fr"):
        assert news(one, 0) == ["Tu passes."]
        assert news(one, None)[-1].endswith("Ann passe.")
        assert news(two, None)[-1].endswith("Ann et Bo passent.")
        assert news(two, 0) == ["Toi et Bo passez."]


def test_a_menus_numbers_take_their_labels_plural():
    label = Phrase("{n} trick", "{n} tricks")
    with speaking("de"):
        assert [each.label for each in numbers((1, 2), 1000, label)] == [
            "1 Stich",
            "2 Stiche",
            "1.000 Stiche",
        ]
        assert [each.label for each in numbers((1000,), None)] == ["1.000"]
