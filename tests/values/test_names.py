import pytest

from bot.render.drawing.names import drawable
from bot.values.names import escaped, plain

# One or more of each range of Unicode's Default_Ignorable_Code_Point, and the blanks that are outside it.
INVISIBLE = (
    "\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b\u180e\u180f\u200b\u200d\u202e\u2060\u2065\u3164\ufe0f"
    "\ufeff\uffa0\ufff0\U0001bca0\U0001d173\U000e0000\U000e0041\U000e0100\U000e0fff"
    "\u00a0\u2028\u2800\u3000\ufffc\U0001d159"
)


def test_a_name_of_invisible_characters_is_the_same_word_in_text_and_pictures():
    for name in (*INVISIBLE, INVISIBLE, INVISIBLE[::-1], "\u200d \ufe0f"):
        assert (plain(name), escaped(name), drawable(name)) == ("Player",) * 3, ascii(name)


def test_invisible_characters_cannot_push_a_name_out_of_sight():
    for blank in INVISIBLE:
        assert plain(f"{blank * 30}Bo") == drawable(f"{blank * 30}Bo") == "Bo", ascii(blank)


@pytest.mark.parametrize("name", ["👩\u200d🚀", "Zoe\u0308", "❤\ufe0f", "राहुल", "한글", "⠃⠕"])
def test_joiners_and_marks_that_show_are_kept(name):
    assert plain(name) == name
