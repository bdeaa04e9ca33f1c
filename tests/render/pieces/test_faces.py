from io import BytesIO
from math import dist, pi

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.features.tables.screens.parts import COMPUTER_NAMES, SPARE_NAMES
from bot.games.scene import Sitter
from bot.render.drawing.indexed import COLOURS, HOLE, paletted
from bot.render.drawing.palette import GOLD
from bot.render.drawing.photos import prepared, showing
from bot.render.drawing.sprites import panel, put
from bot.render.encoding import encode
from bot.render.pieces.faces import initials, put_face
from bot.render.table.felt import felt
from tests.sheets.avatars import Photos, as_png, portrait

SIZE = 84
# None of these is near a fixed colour.
FLAT = (255, 0, 255), (0, 255, 255), (128, 255, 0), (120, 60, 255)


def drawn(sitters, picture=None):
    """Face `n` fills the square whose corner is (100 n + 8, 58)."""
    picture = picture or felt(200)
    for place, sitter in enumerate(sitters):
        put_face(picture, sitter, 100 * place + 50, 100, SIZE)
    return picture


def uploaded(picture):
    return Image.open(BytesIO(encode(picture))).convert("RGB")


def people(*avatars):
    return [Sitter("Ada", avatar=avatar) for avatar in avatars]


@pytest.mark.parametrize("mode", ["P", "RGB"])
@pytest.mark.parametrize("others", [0, 6])
def test_flat_colours_stay_true_even_in_a_crowd(mode, others):
    files = {str(colour): prepared(as_png(Image.new("RGB", (128, 128), colour))) for colour in FLAT}
    files |= {f"portrait/{n}": Photos()[f"portrait/{n}"] for n in range(others)}
    with showing(files):
        seen = uploaded(drawn(people(*files), felt(200).convert(mode)))
    assert max(dist(seen.getpixel((100 * n + 50, 100)), colour) for n, colour in enumerate(FLAT)) < 4


@pytest.mark.parametrize("count", [4, 10])
def test_on_a_phone_portraits_are_nearer_to_themselves_than_in_the_fixed_colours(count):
    def error(face, original):
        on_phone = (each.resize((26, 26)).crop((4, 4, 22, 22)) for each in (face, original))
        return sum(ImageStat.Stat(ImageChops.difference(*on_phone)).rms) / 3

    with showing(Photos()):
        seen = uploaded(drawn(people(*(f"portrait/{n}" for n in range(count)))))
    originals = [portrait(n) for n in range(count)]
    ours = [error(seen.crop((100 * n + 8, 58, 100 * n + 92, 142)), each) for n, each in enumerate(originals)]
    smooth = (Image.open(BytesIO(Photos()[f"portrait/{n}"])) for n in range(count))
    fixed = [error(paletted(each).convert("RGB"), originals[n]) for n, each in enumerate(smooth)]
    # Ten levels in 255 is a signal-to-noise ratio of 28 dB.
    assert max(ours) < 10
    assert sum(ours) < sum(fixed)


def test_four_seats_photos_have_room_for_all_their_colours_and_cost_few_bytes():
    assert 256 - len(COLOURS) >= 4 * 16
    with showing(Photos()):
        picture = drawn(people(*(f"noise/{n}" for n in range(4))))
    assert len(encode(picture)) - len(encode(felt(200))) < 4 * 1_800


def test_a_photo_fills_its_disc_changes_nothing_else_and_stays_under_what_covers_it():
    with showing(Photos()):
        picture = drawn(people("cartoon/0", "noise/0"))
    put(picture, panel(10, 10, 0, GOLD), 150, 100)
    before, seen = picture.convert("RGB"), uploaded(picture)
    assert seen.getpixel((150, 100)) == GOLD
    pairs = zip(before.get_flattened_data(), seen.get_flattened_data(), strict=True)
    changed = [old for old, new in pairs if old != new]
    assert set(changed) == {HOLE}
    assert len(changed) == pytest.approx(2 * pi * (SIZE / 2) ** 2, rel=0.03)
    assert picture.convert("RGB") == before


def test_an_avatar_that_is_not_at_hand_is_drawn_as_initials_even_if_it_was_a_moment_ago():
    with showing(Photos()):
        with_photo = encode(drawn(people("logo/0")))
    assert encode(drawn(people("logo/0"))) == encode(drawn(people(""))) != with_photo


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("ada", "A"),
        ("Ada King Lovelace", "AK"),
        ("_bo's cat_", "BC"),
        ("小明", "XM"),
        ("007", "0"),
        ("ß", "S"),
    ],
)
def test_initials_come_from_the_name_that_is_drawn(name, letters):
    assert initials(Sitter(name, username="xiao.ming")) == letters


def test_a_persons_colour_follows_their_username():
    def colour(name, username):
        return uploaded(drawn([Sitter(name, username=username)])).getpixel((50, 64))

    assert colour("Ada", "ada") == colour("Countess", "ada")
    assert len({colour("Ada", f"ada{n}") for n in range(10)}) > 4


def test_each_computer_has_a_face_of_its_own_which_a_person_of_that_name_has_not():
    names = *COMPUTER_NAMES, *SPARE_NAMES
    sitters = [
        *(Sitter(name, True) for name in names),
        Sitter("Pip", False, "pip"),
        Sitter("Pip", True, "pip"),
    ]
    assert len({drawn([sitter]).tobytes() for sitter in sitters}) == len(sitters)


def test_a_seat_that_the_computer_keeps_shows_its_person_with_a_mark():
    with showing(Photos()):
        here, away = (uploaded(drawn([Sitter("Ada", kept, "ada", "portrait/0")])) for kept in (False, True))
    left, top, _, _ = ImageChops.difference(here, away).getbbox()
    assert left > 50
    assert top > 100
