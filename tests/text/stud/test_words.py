import re
from random import Random

import pytest

from bot.games.cards import pack
from bot.scene import Scene, Sitter
from bot.text.cards import card_text
from bot.text.stud import StudWords
from tests.games.stud.forms import reshuffle
from tests.games.stud.table import STUD, Table, eventful_game
from tests.games.stud.test_rules import MORE_SEVENS, NOTHING, PAIR, ROYAL, SEVENS

WORDS = StudWords()
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil")


def scene_of(state, seat=None, holding=False, names=NAMES):
    view = STUD.view(state, seat)
    sitters = tuple(map(Sitter, names[: len(view.table.seats)]))
    return Scene(view, sitters, () if holding else view.to_act, holding or view.over)


def all_said(scene):
    own = [] if scene.view.seat is None else [WORDS.hand(scene)]
    return [WORDS.table(scene), WORDS.alt_text(scene), *own]


def buttons(table):
    scene = scene_of(table.state, table.to_act[0])
    return [[(c.label, c.move) for c in row] for row in WORDS.rows(scene, STUD.legal(scene.view))]


def test_a_hand_says_what_it_makes_and_the_price():
    text = WORDS.hand(scene_of(Table(ROYAL, PAIR).to_round(2).play("bet").state, 1))
    for needed in ("Pot **20**", "Ada bet 10.", "**pair of eights**", "**10 to call.** You have 195."):
        assert needed in text


def test_a_showdown_says_who_won_which_pot_and_why():
    table = Table(SEVENS, ROYAL, PAIR, NOTHING, stacks=[20, 50, 100, 300], betting="no-limit")
    text = WORDS.table(scene_of(table.play("all, all, all, call").to_end().state, holding=True))
    assert text.splitlines()[1:6] == [
        "🎉 **SEVENS TAKE ALL!** 🎉",
        "**Ada won the main pot of 80**: pair of sevens.",
        "**Bo won side pot 1 of 90**: royal flush.",
        "**Cy won side pot 2 of 100**: pair of eights.",
        "-# Di: queen high",
    ]


@pytest.mark.parametrize(
    ("hands", "kickers", "said"),
    [
        ((SEVENS, MORE_SEVENS), False, "**You and Ada split the pot of 10**: pair of sevens."),
        ((SEVENS, MORE_SEVENS), True, "**You won the pot of 10**: pair of sevens, ace kicker."),
        ((PAIR, "8H 8S 2C 5C 9D QC KD"), False, "**You won the pot of 10**: pair of eights, queen kicker."),
    ],
)
def test_a_close_showdown_names_what_decided_it(hands, kickers, said):
    assert said in WORDS.hand(scene_of(Table(*hands, kickers=kickers).to_end().state, 1, holding=True))


def test_buttons_show_their_amounts():
    assert buttons(Table(ROYAL, PAIR)) == [[("Fold", "fold"), ("Check", "check"), ("Bet 10", "bet 10")]]
    assert buttons(Table(ROYAL, PAIR, NOTHING, betting="no-limit").play("bet 15")) == [
        [("Fold", "fold"), ("Call 15", "call"), ("Raise to 30", "raise 30")],
        [
            ("½ pot: to 37", "raise 37"),
            ("Pot: to 60", "raise 60"),
            ("All-in 195", "raise 195"),
            ("Other…", "raise"),
        ],
    ]


def test_a_seats_next_owner_is_not_said_to_have_played_its_hand():
    table = Table(ROYAL, PAIR, NOTHING).play("bet").leave(0).sit(0)
    text = WORDS.table(scene_of(table.state))
    assert re.findall("Ada.*", text) == ["Ada bought in for 200."]
    assert "Ada" not in WORDS.alt_text(scene_of(table.to_end().state, holding=True))


@pytest.mark.parametrize("betting", ["limit", "no-limit"])
def test_the_largest_rules_card_fits_a_message(betting):
    rules = STUD.rules(betting=betting, ante=100_000, buy_in=1_000_000, kickers=True, hands=100)
    assert len(WORDS.rules(rules)) <= 2000


def test_every_screen_fits_offers_just_the_legal_moves_and_keeps_secrets():
    rng, long_names = Random(0), ["W" * 20] * 7
    for game in range(12):
        largest = {"players": 7, "ante": 1000, "buy_in": 1_000_000} if game % 3 == 0 else {}
        for step, _ in eventful_game(game, **largest):
            state, holding = step.state, step.pauses > 0
            seat = rng.choice([None, *STUD.to_act(state), rng.randrange(len(state.hand.players))])
            scene = scene_of(state, seat, holding, long_names)
            table, alt, *own = said = all_said(scene)
            assert max(map(len, [table, *own])) <= 1500
            assert len(alt) <= 1024
            assert said == all_said(scene_of(reshuffle(state, seat, rng), seat, holding, long_names))
            if holding:
                shown = {card for each in scene.view.last_hand.seats for card in each.known}
                assert {c for c in pack() if c.name in alt or card_text(c) in "".join(said)} <= shown
            legal = STUD.legal(scene.view)
            choices = [choice for row in WORDS.rows(scene, legal) for choice in row]
            assert sorted(c.move for c in choices if c.move and not c.asks) == sorted(map(str, legal))
            assert all(len(choice.asks or "") <= 45 for choice in choices)
