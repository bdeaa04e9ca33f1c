from itertools import groupby

import pytest
from PIL import Image

from bot.render.table.bar import BAR_HEIGHT, draw_bar
from bot.render.table.felt import WIDTH


@pytest.mark.parametrize("widths", [(150, 250), (560, 150, 240), (560, 260, 300)])
def test_cells_never_touch_each_other_or_the_edge(widths):
    picture = Image.new("RGB", (WIDTH, BAR_HEIGHT))
    draw_bar(picture, [Image.new("RGBA", (width, 80), "white") for width in widths])
    runs = [lit for lit, _ in groupby(any(picture.getpixel((x, 48))) for x in range(WIDTH))]
    assert runs == [False, True] * len(widths) + [False]
