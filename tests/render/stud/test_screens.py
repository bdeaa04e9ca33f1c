from random import Random

import pytest
from msgspec.structs import replace

from bot.render.pieces.chips import amount
from bot.render.stud import draw_hand, draw_table
from bot.render.stud.layout import rows_of
from tests.games.stud.forms import reshuffle
from tests.games.stud.table import Table, eventful_game
from tests.sheets.games.stud import HANDS, SEVENS, scene_of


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


def test_pictures_keep_their_size_through_a_hand():
    table = Table(*SEVENS)
    sizes = {(drawn(table.to_round(n)).size, drawn(table, 3).size) for n in (1, 4, 6)}
    assert len(sizes) == 1


@pytest.mark.parametrize("game", range(4))
def test_every_kind_of_moment_is_drawn_the_same_whatever_is_hidden(game):
    rng, table, other = Random(game), Table(*HANDS[:2]), Table(*HANDS[:2])
    for step, bought in eventful_game(game, hands=2):
        if step.pauses or step.payments or bought:
            seat = rng.choice([None, len(step.state.hand.players) - 1])
            table.take(step)
            other.take(replace(step, state=reshuffle(step.state, seat, rng)))
            holding = bool(step.pauses or step.outcome)
            assert drawn(table, seat, holding=holding) == drawn(other, seat, holding=holding)


def test_seats_go_clockwise():
    assert rows_of([1, 2, 3, 4, 5]) == [[3], [2, 4], [1, 5]]


def test_large_amounts_are_cut_short_and_never_rounded_up():
    assert list(map(amount, (99_999, 199_999, 1_000_000, 1_999_999))) == ["99,999", "199k", "1M", "1.99M"]
