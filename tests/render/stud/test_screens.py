from random import Random

import pytest
from msgspec.structs import replace

from bot.games.scene import EarlierSitter, Sitter
from bot.render.encoding import encode
from bot.render.pieces.chips import amount
from bot.render.poker import heading
from bot.render.poker.heading import headlines
from bot.render.stud import draw_hand, draw_table
from bot.values.preferences import Deck
from tests.games.stud.forms import reshuffle
from tests.games.stud.table import Table, eventful_game
from tests.sheets.games.stud import HANDS, SEVENS, scene_of
from tests.text.stud.test_words import all_in
from tests.text.stud.test_words import scene_of as named


def drawn(table, seat=None, **changes):
    return (draw_table if seat is None else draw_hand)(scene_of(table, seat, **changes))


def test_down_cards_show_only_to_their_owner_until_the_showdown():
    one, other = Table(*HANDS[:3]), Table("3S 2D 9S 9C TD 2H 4C", *HANDS[1:3])
    for table in (one, other):
        table.to_round(6)
    assert drawn(one) == drawn(other)
    assert drawn(one, 1) == drawn(other, 1)
    assert drawn(one, 0) != drawn(other, 0)
    assert drawn(one.to_end(), holding=True) != drawn(other.to_end(), holding=True)


def test_a_held_result_shows_nothing_of_the_next_deal():
    one, other = Table(*HANDS[:3]), Table(*HANDS[:3])
    other.rng = Random(2)
    assert one.to_end().view(0).hand != other.to_end().view(0).hand
    assert drawn(one, 0, holding=True) == drawn(other, 0, holding=True)


def test_the_fullest_showdown_is_the_usual_size_and_quick_to_send():
    table = all_in(*SEVENS, stacks=[40, 75, 130, 900, 800, 300, 55])
    for picture in (drawn(table, holding=True), drawn(table, 0, holding=True)):
        assert picture.size == (1000, 780)
        assert len(encode(picture)) < 100_000


def test_the_headline_tells_the_whole_result():
    def said(table):
        scene = named(table.state, holding=True)
        return headlines(scene, scene.view.last_hand)

    assert said(all_in(*SEVENS[:3], stacks=[15, 195, 390])) == (
        "Bo wins 360 · Ada wins 45",
        "The sevens were all in for less, and could not win every pot",
    )
    assert said(all_in(*SEVENS[:3], stacks=[390, 195, 15])) == ("SEVENS TAKE ALL!", "Ada wins 405")


def test_a_leavers_pot_is_drawn_in_their_name():
    scene = named(Table(*SEVENS[:3]).to_end().leave(0).sit(0).state, holding=True)
    assert (
        headlines(
            replace(scene, earlier=(EarlierSitter(0, (2, 0, 1), Sitter("Ann")),)), scene.view.last_hand
        )[1]
        == "Ann wins 15"
    )


def test_the_pot_that_is_drawn_is_what_its_reader_can_win(monkeypatch):
    table = Table(*HANDS[:3], stacks=[300, 100, 400], betting="no-limit").play("all")
    written, real = [], heading.fact
    monkeypatch.setattr(heading, "fact", lambda *words: written.append(words) or real(*words))
    for seat in (0, 1, 2):
        draw_hand(named(table.state, seat))
    assert [words for words in written if "win" in words[0]] == [("You can win", "110 of 310")]


def test_the_cards_follow_the_deck():
    for table in (Table(*HANDS[:2]).to_round(4), Table(*HANDS).to_round(4)):
        assert drawn(table) != drawn(table, deck=Deck.FOUR_COLOUR)


@pytest.mark.parametrize("game", range(4))
def test_every_kind_of_moment_is_drawn_the_same_whatever_is_hidden(game):
    rng, table, other = Random(game), Table(*HANDS[:2]), Table(*HANDS[:2])
    for step, bought in eventful_game(game, hands=2):
        if step.pauses or step.payments or bought:
            seat = rng.choice([None, len(step.state.hand.players) - 1])
            table.take(step)
            other.take(replace(step, state=reshuffle(step.state, seat, rng)))
            holding = bool(step.pauses or step.outcome)
            picture = drawn(table, seat, holding=holding)
            assert picture.size == (1000, 780)
            assert picture == drawn(other, seat, holding=holding)


def test_large_amounts_are_cut_short_and_never_rounded_up():
    assert list(map(amount, (99_999, 199_999, 1_000_000, 1_999_999))) == ["99,999", "199k", "1M", "1.99M"]
