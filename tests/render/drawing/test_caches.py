from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.render.drawing.caches import LINES, SHELVES, Shelf
from bot.render.table.plates import Plate, draw_plate
from bot.scene import Sitter


def squares(shelf):
    """A kept function whose images are 40 kB at the usual size, and the list of what it had to draw."""
    drawn = []

    @shelf.keep
    def square(name, side=100):
        drawn.append(name)
        return Image.new("RGBA", (side, side))

    return square, drawn


def test_a_full_shelf_drops_what_was_used_longest_ago():
    square, drawn = squares(Shelf(100_000))
    for name in "abacab":
        square(name)
    assert drawn == list("abcb")


def test_an_image_too_large_for_a_shelf_does_not_empty_it():
    square, drawn = squares(Shelf(100_000))
    square("a")
    assert square("b", side=200).width == 200
    square("a")
    assert drawn == list("ab")


def test_threads_keep_the_count_of_bytes_true():
    shared, alone = Shelf(100_000), Shelf(100_000)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(squares(shared)[0], [n // 3 % 7 for n in range(600)]))
    list(map(squares(alone)[0], "ab"))
    assert shared.used == alone.used <= 100_000


def test_a_name_takes_so_little_room_that_those_of_200_tables_fit():
    def draw(name):
        for to_act in (False, True):
            draw_plate(Image.new("RGB", (300, 150)), Plate(Sitter(name), to_act=to_act), 150, 75)
        return [shelf.used for shelf in SHELVES]

    for shelf in SHELVES:
        shelf.clear()
    before, after = draw("Anna Maria"), draw("Maria Anna")
    grown = {shelf: b - a for shelf, a, b in zip(SHELVES, before, after, strict=True) if b != a}
    assert list(grown) == [LINES]
    assert grown[LINES] * 4 * 200 < LINES.room
