from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from bot.games.slots.machines import MACHINES, TRIPLE_RED_7S
from bot.games.slots.symbols import Symbol
from bot.games.slots.view import Turning
from bot.render.drawing.palette import PAPER
from bot.render.drawing.sprites import put
from bot.render.encoding import encode
from bot.render.slots.animation import SCALE, Animation, draw_animation
from bot.render.slots.reels import LINE_COLOURS, draw_reels, layout
from bot.render.slots.stills import Still, draw_still
from bot.render.slots.symbols import symbol
from tests.games.slots import grids
from tests.games.slots.grids import Session
from tests.sheets.games.slots import screens


def gif(landing, seconds=2.2):
    view = Session(landing).view
    return draw_animation(Animation(Turning.towards(view, 991 + view.won), landing, seconds))


def frames(landing):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif(landing))))]


def test_every_screen_is_drawn_small_enough_and_unlike_the_others():
    files = [encode(picture) for _, picture in screens()]
    assert len(set(files)) == len(files)
    assert max(map(len, files)) < 150_000


def test_no_two_symbols_are_alike_at_phone_size_without_colour():
    def grey(kind):
        cell = Image.new("RGB", (134, 134), PAPER)
        put(cell, symbol(kind, 134), 67, 67)
        return cell.resize((47, 47), Image.Resampling.LANCZOS).convert("L")

    for (a, one), (b, other) in combinations([(kind, grey(kind)) for kind in Symbol], 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 20, (a, b)


def test_the_reels_are_drawn_in_the_palette_since_blending_in_full_colour_is_slow():
    assert draw_still(Still(Session(grids.BELLS).view, 1000)).mode == "P"


def test_only_the_winning_lines_are_drawn():
    at, picture = layout(TRIPLE_RED_7S), draw_still(Still(Session(grids.BELLS).view, 1000))
    gap = picture.crop((at.left(4) - 4, at.top, at.left(4) - 2, at.top + 3 * at.down))
    colours = {colour for _, colour in gap.convert("RGB").getcolors(1000)}
    assert [line for line, colour in enumerate(LINE_COLOURS, 1) if colour in colours] == [2, 6]


@pytest.mark.parametrize("landing", [grids.HATS, grids.TILES])
def test_a_bonus_picture_does_not_show_what_is_hidden(landing):
    sessions = Session(landing).go_on(), Session(landing).go_on().shuffled()
    assert sessions[0].state != sessions[1].state
    assert len({draw_still(Still(session.view, 1000)).tobytes() for session in sessions}) == 1


@pytest.mark.parametrize("machine", MACHINES.values(), ids=MACHINES)
def test_an_animation_is_under_300_kb_even_with_the_busiest_symbols(machine):
    busiest = sorted(set(machine.strips[0]), key=lambda kind: len(encode(symbol(kind, 74).convert("RGB"))))[
        -2:
    ]
    for kind in busiest:
        assert len(gif(((kind,) * machine.rows,) * len(machine.strips))) <= 300_000


@pytest.mark.parametrize("landing", [grids.BELLS, grids.HOT_TOP])
def test_the_reels_all_turn_and_stop_from_the_left_on_the_result(landing):
    view = Session(landing).view
    machine, pictures = view.rules.machine, frames(landing)
    at, stops = layout(machine), []

    def cell(picture, reel, scale=SCALE):
        box = at.left(reel) + 8, at.top, at.left(reel) + at.across - 8, at.top + at.down * machine.rows
        return picture.crop([round(edge * scale) for edge in box])

    for reel in range(len(landing)):
        looks = [cell(picture, reel).tobytes() for picture in pictures]
        stops.append(max(n for n in range(1, len(looks)) if looks[n] != looks[n - 1]))
        expected = draw_reels(machine, 9, landing, {}, scatter=False).convert("RGB")
        small = [
            each.resize((16, 16), Image.Resampling.BOX)
            for each in (cell(pictures[-1], reel), cell(expected, reel, 1))
        ]
        assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 12
    assert stops == sorted(set(stops))
    assert stops[0] > 4


def test_an_animation_begins_the_same_whatever_the_result():
    for loss, win in zip(frames(grids.LOSS)[:4], frames(grids.EVERYTHING), strict=False):
        assert loss.tobytes() == win.tobytes()


@pytest.mark.parametrize("seconds", [0.001, 2.2, 100_000])
def test_an_animation_plays_once_at_any_pace(seconds):
    assert "loop" not in Image.open(BytesIO(gif(grids.HOT_TOP, seconds))).info
