"""What must hold at every point of a random game of every variant."""

from collections import Counter
from itertools import pairwise
from typing import get_args

import pytest

from bot.games.euchre.model import events
from bot.games.euchre.model.result import Verdict
from bot.games.euchre.model.view import Phase
from bot.text.euchre.story import told
from bot.text.euchre.voice import Voice, card_name, card_sign
from bot.text.phone import text_height
from bot.text.signs import SIGN
from bot.text.words import Menu
from tests.text.euchre.tables import FORMS, GAME, WORDS, choices, height_of, random_game, rows_of, scene_of

LONG_NAMES = tuple(letter * 20 for letter in "ZYXWVUTSRQ")
ORDINARY_NAMES = ("Alice", "Bruno", "Chen", "Dana", "Eli", "Farah", "Gus", "Hana", "Ivan", "Jo")

every_form = pytest.mark.parametrize("form", FORMS)


def readers(state, turn):
    """Those who owe a move, and one other seat in rotation."""
    return {*GAME.to_act(state), turn % state.rules.players}


@every_form
def test_the_question_and_a_control_for_just_each_legal_move_fit_under_the_picture(form):
    for turn, (state, _) in enumerate(random_game(form)):
        for seat in readers(state, turn):
            scene = scene_of(state, seat, names=LONG_NAMES)
            rows, question = rows_of(scene), WORDS.question(scene)
            offered = [choice for row in rows for choice in choices(row)]
            assert sorted(choice.move for choice in offered) == sorted(set(map(str, GAME.legal(scene.view))))
            assert text_height(question or "") + height_of(rows) <= 164, question
            assert question or not rows
            for row in rows:
                assert 1 <= len(choices(row)) <= (25 if isinstance(row, Menu) else 5)
                assert not isinstance(row, Menu) or all(choice.label for choice in row.choices)
            assert all(SIGN.fullmatch(choice.emoji) if choice.emoji else choice.label for choice in offered)
            assert len({(choice.emoji, choice.label) for choice in offered}) == len(offered), "two look alike"


@every_form
def test_a_suggestion_reads_back_as_its_move(form):
    for state, _ in random_game(form):
        for seat in GAME.to_act(state):
            view = GAME.view(state, seat)
            for move in GAME.legal(view):
                label = WORDS.suggestion(view, move)
                assert len(label) <= 100
                assert GAME.parse(view, label) == move


@every_form
def test_a_light_hand_shows_every_card_in_the_pictures_room(form):
    for turn, (state, holding) in enumerate(random_game(form)):
        scene = scene_of(
            state, [*range(state.rules.players), None][turn % (state.rules.players + 1)], holding, LONG_NAMES
        )
        view, lines = scene.view, WORDS.standing(scene)
        text = "\n".join(lines)
        assert text_height(text) <= 248, text
        assert all(lines)
        assert "None" not in text
        if not holding:
            tops = [stack.top for stacks in view.stacks for stack in stacks if stack.top]
            assert all(card_sign(view.pack, card) in text for card in (*tops, *dict(view.trick).values()))
            assert Counter(SIGN.findall(lines[-1])) >= Counter(
                card_sign(view.pack, card) for card in view.hand
            )


@every_form
def test_news_is_short_for_the_channel_and_tells_a_seat_each_card_that_it_got_or_missed(form):
    games = random_game(form)
    for (before, _), (state, holding) in pairwise(games):
        lines = WORDS.news(scene_of(state, None, holding, ORDINARY_NAMES))
        assert 1 <= len(lines) <= 3
        assert all(0 < text_height(line) <= 44 and "None" not in line for line in lines), lines
        assert WORDS.task(GAME.view(state, None)) or not GAME.to_act(state)
        for event in () if holding else state.hand.log[len(before.hand.log) :]:
            if isinstance(event, events.Exchanged):
                seat, cards = event.seat, event.got
            elif isinstance(event, events.Played):
                seat, cards = GAME.to_act(state)[0], [event.card]
            else:
                continue
            scene = scene_of(state, seat)
            assert {card_sign(scene.view.pack, card) for card in cards} <= set(
                SIGN.findall(" ".join(WORDS.news(scene)))
            )


@every_form
def test_alt_text_names_every_card_on_show_with_long_names(form):
    for turn, (state, holding) in enumerate(random_game(form)):
        scene = scene_of(
            state, [*range(state.rules.players), None][turn % (state.rules.players + 1)], holding, LONG_NAMES
        )
        view, text = scene.view, WORDS.alt_text(scene)
        trick = view.last_hand.final_trick if holding else view.tricks[-1] if view.tricks else None
        shown = [card for _, card in (trick.plays if trick else ())]
        if not holding:
            shown += [*view.hand, *(card for _, card in view.trick)]
            shown += [stack.top for stacks in view.stacks for stack in stacks if stack.top]
        assert len(text) <= 1024
        for card, copies in Counter(shown).items():
            assert text.count(card_name(view.pack, card)) >= copies
        assert all(
            name[:8] in text for seat, name in enumerate(LONG_NAMES[: view.players]) if seat != view.seat
        )


@every_form
def test_a_waiting_seat_is_shown_each_deal_trump_trick_and_change_of_cards(form):
    views = [GAME.view(state, 0) for state, _ in random_game(form)]
    for old, new in pairwise(views):
        news = (old.deal_number, old.contract, old.tricks) != (new.deal_number, new.contract, new.tricks)
        if news or (old.hand != new.hand and old.phase is not Phase.PLAY):
            assert WORDS.refresh_key(old) != WORDS.refresh_key(new)
        elif old.phase is Phase.PLAY:
            assert WORDS.refresh_key(old) == WORDS.refresh_key(new), "each edit costs a request"


def test_every_public_event_has_words_and_the_random_games_leave_nothing_out():
    kinds, phases, verdicts = set(), set(), set()
    for form in FORMS:
        for state, _ in random_game(form):
            phases.add(state.hand.phase)
            verdicts.add(state.last_hand and state.last_hand.verdict)
            if new := [event for event in state.hand.log[-6:] if type(event) not in kinds]:
                scene = scene_of(state, None)
                for event in new:
                    sentence = told(Voice.of(scene), scene.view, event)
                    assert sentence.endswith(".") if event.audience is None else sentence is None
                    kinds.add(type(event))
    assert kinds == set(get_args(events.EuchreEvent)) - {events.Dealt}
    assert phases == set(Phase)
    assert verdicts == {None, *Verdict}
