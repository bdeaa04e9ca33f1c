from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing.caches import CACHES, LINES, ImageCache
from bot.render.table.plates import Plate, draw_plate


def squares(cache):
    """A kept function whose images are 40 kB at the usual size, and the list of what it had to draw."""
    drawn = []

    @cache.keep
    def square(name, side=100):
        drawn.append(name)
        return Image.new("RGBA", (side, side))

    return square, drawn


def test_a_full_cache_drops_what_was_used_longest_ago():
    square, drawn = squares(ImageCache(100_000))
    for name in "abacab":
        square(name)
    assert drawn == list("abcb")


def test_an_image_too_large_for_a_cache_does_not_empty_it():
    square, drawn = squares(ImageCache(100_000))
    square("a")
    assert square("b", side=200).width == 200
    square("a")
    assert drawn == list("ab")


def test_threads_keep_the_count_of_bytes_true():
    shared, alone = ImageCache(100_000), ImageCache(100_000)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(squares(shared)[0], [n // 3 % 7 for n in range(600)]))
    list(map(squares(alone)[0], "ab"))
    assert shared.currsize == alone.currsize <= 100_000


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
    grown = [(cache, b - a) for cache, a, b in zip(CACHES, before, after, strict=True) if b != a]
    [(cache, growth)] = grown
    assert cache is LINES
    assert growth * 4 * 200 < LINES.maxsize


def test_functions_that_share_a_cache_do_not_share_images():
    cache = ImageCache(100_000)
    assert squares(cache)[0]("a") is not squares(cache)[0]("a")
