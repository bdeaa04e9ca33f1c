from random import Random
from statistics import mean

import pytest
from msgspec import json
from msgspec.structs import replace

from bot.games.poker.computer.reading import read
from bot.games.poker.hand import Habits, Player
from bot.games.poker.moves import CALL, CHECK, FOLD, WAGERS, Action, Move
from bot.games.stud.odds import imagine
from tests.games.stud.table import STUD, Table, eventful_game

WILD = Habits(chances=6, wagers=6, faced=3)
CALLER = Habits(chances=20, faced=12)
TIGHT = Habits(chances=40, wagers=3, faced=20, folds=12)


def choices(table):
    view = table.view(table.to_act[0])
    return {STUD.choose(view, Random(seed)) for seed in range(8)}


def against(habits, table):
    """Gives these habits to everyone but the seat whose turn it is."""
    hand = table.state.hand
    players = tuple(p if n in table.to_act else p.but(habits=habits) for n, p in enumerate(hand.players))
    table.state = replace(table.state, hand=hand.but(players=players))
    return choices(table)


def test_it_raises_with_sevens_against_four_aces_showing():
    table = Table("2C 3D AS AH AD AC 9C", "7C 7D 2H 4S 9D JH KC").to_round(5).play("bet")
    assert all(move.action in WAGERS for move in choices(table))


@pytest.mark.parametrize("habits", [Habits(), WILD])
def test_it_folds_four_aces_to_sevens_showing(habits):
    table = Table("2C 3D 7C 7D 9S JS 4D", "AS AH AD AC 9D JH KC").to_round(5).play("bet")
    assert against(habits, table) == {FOLD}


def test_it_knows_what_a_seven_is_worth_and_when_the_others_are_gone():
    def chance(own, *others):
        view = Table(own, *others).to_round(2).view(0)
        return mean(imagine(view, read(view, [1]), Random(0), 2400)[1].against()[1])

    others = ("2D 3D 9S", "4D 5D TS", "2S 3S JS")
    live_seven = chance("7C 2H QC", *others, "4S 5S KS")
    assert live_seven > chance("8C 2H QC", *others, "4S 5S KS") + 0.08
    assert live_seven > chance("7C 2H QC", "2D 3D 9S", "4D 5D 7S", "2S 3S 7D", "4S 5S 7H") + 0.08


def test_it_calls_down_a_player_who_always_bets_but_believes_one_who_never_has():
    table = Table("2C 3D 9S JS 4D KH 5C", "TC TD 2H 4S 8D QH 6C", betting="no-limit")
    table.to_round(6).play("bet 15")
    assert against(Habits(chances=40, wagers=40, faced=20, folds=10), table) == {CALL}
    assert against(Habits(chances=40, wagers=1), table) == {FOLD}


def test_it_never_folds_when_it_could_check():
    table = Table("2C 3D 9S JS 4D KH 5C", "TC TD 7H 7S 8D QH 6C").to_round(6)
    assert FOLD not in choices(table)


@pytest.mark.parametrize(
    ("own", "habits", "move"),
    [
        ("7C KD", WILD, CALL),
        ("9C 9D", WILD, CALL),
        ("2C 8D", WILD, FOLD),
        ("3C 3D", TIGHT, FOLD),
        ("7C 7D", TIGHT, CALL),
    ],
)
def test_whether_it_calls_an_all_in_depends_on_its_cards_and_on_who_made_it(own, habits, move):
    assert against(habits, Table("4H 5S", own, betting="no-limit").play("bet all")) == {move}


def test_it_does_not_bet_a_hand_that_it_would_fold_to_the_raise_that_is_coming():
    assert against(WILD, Table("2C 8D", "4H 5S", "JH 5D", "QH 3S")) == {CHECK}


def test_it_stays_out_of_a_raising_war_without_a_hand():
    def facing_a_bet(own):
        return against(WILD, Table("4H 5S", own, "JH 5D", "QH 3S").play("bet"))

    assert facing_a_bet("2C 9D") == {FOLD}
    assert FOLD not in facing_a_bet("7C AD")


def test_it_bets_everything_on_a_winner_and_nothing_on_a_bluff_against_someone_who_always_calls():
    def last_round(own):
        return against(CALLER, Table(own, "2C 3D 9S JS 4D KH 5C", betting="no-limit").to_round(6))

    assert last_round("AC AD AH 4S 8D QH 6C") == {Move(Action.BET, 195)}
    assert last_round("2H 3S TH 4S 8D QH 6C") == {CHECK}


def test_it_plays_for_the_side_pot_when_the_main_pot_is_lost():
    hands = ("2C 3D 7C 7D 9S JS 4D", "2H 3S 9H JD 4S KH 5C", "AS AH AD 8C 9D JH KC")
    table = Table(*hands, stacks=[5, 200, 200]).to_round(6).play("bet")
    assert FOLD not in against(WILD, table)


def test_habits_count_only_the_choices_that_a_seat_had():
    table = Table("2C", "3C", "4C", betting="no-limit").play("check, bet all, call, fold")
    assert [seat.habits for seat in table.view().table.seats] == [
        Habits(chances=1, faced=1, folds=1),
        Habits(chances=1, wagers=1),
        Habits(faced=1),
    ]


def test_a_player_stored_with_the_released_counts_opens_as_a_stranger():
    assert json.decode(b'{"stack": 9, "turns": 4, "wagers": 2}', type=Player) == Player(9)


def test_every_move_has_a_value_that_the_chips_allow_while_people_come_and_go():
    for seed in range(25):
        for step, _ in eventful_game(seed):
            for seat in STUD.to_act(step.state)[:1]:
                view = STUD.view(step.state, seat)
                chips = view.table.pot + sum(each.stack for each in view.table.seats)
                assert all(abs(each.value) <= 2 * chips for each in STUD.advise(view, Random(0), 6))
