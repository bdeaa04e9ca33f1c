import re
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.cards import pack
from bot.games.scene import EarlierSitter, Scene, Sitter
from bot.text.phone import rows_height, text_height
from bot.text.signs import card_text
from bot.text.stud import PRIMER, StudWords
from bot.text.words import Menu
from bot.values.screen import Button, Select
from tests.games.poker.table import cards
from tests.games.stud.forms import reshuffle
from tests.games.stud.table import STUD, Table, eventful_game
from tests.games.stud.test_rules import MORE_SEVENS, NOTHING, PAIR, ROYAL, SEVENS

WORDS = StudWords()
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil")
LONG_NAMES = tuple(name.ljust(20, "w") for name in NAMES)
# The best first.
LADDER = (
    "7H 7C KD 9S TD 2H 3C",
    "JH JD JS 3D 3H AC 5S",
    "AS TS QS 4S 2S 8D 8C",
    "5D 6D JC TC 8H 9D QC",
    "QH QD 6H 6C 4D 5C 2D",
    "AH AD 4C 6S TH 2C KS",
    "KC 9H 8S 5H 4H 3S 7D",
)


def scene_of(state, seat=None, holding=False, names=NAMES, **more):
    view = STUD.view(state, seat)
    sitters = tuple(map(Sitter, names[: len(view.table.seats)]))
    return Scene(view, sitters, () if holding else view.to_act, holding or view.over, **more)


def all_in(*hands, stacks, **options):
    table = Table(*hands, stacks=stacks, betting="no-limit", **options)
    while table.state.hand.phase == "betting":
        table.play("all")
    return table.to_end()


def news(table, seat=None, holding=False, **more):
    return WORDS.news(scene_of(table.state, seat, holding, **more))


def signs(codes):
    return " ".join(map(card_text, cards(codes)))


def buttons(table):
    scene = scene_of(table.state, table.to_act[0])
    return [[(c.label, c.move) for c in row] for row in WORDS.rows(scene, STUD.legal(scene.view))]


def test_a_light_hand_has_the_pot_each_live_seat_and_last_ones_own_cards():
    scene = scene_of(Table(ROYAL, NOTHING, PAIR).to_round(2).play("bet, fold").state, 2)
    assert WORDS.standing(scene)[1:] == [
        "Pot **25**",
        f"**Ada** 185, bet 10 · {signs('QS')}",
        f"-# Folded: {signs('8H')}",
        "**You** 195 · **pair of eights**",
        f"Down {signs('8C 8D')} · Up {signs('2S')}",
    ]
    assert WORDS.question(scene) == "**10 to call.** Call to stay in, raise, or fold."


def test_news_is_what_happened_since_ones_own_move_and_for_the_channel_the_last_three_things():
    table = Table(ROYAL, PAIR, NOTHING).play("check, bet, call, call, check, bet")
    assert (
        " ".join(news(table, 2))
        == f"Ada called 10. Third card: you got {signs('8H')}. Ada checked. Bo bet 10."
    )
    assert " ".join(news(table)) == "Third cards dealt. Ada checked. Bo bet 10."


def test_a_hand_that_is_not_kept_current_asks_nothing():
    scene = replace(scene_of(Table(ROYAL, PAIR).play("bet").state, 1), to_act=())
    assert WORDS.question(scene) is None
    assert "to call" not in WORDS.alt_text(scene)


def test_short_sevens_do_not_take_all_and_the_whole_result_is_told_and_retold():
    table = all_in(PAIR, ROYAL, SEVENS, stacks=[390, 195, 15])
    assert news(table, 0, holding=True) == [
        "-# You took back 195 that nobody called.",
        "-# Main pot 45 (for all 3): Cy, pair of sevens",
        "-# Side pot 360 (for you or Bo): Bo, royal flush",
        "Cy had sevens, but was all in for less.",
        "**Bo won 360 and Cy won 45.**",
    ]
    assert news(table, 0)[:2] == [
        "-# Last hand: Bo won 360 (royal flush) and Cy won 45 (pair of sevens).",
        "-# You took back 195 that nobody called.",
    ]
    assert "Last hand" not in "".join(news(table.to_round(2), 0))


