"""What must hold at every point of a random game of every variant."""

from collections import Counter
from itertools import pairwise
from typing import get_args

import pytest

from bot.games.euchre.model import events
from bot.games.euchre.model.result import Verdict
from bot.games.euchre.model.view import Phase
from bot.text.cards import GAP
from bot.text.euchre.story import told
from bot.text.euchre.voice import Voice, card_name
from bot.text.words import Menu
from tests.text.euchre.tables import FORMS, GAME, WORDS, choices, random_game, rows_of, scene_of

LONG_NAMES = tuple(letter * 32 for letter in "ZYXWVUTSRQ")
# The same, had every character needed escaping.
ESCAPED_NAMES = tuple(name * 2 for name in LONG_NAMES)
EMOJI = {None, "♥️", "♦️", "♠️", "♣️", "⭐", "🌙", "🃏"}
# The rest of Discord's 2,000 is left for the title and whose turn it is.
LONGEST_TEXT = 1500

every_form = pytest.mark.parametrize("form", FORMS)


def readers(state, turn):
    """Those who owe a move, and one other seat in rotation."""
    return {*GAME.to_act(state), turn % state.rules.players}


@every_form
def test_rows_offer_just_the_legal_moves_within_discords_limits(form):
    for turn, (state, _) in enumerate(random_game(form)):
        for seat in readers(state, turn):
            scene = scene_of(state, seat, names=LONG_NAMES)
            rows = rows_of(scene)
            offered = [choice for row in rows for choice in choices(row)]
            assert {choice.move for choice in offered} - {None} == set(map(str, GAME.legal(scene.view)))
            assert len(rows) <= 4
            for row in rows:
                assert 1 <= len(choices(row)) <= (25 if isinstance(row, Menu) else 5)
            assert all(choice.label.strip() and len(choice.label) <= 80 for choice in offered)
            assert {choice.emoji for choice in offered} <= EMOJI
            meanings = {(choice.emoji, choice.label, choice.move) for choice in offered if choice.move}
            assert len({look[:2] for look in meanings}) == len(meanings), "two moves look alike"


@every_form
def test_cards_keep_their_places_through_the_play(form):
    before = {}
    for state, deal_ended in random_game(form):
        if deal_ended or state.hand.phase is not Phase.PLAY:
            before = {}
            continue
        for seat in (0, 1):
            scene = scene_of(state, seat)
            now = [(c.emoji, c.label) for row in WORDS.rows(scene, ()) for c in row]
            gap, stacks = (None, GAP.label), len(scene.view.stacks[seat])
            assert len(now) - now.count(gap) == len(scene.view.cards)
            for place, (old, new) in enumerate(zip(before.get(seat, now), now, strict=True)):
                assert new in (old, gap) or place < stacks
            before[seat] = now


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
def test_texts_keep_their_height_and_length_with_long_names(form):
    for turn, (state, holding) in enumerate(random_game(form)):
        texts = [WORDS.table(scene_of(state, None, holding, ESCAPED_NAMES))]
        texts += [WORDS.hand(scene_of(state, seat, holding, ESCAPED_NAMES)) for seat in readers(state, turn)]
        if holding:
            texts.append(WORDS.table(scene_of(state, None, False, ESCAPED_NAMES)))
        for text in texts:
            assert len(text) <= LONGEST_TEXT
            assert [bool(line) for line in text.split("\n")] == [True] * 6
            assert "None" not in text
        assert WORDS.task(GAME.view(state, None)) or not GAME.to_act(state)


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
            assert WORDS.milestone(old) != WORDS.milestone(new)
        elif old.phase is Phase.PLAY:
            assert WORDS.milestone(old) == WORDS.milestone(new), "each edit costs a request"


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
