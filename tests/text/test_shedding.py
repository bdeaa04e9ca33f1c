"""The words of Sevens dominoes and Fan Tan."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.games import GAMES
from bot.games.dominoes.tiles import Tile
from bot.games.shedding.moves import Draw, Play
from bot.scene import Sitter
from bot.text.dominoes import DominoesWords
from bot.text.fantan import FanTanWords
from tests.games.shedding.positions import position
from tests.sheets.shedding import scene_of, states

WORDS = {"dominoes": DominoesWords(), "fantan": FanTanWords()}
TABLES = [
    ("dominoes", {"players": 2}),
    ("dominoes", {"players": 3, "lead": "boneyard"}),
    ("dominoes", {"players": 4, "lead": "any"}),
    ("fantan", {"players": 3}),
    ("fantan", {"players": 8, "opening": "seven-of-diamonds"}),
]


@pytest.fixture(params=TABLES, ids=str)
def table(request):
    key, options = request.param
    return GAMES[key], WORDS[key], states(GAMES[key], **options)


def test_no_text_names_a_hidden_piece_unless_its_place_is_open(table):
    game, words, played = table
    for state in played[::3]:
        for seat in (None, 0):
            scene = scene_of(game, state, seat)
            text = words.hand(scene) + words.alt_text(scene)
            others = (piece for n, hand in enumerate(state.hands) if n != seat for piece in hand)
            for piece in {*others, *state.boneyard} - set(scene.view.open_places):
                assert words.written(piece) not in text
                assert words.spoken(piece) not in text


def test_texts_keep_their_height_and_fit_with_the_longest_names(table):
    game, words, played = table
    for state in played:
        scene = scene_of(game, state, 0)
        scene = replace(scene, sitters=(Sitter("W" * 22),) * len(scene.sitters))
        assert len(words.hand(scene).split("\n")) == 6
        assert len(words.alt_text(scene)) <= 1024
        assert all(words.spoken(piece) in words.alt_text(scene) for piece in state.hands[0])
    assert len(words.rules(played[0].rules)) <= 2000


def test_buttons_keep_their_places_and_offer_just_the_legal_plays(table):
    game, words, played = table
    places = {}
    for state in played[:-1]:
        scene = scene_of(game, state, state.turn)
        legal = game.legal(scene.view)
        rows = words.rows(scene, legal)
        assert len(rows) <= 4
        assert all(len(row) <= 5 for row in rows)
        choices = [choice for row in rows for choice in row]
        assert {c.move for c in choices if c.move} == {str(move) for move in legal if isinstance(move, Play)}
        for n, choice in enumerate(choices):
            if choice.label != "·":
                assert places.setdefault((choice.label, choice.emoji), n) == n
        assert all(game.parse(scene.view, words.suggestion(scene.view, move)) == move for move in legal)


def test_a_draw_is_announced_to_all_and_its_tile_only_to_its_owner():
    game, words = GAMES["dominoes"], WORDS["dominoes"]
    before = position(game.rules(), [[Tile(0, 1)], [Tile(0, 2)]], [Tile(6, 6)], [Tile(1, 4)])
    state = game.apply(before, 0, Draw(), Random(0)).state
    owner, other = (replace(scene_of(game, state, n), sitters=(Sitter("Ada"), Sitter("Bo"))) for n in (0, 1))
    assert "You could not play, and drew [1-4]." in words.hand(owner)
    assert "Ada could not play, and drew a tile." in words.hand(other)
    assert "Tiles left: Ada **2** · You **1** · boneyard **0**" in words.hand(other)
    assert words.milestone(owner.view) != words.milestone(game.view(before, 0))
