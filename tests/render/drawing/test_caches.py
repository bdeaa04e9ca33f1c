import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing.caches import CACHES, LINES, ImageCache, keeping_nothing, serial
from bot.render.drawing.indexed import paletted
from bot.render.table.plates import Plate, draw_plate


def squares(cache):
    """A kept function whose images are 40 kB of noise at the usual size, and a list of what it drew."""
    drawn = []

    @cache.keep
    def square(name, side=100):
        drawn.append(name)
        return Image.frombytes("RGBA", (side, side), os.urandom(side * side * 4))

    return square, drawn


def test_a_full_cache_drops_what_was_used_longest_ago():
    square, drawn = squares(ImageCache(100_000))
    for name in "abacadab":
        square(name)
    assert drawn == list("abcdb")


@pytest.mark.parametrize("mode", ["L", "P", "RGB", "RGBA"])
def test_flat_images_are_packed_and_come_back_the_same(mode):
    cache = ImageCache(100_000)

    @cache.keep
    def flat(shade):
        image = Image.new("RGB", (150, 150), (shade, 0, 90))
        image.info["shade"] = shade
        return paletted(image) if mode == "P" else image.convert(mode)

    first, again = ([flat(shade) for shade in range(0, 250, 25)] for _ in range(2))
    assert first[0] is not again[0]
    assert first == again
    assert list(map(serial, first)) == list(map(serial, again))
    assert cache.currsize <= 100_000
    cache.resize(5_000)
    assert cache.currsize <= 5_000


def test_what_is_drawn_once_is_not_kept():
    square, _ = squares(cache := ImageCache(100_000))
    with keeping_nothing():
        square("a")
    assert not cache.currsize


def test_an_image_too_large_for_a_cache_does_not_empty_it():
    square, drawn = squares(ImageCache(100_000))
    square("a")
    assert square("b", side=200).width == 200
    square("a")
    assert drawn == list("ab")


def test_threads_keep_the_count_of_bytes_true():
    shared = ImageCache(100_000)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(squares(shared)[0], [n // 3 % 7 for n in range(600)]))
    assert 80_000 < shared.currsize <= 100_000
    shared.clear()
    assert shared.currsize == len(shared) == 0


def test_a_name_takes_so_little_room_that_those_of_200_tables_fit():
    def draw(name):
        for to_act in (False, True):
            draw_plate(
                Image.new("RGB", (300, 150)), Plate(Sitter(name, username="anna"), to_act=to_act), 150, 75
            )
        return [cache.currsize for cache in CACHES]

    for cache in CACHES:
        cache.clear()
    before, after = draw("Anna Maria"), draw("Anna Maira")
    assert [cache for cache, a, b in zip(CACHES, before, after, strict=True) if b != a] == [LINES]
    for number in range(4 * 200):
        draw(f"Anna M{number:04}")
    # Each name is kept in two ways.
    assert len(LINES) > 2 * 4 * 200


def test_functions_that_share_a_cache_do_not_share_images():
    cache = ImageCache(100_000)
    assert squares(cache)[0]("a") is not squares(cache)[0]("a")
