from random import Random

import pytest
from msgspec.structs import replace

from bot.games.scene import Scene, Sitter
from bot.render.holdem import draw_hand, draw_table
from bot.text.holdem import HoldemWords
from bot.text.phone import text_height
from bot.text.signs import card_text
from tests.games.holdem.forms import reshuffle
from tests.games.holdem.table import HOLDEM, Table, eventful_game
from tests.games.poker.table import cards
from tests.sheets.games.holdem import BOARD, HANDS

WORDS = HoldemWords()
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ida")
LONG_NAMES = tuple(name.ljust(20, "w") for name in NAMES)


def scene_of(state, seat=None, holding=False, names=NAMES):
    view = HOLDEM.view(state, seat)
    return Scene(view, tuple(map(Sitter, names)), () if holding else view.to_act, holding or view.over)


def signs(codes):
    return " ".join(map(card_text, cards(codes)))


def test_a_light_hand_tells_the_flop_the_board_and_what_ones_cards_make():
    table = Table(*HANDS[:2], board=BOARD)
    assert WORDS.news(scene_of(table.state, 0)) == ["New hand, blinds 1/2."]
    assert (
        WORDS.question(scene_of(table.play("call").state, 1))
        == "**Check** to stay in for nothing, or **raise**."
    )
    scene = scene_of(table.play("check, bet 6").state, 0)
    assert " ".join(WORDS.news(scene)) == f"Bo checked. Flop: {signs('KH TS 4S')}. Bo bet 6."
    assert WORDS.standing(scene)[2] == f"Board {signs('KH TS 4S')}"
    assert WORDS.standing(scene)[-1] == f"**You** 198 · {signs('AS KS')} · **pair of kings**"
    assert "Board: king of hearts, ten of spades, four of spades." in WORDS.alt_text(scene)


def test_a_tournament_tells_its_level_its_next_rise_and_who_went_out():
    table = Table(*HANDS[:3], board=BOARD, format="tournament")
    assert WORDS.standing(scene_of(table.state, 0))[0] == "-# Level 1 · Up in 4 hands"
    table.play("all, call, fold").to_end()
    assert WORDS.news(scene_of(table.state, holding=True))[-1] == "Bo went out."
    assert [WORDS.score(table.view(), seat) for seat in range(3)] == [
        "3,050 chips",
        "Out in hand 1",
        "1,450 chips",
    ]


def test_eight_pots_are_all_told_on_one_screen():
    table = Table(*HANDS, board=BOARD, stacks=[100 * n for n in range(1, 10)], format="tournament")
    table.play(", ".join(["all"] * 9)).to_end()
    for seat in (None, 0, 8):
        scene = scene_of(table.state, seat, holding=True, names=LONG_NAMES)
        assert text_height("\n".join(WORDS.news(scene))) <= 220
        assert "Hal" in WORDS.alt_text(scene)


@pytest.mark.parametrize("players", [2, 5, 9])
def test_every_screen_fits_and_is_the_same_whatever_is_hidden(players):
    rng = Random(0)
    for step, _ in eventful_game(players, players=players, big_blind=20_000, buy_in=1_000_000, hands=3):
        seat = rng.choice([None, rng.randrange(len(step.state.hand.players))])
        scene = scene_of(step.state, seat, step.pauses > 0, LONG_NAMES)
        twin = replace(scene, view=HOLDEM.view(reshuffle(step.state, seat, rng), seat))
        assert text_height("\n".join(WORDS.standing(scene))) <= 270
        for say in (WORDS.news, WORDS.standing, WORDS.question, WORDS.alt_text):
            assert say(scene) == say(twin)
        if step.pauses or step.payments:
            draw = draw_table if seat is None else draw_hand
            assert draw(scene) == draw(twin)


@pytest.mark.parametrize("options", [{}, {"betting": "limit"}, {"format": "tournament"}])
def test_the_rules_come_in_short_paragraphs(options):
    assert max(map(text_height, WORDS.rules(HOLDEM.rules(**options)).splitlines())) <= 8 * 22


def test_a_hand_that_is_deciding_is_refreshed_when_someone_else_tops_up_sits_out_or_comes_back():
    table = Table(stacks=[200, 100, 200, 200])
    keys = {WORDS.refresh_key(table.view(0))}
    for change in (lambda: table.top_up(1, 50), lambda: table.sit_out(1), lambda: table.come_back(1)):
        keys.add(WORDS.refresh_key(change().view(0)))
    assert len(keys) == 4
