import pytest
from PIL import Image

from bot.games.cards import Rank, pack
from bot.render.drawing.indexed import paletted
from bot.render.drawing.palette import FELT, FELT_EDGE, GOLD, NIGHT, PAPER, RED, SLATE, WOOD
from bot.render.drawing.sprites import blank, panel, put
from bot.render.pieces.cards import face
from bot.render.table.felt import felt

GROUNDS = FELT, FELT_EDGE, NIGHT, SLATE, GOLD, WOOD


def on(ground, sprite):
    picture = paletted(Image.new("RGB", (60, 60), ground))
    put(picture, sprite, 30, 30)
    return picture.convert("RGB")


def test_a_kept_sprite_shows_each_ground_at_its_corners():
    for ground in GROUNDS * 2:
        picture = on(ground, panel(40, 40, 16, PAPER))
        assert (picture.getpixel((10, 10)), picture.getpixel((30, 30))) == (ground, PAPER)


def test_a_copy_that_is_drawn_on_is_not_taken_for_the_kept_sprite():
    on(FELT, kept := panel(40, 40, 16, PAPER))
    put(copy := kept.copy(), panel(10, 10, 2, RED), 20, 20)
    assert (on(FELT, copy).getpixel((30, 30)), on(FELT, kept).getpixel((30, 30))) == (RED, PAPER)


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_clear_sprite_leaves_no_mark(ground):
    assert on(ground, blank(40, 40)).getcolors() == [(3600, ground)]


def test_a_sprite_may_hang_over_the_edge():
    picture = paletted(Image.new("RGB", (60, 60), FELT))
    put(picture, panel(40, 40, 4, PAPER), 0, 0)
    assert [picture.convert("RGB").getpixel(at) for at in ((0, 0), (30, 30))] == [PAPER, FELT]


def test_cards_that_share_a_rim_each_look_as_they_would_alone():
    """A copy is not kept, and so is blended whole."""
    backdrop = felt().crop((0, 0, 200, 260))
    for card in pack(Rank.NINE):
        for look in ({}, {"trump": card.suit}, {"dimmed": True}, {"winning": True}):
            put(quick := backdrop.copy(), sprite := face(card, 156, **look), 100, 130)
            put(plain := backdrop.copy(), sprite.copy(), 100, 130)
            assert quick.tobytes() == plain.tobytes(), (card, look)
