"""The pictures of Sevens dominoes and Fan Tan."""

from random import Random

import pytest
from PIL import ImageDraw

from bot.games import GAMES
from bot.games.cards import Suit
from bot.games.dominoes.tiles import TILES
from bot.games.fantan.rules import CARDS
from bot.render import dominoes, fantan
from bot.render.dominoes.tiles import bare
from bot.render.drawing.palette import RED
from bot.values.preferences import Deck
from tests.games.shedding.positions import position, reshuffle
from tests.render.table.faces import whole_faces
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


def test_a_picture_keeps_its_size_through_a_game_and_a_hand_is_lower_than_the_table(table):
    game, pictures, played = table
    scenes = [
        scene_of(game, state, played[-1].hands.index(())) for state in (played[0], played[5], played[-1])
    ]
    [table_size] = {pictures.draw_table(scene).size for scene in scenes}
    [hand_size] = {pictures.draw_hand(scene).size for scene in scenes}
    assert table_size[0] == hand_size[0] == 1000
    assert hand_size[1] < table_size[1] <= 780
    assert pictures.draw_example(pictures.EXAMPLE).height <= 780


def test_nothing_covers_a_face(table):
    game, pictures, played = table
    for state in played[::6]:
        for draw, seat in ((pictures.draw_table, None), (pictures.draw_hand, 1)):
            assert whole_faces(draw, scene_of(game, state, seat)) == len(state.hands)


def test_a_hand_that_is_not_kept_current_still_shows_what_fits_but_no_turn(table):
    game, pictures, played = table
    state = next(state for state in played if game.view(state, 0).fitting and state.turn)
    live, left = (pictures.draw_hand(scene_of(game, state, 0, to_act=seats)) for seats in ((state.turn,), ()))
    own = 0, live.height - 160, *live.size
    assert live.crop(own).tobytes() == left.crop(own).tobytes()
    assert live.tobytes() != left.tobytes()


def test_no_diamond_is_red_in_the_four_colour_deck():
    game, diamonds = GAMES["fantan"], [card for card in CARDS if card.suit is Suit.DIAMONDS]
    state = position(game.rules(players=3), [diamonds[3:6], CARDS[:2], CARDS[2:4]], diamonds[6:8])
    for draw, seat in ((fantan.draw_hand, 0), (fantan.draw_table, None)):
        for deck, has_red in ((Deck.TWO_COLOUR, True), (Deck.FOUR_COLOUR, False)):
            colours = draw(scene_of(game, state, seat, deck=deck)).convert("RGB").getcolors(780_000)
            assert any(colour == RED for _, colour in colours) is has_red


def test_each_end_of_a_tile_has_its_number_of_pips():
    for tile in TILES:
        ink = bare(tile, 60).convert("RGB").getchannel("G").point(lambda green: 255 * (green < 60))
        for end, pips in (((6, 4, 54, 54), tile.low), ((66, 4, 114, 54), tile.high)):
            half, found = ink.crop(end), 0
            while (at := half.tobytes().find(255)) >= 0:
                ImageDraw.floodfill(half, (at % half.width, at // half.width), 0)
                found += 1
            assert found == pips
