"""The words of Sevens dominoes and Fan Tan."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.games import GAMES
from bot.games.cards import Card
from bot.games.dominoes.tiles import Tile
from bot.games.scene import Sitter
from bot.games.shedding.moves import Draw, Pass, Play
from bot.text import dominoes, fantan
from bot.text.phone import rows_height, text_height
from bot.values.screen import Button
from tests.games.shedding.positions import position
from tests.sheets.shedding import scene_of, states

WORDS = {"dominoes": dominoes.DominoesWords(), "fantan": fantan.FanTanWords()}
TABLES = [
    *(("dominoes", {"players": n, "lead": lead}) for n in (2, 3, 4) for lead in ("double", "any")),
    *(("dominoes", {"players": n, "lead": "boneyard"}) for n in (2, 3)),
    *(("fantan", {"players": n, "opening": ("any-seven", "seven-of-diamonds")[n % 2]}) for n in range(3, 9)),
]


@pytest.fixture(params=TABLES, ids=str)
def table(request):
    key, options = request.param
    return GAMES[key], WORDS[key], states(GAMES[key], **options)


def named(game, state, seat, **changes):
    scene = scene_of(game, state, seat, **changes)
    return replace(scene, sitters=tuple(map(Sitter, ("Ada", "Bo", "Cy")[: len(scene.sitters)])))


def after(game, state, *moves):
    for move in moves:
        state = game.apply(state, state.turn, move, Random(0)).state
    return state


def cards(names):
    return [Card.of(name) for name in names.split()]


def test_no_text_names_a_hidden_piece_unless_its_place_is_open(table):
    game, words, played = table
    for state in played[::7]:
        for seat in (None, 0):
            scene = scene_of(game, state, seat)
            text = " ".join(
                [
                    *words.news(scene),
                    *words.standing(scene),
                    words.question(scene) or "",
                    words.alt_text(scene),
                ]
            )
            others = (piece for n, hand in enumerate(state.hands) if n != seat for piece in hand)
            for piece in {*others, *state.boneyard} - set(scene.view.open_places):
                assert words.written(piece) not in text
                assert words.spoken(piece) not in text


def test_every_turn_fits_a_phone_and_offers_just_the_legal_plays(table):
    game, words, played = table
    for state in played:
        scene = scene_of(game, state, state.turn or 0)
        scene = replace(scene, sitters=(Sitter("W" * 20),) * len(scene.sitters))
        legal, own = game.legal(scene.view), scene.view.hand
        rows = words.rows(scene, legal)
        assert all(0 < len(row) <= 5 for row in rows)
        assert sorted((c.move, c.emoji, c.label) for row in rows for c in row) == sorted(
            (str(move), words.written(move.piece), "") for move in legal if isinstance(move, Play)
        )
        buttons = [tuple(Button(c.label, c.move, emoji=c.emoji) for c in row) for row in rows]
        assert text_height(words.question(scene) or "") + rows_height(buttons) <= 164
        standing, alt_text = words.standing(scene), words.alt_text(scene)
        assert text_height("\n".join(standing)) <= 248
        assert len(alt_text) <= 1024
        assert all(words.written(piece) in standing[-1] and words.spoken(piece) in alt_text for piece in own)
        assert all(game.parse(scene.view, words.suggestion(scene.view, move)) == move for move in legal)
    assert max(map(text_height, words.rules(played[0].rules).splitlines())) <= 8 * 22


@pytest.mark.parametrize("primer", [dominoes.PRIMER, fantan.PRIMER], ids=WORDS)
def test_a_primer_fits_its_page(primer):
    assert text_height(str(primer)) <= 330


def test_a_draw_is_announced_to_all_and_its_tile_only_to_its_owner():
    game, words = GAMES["dominoes"], WORDS["dominoes"]
    before = position(game.rules(), [[Tile(0, 1)], [Tile(0, 2)]], [Tile(6, 6)], [Tile(1, 4)])
    assert words.question(named(game, before, 0)) == "**Nothing fits,** so you draw a tile."
    state = after(game, before, Draw())
    owner, other = (named(game, state, seat) for seat in (0, 1))
    assert words.news(owner)[-1].endswith("You had to draw [1-4]")
    assert words.news(other)[-1].endswith("Ada drew a tile")
    assert words.refresh_key(owner.view) != words.refresh_key(game.view(before, 0))


def test_news_reaches_back_to_ones_own_last_play_and_ends_with_who_went_out():
    game, words = GAMES["fantan"], WORDS["fantan"]
    seven, eight, nine, ten, jack = map(Play, cards("7H 8H 9H TH JH"))
    start = position(game.rules(players=3), [cards("7H AS"), cards("8H TH KS"), cards("9H JH")])
    assert words.news(named(game, after(game, start, seven), 0)) == ["You played 7♥️"]
    state = after(game, start, seven, eight, nine, Pass(), ten)
    assert words.news(named(game, state, 0)) == [
        "Bo played 8♥️ · Cy played 9♥️",
        "You had to pass · Bo played 10♥️",
    ]
    assert words.news(named(game, state, None)) == ["Cy played 9♥️", "Ada passed · Bo played 10♥️"]
    assert words.news(named(game, after(game, state, jack), 0))[-1] == "**Cy went out** with J♥️"


def test_a_light_hand_of_fan_tan_gives_each_row_and_its_open_places():
    game, words = GAMES["fantan"], WORDS["fantan"]
    placed = cards("7H 7D 8D 9D TD JD QD KD 6D")
    state = position(game.rules(players=3), [cards("8H 2D"), cards("AS"), cards("2S")], placed)
    assert words.standing(named(game, state, 0)) == [
        "Cards left: You **2** · Bo **1** · Cy **1**",
        "♠\ufe0e not begun · open: 7♠\ufe0e",
        "7♥️ · open: 6♥️ 8♥️",
        "♣\ufe0e not begun · open: 7♣\ufe0e",
        "6♦️ to K♦️ · open: 5♦️",
        "**Yours:** 8♥️ 2♦️",
    ]


def test_a_light_hand_of_dominoes_not_kept_current_is_neither_a_turn_nor_the_end():
    game, words = GAMES["dominoes"], WORDS["dominoes"]
    placed = [Tile(2, 2), Tile(2, 3), Tile(2, 4), Tile(3, 3)]
    state = position(game.rules(), [[Tile(2, 5), Tile(0, 1)], [Tile(0, 2)]], placed, [Tile(1, 4)])
    scene = named(game, state, 0, to_act=())
    assert words.standing(scene) == [
        "Tiles left: You **2** · Bo **1** · boneyard **1**",
        "Placed: [2-2] to [2-4], [3-3]",
        "Open: [1-1] [2-5] [3-4] [4-4]",
        "**Yours:** [0-1] [2-5]",
    ]
    assert words.question(scene) is None
    assert "these fit: 2-5." in words.alt_text(scene)
    assert "To play" not in words.alt_text(scene)