def test_all_in_marks_outlast_the_showdown():
    table = all_in(PAIR, ROYAL, SEVENS, stacks=[390, 195, 15])
    assert [table.view().last_hand.is_all_in(seat) for seat in range(3)] == [False, True, True]
    called_and_left = Table(PAIR, ROYAL, stacks=[50, 200], betting="no-limit").play("all, call").leave(1)
    assert not called_and_left.to_end().view().last_hand.is_all_in(1)


@pytest.mark.parametrize(
    ("hands", "take_all", "last"),
    [
        ((SEVENS, ROYAL, PAIR), True, "**Ada won 405.**"),
        # A second pair takes what the first could not.
        ((PAIR, MORE_SEVENS, SEVENS), True, "**Bo won 383 and Cy won 22.**"),
        ((NOTHING, PAIR, ROYAL), False, "**Bo won 360 and Cy won 45.**"),
    ],
)
def test_sevens_take_all_only_when_they_win_every_chip(hands, take_all, last):
    lines = news(all_in(*hands, stacks=[390, 195, 15]), holding=True)
    assert ("SEVENS TAKE ALL" in lines[-2], "all in for less" in lines[-2]) == (take_all, not take_all)
    assert lines[-1] == last


def test_a_side_pot_that_the_others_folded_is_not_said_to_be_won_by_a_hand():
    table = Table(SEVENS, NOTHING, PAIR, stacks=[15, 200, 200], betting="no-limit")
    table.play("all, raise 30, call, bet 10, fold").to_end()
    assert "-# Side pot 40: to Bo, as nobody else was in it" in news(table, holding=True)


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES])
@pytest.mark.parametrize("unit", [10, 140_000])
def test_six_pots_with_six_winners_are_all_told_on_one_screen(names, unit):
    table = all_in(*LADDER, stacks=[unit * n for n in range(1, 8)])
    for seat in (None, 0, 6):
        lines = news(table, seat, holding=True, names=names)
        assert text_height("\n".join(lines)) <= 200
        pots = [line for line in lines if re.match(r"-# (Main|\d\w\w side)", line)]
        for n, (line, payers) in enumerate(zip(pots, range(7, 1, -1), strict=True)):
            assert f"{unit * payers:,} to {'you' if n == seat else NAMES[n]}" in line
        assert "(nor Bo" in pots[2]


@pytest.mark.parametrize(
    ("hands", "kickers", "why", "who"),
    [
        ((SEVENS, MORE_SEVENS), False, "pair of sevens", "**Ada won 5 and you won 5.**"),
        ((SEVENS, MORE_SEVENS), True, "pair of sevens, ace kicker", "**You won 10.**"),
        ((PAIR, "8H 8S 2C 5C 9D QC KD"), False, "pair of eights, queen kicker", "**You won 10.**"),
    ],
)
def test_a_close_showdown_names_what_decided_it(hands, kickers, why, who):
    lines = news(Table(*hands, kickers=kickers).to_end(), 1, holding=True)
    assert (lines[0], lines[-1]) == (f"Best hand: {why}.", who)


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


def handed_over(table, seat, name):
    """The seat's owner leaves, and someone else buys it."""
    until = STUD.moment(table.leave(seat).view())
    table.sit(seat)
    return EarlierSitter(seat, until, Sitter(name))


def test_a_seats_next_owner_is_not_said_to_have_played_its_hand():
    table = Table(ROYAL, PAIR, NOTHING).play("bet")
    earlier = (handed_over(table, 0, "Ann"),)
    assert " ".join(news(table, 0, earlier=earlier)) == (
        "New hand, ante 5. Ann bet 10. Ann took back 10 uncalled. Ann folded. Ann left with 195. "
        "You bought in for 200."
    )
    assert "Ada" not in WORDS.alt_text(scene_of(table.to_end().state, holding=True, earlier=earlier))


def test_a_leavers_pot_is_told_in_their_name_however_often_the_seat_changes_hands():
    table = Table(ROYAL, PAIR, NOTHING).to_end()
    earlier = ()
    for name in ("Ann", "Bea", "Cat"):
        earlier += (handed_over(table, 0, name),)
        assert news(table, 0, holding=True, earlier=earlier)[-1] == "**Ann won 15.**"
        assert news(table, 0, earlier=earlier)[0] == "-# Last hand: Ann won 15 (royal flush)."


