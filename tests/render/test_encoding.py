from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.render.encoding import EXTENSION, encode
from bot.render.euchre import draw_hand
from tests.sheets.games.euchre import TABLES, scene_of, tour


@pytest.mark.parametrize("caption", ["last to play", "game over"])
def test_encoding_loses_nothing_that_shows(caption):
    state, how = tour(TABLES["six-suit"])[caption]
    picture = draw_hand(scene_of(state, 0, **how))
    decoded = Image.open(BytesIO(encode(picture)))
    assert decoded.format.lower() == EXTENSION
    error = ImageChops.difference(picture, decoded.convert("RGB"))
    # Four levels in 255 is a signal-to-noise ratio of 36 dB.
    assert max(ImageStat.Stat(error).rms) < 4
