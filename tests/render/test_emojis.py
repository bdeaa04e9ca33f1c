from io import BytesIO

import pytest
from PIL import Image

from bot.values.preferences import Deck
from tests.sheets.games.emojis import every_emoji


@pytest.mark.parametrize("deck", Deck)
def test_every_emoji_is_a_small_square_told_by_its_shapes_at_22_px(deck):
    shapes = set()
    for emoji in every_emoji(deck):
        assert (emoji.mode, emoji.size) == ("RGBA", (128, 128))
        emoji.save(file := BytesIO(), "png")
        assert file.tell() < 8_000
        small = emoji.resize((22, 22), Image.Resampling.BOX).convert("L")
        shapes.add(small.point(lambda level: 255 * (level > 190)).tobytes())
    # Six suits of cards, two jokers, seven suit signs, the back and the tiles.
    assert len(shapes) == 6 * 13 + 2 + 7 + 1 + 28