def test_a_deal_that_was_void_is_not_confused_with_the_next_of_its_number():
    """Ann withdraws and Ada buys her seat. Cy withdraws too, so hand 2 is dealt again, to Ada and Bo."""
    table = Table(ROYAL, PAIR, NOTHING).to_end()
    earlier = (handed_over(table, 0, "Ann"),)
    table.leave(2).play("check")
    assert table.state.hand.number == 2
    assert "Ada checked." in " ".join(news(table, earlier=earlier))


def test_side_pots_are_not_numbered_next_to_their_chips():
    table = Table(*LADDER[:4], stacks=[50, 110, 200, 300], betting="no-limit").play("all, all, all")
    assert "Pot **365** (main pot 155, 1st side pot 120, 2nd side pot 90)" in WORDS.standing(
        scene_of(table.state)
    )


def test_a_short_stack_is_told_how_much_of_the_pot_it_can_win():
    """Bo can put in 100, so he can win that much of Ada's 300, and the two antes."""
    table = Table(*LADDER[:3], stacks=[300, 100, 400], betting="no-limit").play("all")
    assert "You can win **110** of 310" in WORDS.standing(scene_of(table.state, 1))
    assert "You can win 110 of it." in WORDS.alt_text(scene_of(table.state, 1))
    table.play("all")
    assert "You can win **205** of 405" in WORDS.standing(scene_of(table.state, 1))
    for seat in (None, 0, 2):
        assert "can win" not in "".join(all_said(scene_of(table.state, seat)))


@pytest.mark.parametrize("betting", ["limit", "no-limit"])
def test_the_rules_come_in_short_paragraphs(betting):
    rules = STUD.rules(betting=betting, ante=100_000, buy_in=1_000_000, kickers=True, hands=100)
    assert max(map(text_height, WORDS.rules(rules).splitlines())) <= 8 * 22
    assert text_height(str(PRIMER)) <= 330


def all_said(scene):
    parts = WORDS.news(scene), WORDS.standing(scene), [WORDS.question(scene) or ""], [WORDS.alt_text(scene)]
    return ["\n".join(lines) for lines in parts]


def check_screen(state, seat, holding, rng):
    scene = scene_of(state, seat, holding, LONG_NAMES)
    last = scene.view.table.moment_of_event(-1)
    earlier = (EarlierSitter(n, last, Sitter(name)) for n, name in enumerate(LONG_NAMES[::-1]))
    scene = replace(scene, earlier=tuple(earlier))
    told, standing, question, alt = said = all_said(scene)
    assert text_height(standing) <= 248
    assert len(alt) <= 1024
    assert said == all_said(replace(scene, view=STUD.view(reshuffle(state, seat, rng), seat)))
    if holding:
        assert text_height(told) <= 200
        shown = {card for each in scene.view.last_hand.seats for card in each.known}
        assert {c for c in pack() if c.name in alt or card_text(c) in "".join(said)} <= shown
    legal = () if holding else STUD.legal(scene.view)
    rows = WORDS.rows(scene, legal)
    choices = [choice for row in rows for choice in (row.choices if isinstance(row, Menu) else row)]
    assert sorted(c.move for c in choices if not c.asks) == sorted(map(str, legal))
    assert all(len(choice.asks or "") <= 45 for choice in choices)
    drawn = [Select("", "", ()) if isinstance(r, Menu) else [Button(c.label, "") for c in r] for r in rows]
    assert text_height(question) + rows_height(drawn) <= 164


@pytest.mark.parametrize("betting", ["limit", "no-limit"])
@pytest.mark.parametrize("players", range(2, 8))
def test_every_screen_fits_offers_just_the_legal_moves_and_keeps_secrets(players, betting):
    rng = Random(0)
    stakes = {"ante": 20_000, "buy_in": 1_000_000, "hands": 2}
    for step, _ in eventful_game(players, players=players, betting=betting, **stakes):
        state = step.state
        seat = rng.choice([None, *STUD.to_act(state), rng.randrange(len(state.hand.players))])
        check_screen(state, seat, step.pauses > 0, rng)
