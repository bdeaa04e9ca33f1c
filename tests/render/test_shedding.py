"""The pictures of Sevens dominoes and Fan Tan."""

from random import Random

import pytest
from PIL import ImageDraw

from bot.games import GAMES
from bot.games.dominoes.tiles import TILES
from bot.render import dominoes, fantan
from bot.render.dominoes.tiles import bare
from tests.games.shedding.positions import reshuffle
from tests.sheets.shedding import scene_of, states

TABLES = [
    ("dominoes", dominoes, {"players": 2}),
    ("dominoes", dominoes, {"players": 4, "lead": "any"}),
    ("fantan", fantan, {"players": 3}),
    ("fantan", fantan, {"players": 8}),
]


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[2]['players']}")
def table(request):
    key, pictures, options = request.param
    return GAMES[key], pictures, states(GAMES[key], **options)


def test_a_picture_shows_its_own_hand_and_no_other(table):
    game, pictures, played = table
    state = played[len(played) // 2]

    def drawn(draw, state, seat):
        return draw(scene_of(game, state, seat)).tobytes()

    all_changed, others_changed = (reshuffle(state, seat, Random(0)) for seat in (None, 0))
    assert others_changed.hands != state.hands
    assert drawn(pictures.draw_table, all_changed, None) == drawn(pictures.draw_table, state, None)
    assert drawn(pictures.draw_hand, others_changed, 0) == drawn(pictures.draw_hand, state, 0)
    assert drawn(pictures.draw_hand, all_changed, 0) != drawn(pictures.draw_hand, state, 0)


def test_a_hand_keeps_its_size_during_play_and_every_ending_is_drawn(table):
    game, pictures, played = table
    assert len({pictures.draw_hand(scene_of(game, state, 0)).size for state in played[:-1:9]}) == 1
    endings = [scene_of(game, played[5], 0, to_act=(), winners=winners) for winners in ((), (1,), (0, 1))]
    endings.append(scene_of(game, played[-1], played[-1].hands.index(())))
    assert len({pictures.draw_hand(scene).tobytes() for scene in endings}) == len(endings)


def test_each_end_of_a_tile_has_its_number_of_pips():
    for tile in TILES:
        ink = bare(tile, 60).convert("RGB").getchannel("G").point(lambda green: 255 * (green < 60))
        for end, pips in (((6, 4, 54, 54), tile.low), ((66, 4, 114, 54), tile.high)):
            half, found = ink.crop(end), 0
            while (at := half.tobytes().find(255)) >= 0:
                ImageDraw.floodfill(half, (at % half.width, at // half.width), 0)
                found += 1
            assert found == pips
