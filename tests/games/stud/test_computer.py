from random import Random

from msgspec.structs import replace

from bot.games.stud.computer import winning_chance
from bot.games.stud.moves import CALL, FOLD, WAGERS
from tests.games.stud.table import STUD, Table


def choices(table):
    view = table.view(table.to_act[0])
    return [STUD.choose(view, Random(seed)) for seed in range(8)]


def test_it_raises_with_sevens_against_four_aces_showing():
    table = Table("2C 3D AS AH AD AC 9C", "7C 7D 2H 4S 9D JH KC").to_round(5).play("bet")
    assert all(move.action in WAGERS for move in choices(table))


def test_it_folds_four_aces_to_sevens_showing():
    table = Table("2C 3D 7C 7D 9S JS 4D", "AS AH AD AC 9D JH KC").to_round(5).play("bet")
    assert set(choices(table)) == {FOLD}


def test_it_knows_what_a_seven_is_worth_and_when_the_others_are_gone():
    def chance(own, *others):
        view = Table(own, *others).to_round(2).view(0)
        return winning_chance(view, view.table.seats[1:2], Random(0), 1200)

    others = ("2D 3D 9S", "4D 5D TS", "2S 3S JS")
    live_seven = chance("7C 2H QC", *others, "4S 5S KS")
    assert live_seven > chance("8C 2H QC", *others, "4S 5S KS") + 0.08
    assert live_seven > chance("7C 2H QC", "2D 3D 9S", "4D 5D 7S", "2S 3S 7D", "4S 5S 7H") + 0.08


def test_it_calls_down_a_player_who_always_bets_but_believes_one_who_never_has():
    def facing_a_bet(wagers):
        table = Table("2C 3D 9S JS 4D KH 5C", "TC TD 2H 4S 8D QH 6C", betting="no-limit")
        table.to_round(6).play("bet 15")
        hand = table.state.hand
        bettor = hand.players[0].but(turns=40, wagers=wagers)
        table.state = replace(table.state, hand=hand.with_player(0, bettor))
        return set(choices(table))

    assert facing_a_bet(wagers=40) == {CALL}
    assert facing_a_bet(wagers=1) == {FOLD}


def test_it_never_folds_when_it_could_check():
    table = Table("2C 3D 9S JS 4D KH 5C", "TC TD 7H 7S 8D QH 6C").to_round(6)
    assert FOLD not in choices(table)
