import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.games.scene import Sitter
from bot.render.drawing.lettering import fitted, has_glyph, text
from bot.render.drawing.names import drawable, drawn_name
from bot.render.drawing.sprites import blank
from bot.render.table.plates import PLATE_WIDTH, Plate, draw_plate
from tests.sheets.people import AWKWARD_NAMES


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("𝓒𝔂𝓷𝓽𝓱𝓲𝓪 ✨", "Cynthia"),
        ("Ｂｏ", "Bo"),
        ("田中さくら", "user.name"),
        ("محمد", "user.name"),
        ("राहुल", "user.name"),
        ("[EU] 小明 2", "user.name"),
        ("🎲🎲", "user.name"),
        ("🔥 | 🔥", "user.name"),
        (":-)", ":-)"),
        ("Player", "Player"),
        ("Ярослава Žižková", "Ярослава Žižková"),
        ("Zoe\u0308", "Zoë"),
        ("B\u0351\u036bo\u0334\u0363", "Bo"),
        ("A\u200bn\u202en\n\tLee", "Ann Lee"),
        ("@everyone **Bo** :wave:", "@everyone **Bo** :wave:"),
        ("\u200b\u3164\u2800\ufe0f", "user.name"),
        ("", "user.name"),
    ],
)
def test_a_name_is_drawn_if_its_letters_can_be_and_otherwise_the_username(name, drawn):
    assert drawn_name(Sitter(name, username="user.name")) == drawn


def test_someone_whose_username_is_not_known_gets_what_can_be_drawn():
    assert [drawn_name(Sitter(name)) for name in ("Ming 小明", "小明")] == ["Ming", "Player"]


def test_missing_letters_are_told_from_present_ones():
    assert [has_glyph(letter) for letter in "AЖ…小♥🎲\u200b"] == [True] * 3 + [False] * 4


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=32))
@example("\ufdfa" * 32)
@example("\ud83c")
def test_no_name_is_empty_or_has_a_box(name):
    drawn = drawable(name)
    assert drawn.strip()
    assert all(letter == " " or has_glyph(letter) for letter in drawn)


@pytest.mark.parametrize("room", [60, 150, 224])
def test_words_are_cut_to_their_room(room):
    for name in AWKWARD_NAMES:
        sprite = fitted(drawable(name), room, 36)
        assert sprite.width <= room
        assert sprite.getbbox()


def test_words_that_fit_are_left_alone():
    assert fitted("Ann", 200, 36) == text("Ann", 36)


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=ascii)
def test_a_name_never_reaches_the_edge_of_its_plate(name):
    def edge(name):
        picture, seat = (
            blank(2 * PLATE_WIDTH, 160),
            Plate(Sitter(name, True), "−300 pts", "12 tricks", to_act=True),
        )
        draw_plate(picture, seat, PLATE_WIDTH / 2, 80)
        return picture.crop((PLATE_WIDTH - 10, 0, *picture.size)).tobytes()

    assert edge(name) == edge("I")
