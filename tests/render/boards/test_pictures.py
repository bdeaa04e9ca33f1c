import pickle

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from bot.render.boards.chart import chart
from bot.render.boards.page import draw_page
from bot.render.boards.shelf import shelf
from bot.render.drawing.palette import GOLD
from bot.render.drawing.photos import showing
from bot.render.encoding import encode
from bot.render.table.felt import WIDTH
from bot.values.boards import Person
from bot.values.phrases import ordinal
from tests.sheets.avatars import Photos
from tests.sheets.games.boards import BADGES, page, screens, veteran


def test_every_picture_is_as_wide_as_a_table_and_quick_to_send():
    with showing(Photos()):
        for caption, picture in screens():
            assert picture.width == WIDTH
            assert len(encode(picture)) < 100_000, caption


def test_a_long_name_stays_on_its_own_tile():
    three = page("slots", [3, 2, 1])

    def named(name):
        first, second, third = three.lines
        return draw_page(replace(three, lines=(first, replace(second, person=Person(name)), third)))

    left, _, right, _ = ImageChops.difference(named("W"), named("W" * 32)).getbbox()
    assert WIDTH / 3 < left < right < 2 * WIDTH / 3


def test_only_an_earned_badge_is_gold_on_the_shelf():
    def gold(*earned):
        colours = shelf(replace(veteran(), earned=earned)).getcolors(1 << 24)
        return sum(count for count, colour in colours if colour[:3] == GOLD)

    assert 0 == gold() < gold(BADGES[0]) < gold(*BADGES[:2])


def test_every_badge_can_be_sent_to_another_process_and_its_sign_fits():
    for badge in pickle.loads(pickle.dumps(BADGES)):
        assert max(badge.draw_sign(62).size) <= 62


def test_a_chart_ends_high_level_or_low_with_the_rating():
    def last_dot(ratings):
        picture = chart("", ratings, 800)
        return next(y for y in range(picture.height) if picture.getpixel((766, y))[:3] == GOLD)

    assert last_dot((1000, 1100)) < last_dot((1000, 1000)) < last_dot((1000, 900))


@pytest.mark.parametrize("written", ["1st", "2nd", "3rd", "4th", "11th", "13th", "21st", "112th", "1,002nd"])
def test_ranks_are_written_as_people_say_them(written):
    assert ordinal(int(written[:-2].replace(",", ""))) == written
