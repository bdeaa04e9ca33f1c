import pytest
from msgspec.structs import replace
from PIL import ImageChops

from bot.render.boards.chart import chart
from bot.render.boards.page import draw_page
from bot.render.drawing.palette import GOLD
from bot.render.table.felt import WIDTH
from bot.values.boards import ordinal
from tests.sheets.games.boards import page, screens


def test_every_picture_is_as_wide_as_a_table_and_never_tall():
    assert all(picture.width == WIDTH and picture.height < 1.2 * WIDTH for _, picture in screens())


def test_a_long_name_stops_short_of_the_figures():
    short = page("slots", [999_999_999])
    long = replace(short, lines=(replace(short.lines[0], name="W" * 32),))
    _, _, right, _ = ImageChops.difference(draw_page(short), draw_page(long)).getbbox()
    assert right < 0.45 * WIDTH


def test_a_chart_ends_high_level_or_low_with_the_rating():
    def last_dot(ratings):
        picture = chart("", ratings, 800)
        return next(y for y in range(picture.height) if picture.getpixel((766, y))[:3] == GOLD)

    assert last_dot((1000, 1100)) < last_dot((1000, 1000)) < last_dot((1000, 900))


@pytest.mark.parametrize("written", ["1st", "2nd", "3rd", "4th", "11th", "13th", "21st", "112th", "1,002nd"])
def test_ranks_are_written_as_people_say_them(written):
    assert ordinal(int(written[:-2].replace(",", ""))) == written
