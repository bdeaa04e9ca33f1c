"""The search against the real rules, in hands of every form that are played at random."""

import pickle
from collections import Counter
from functools import cache
from random import Random

import pytest

from bot.games.euchre.model.view import Phase
from bot.games.euchre.search import advice as search
from bot.games.euchre.search.locations import Kind
from bot.games.euchre.search.whereabouts import Whereabouts
from tests.games.euchre.forms import FORMS, reshuffle
from tests.games.euchre.table import GAME
from tests.games.test_contract import random_move

BUDGET = 16
every_form = pytest.mark.parametrize(
    "form", range(len(FORMS)), ids=[str(list(form.values())) for form in FORMS]
)


@cache
def hands(form):
    """A few hands, each as its positions and its result. No score comes near the target."""
    rules, found = GAME.rules(**FORMS[form] | {"target": 1000}), []
    for seed in range(3):
        rng, positions = Random(seed), []
        step = GAME.start(rules, rng)
        while not step.pauses:
            seat = rng.choice(GAME.to_act(step.state))
            view = GAME.view(step.state, seat)
            positions.append((step.state, view))
            step = GAME.apply(step.state, seat, random_move(GAME.legal(view), rng), rng)
        found.append((positions, step.state.last_hand))
    return found


@every_form
def test_the_same_view_and_seed_give_the_same_advice_whatever_the_hidden_cards(form):
    positions = [each for positions, _ in hands(form) for each in positions if GAME.searches(each[1])]
    Random(0).shuffle(positions)
    for state, view in {view.phase: (state, view) for state, view in positions}.values():
        other = reshuffle(state, view.seat, Random(0))
        advice = GAME.advise(view, Random(1), BUDGET)
        assert (
            GAME.advise(pickle.loads(pickle.dumps(GAME.view(other, view.seat))), Random(1), BUDGET) == advice
        )
        assert Counter(each.move for each in advice) == Counter(GAME.legal(view))
        assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)
        assert advice[0].reason.endswith(".")
        assert all(each.noise >= 0 for each in advice)


@every_form
def test_the_real_deal_is_never_ruled_out(form):
    for positions, _ in hands(form):
        for state, view in positions[::3]:
            whereabouts = Whereabouts(view)
            played = {number for _, number in whereabouts.plays}
            choices = whereabouts.choices(sensible=False)
            assert whereabouts.room.total() == len(choices)
            for seat, held in enumerate(state.hand.held):
                location, cards = (Kind.HAND, seat), whereabouts.cards
                sure = Counter(
                    cards[n] for n, at in whereabouts.known.items() if at == location and n not in played
                )
                maybe = Counter(cards[n] for n, locations in choices.items() if location in locations)
                face_up = Counter(stack.top for stack in view.stacks[seat])
                assert sure - face_up <= Counter(held) <= sure + maybe
                assert (sure - face_up).total() + whereabouts.room[location] == len(held)


@every_form
def test_it_plays_and_scores_a_hand_as_the_rules_do(form):
    """With one card left to play, the search's value has to be what really happened."""
    played = [(positions[-1][1], result) for positions, result in hands(form) if result.contract]
    assert played
    for view, result in played:
        assert view.phase is Phase.PLAY
        teams = view.teams or view.players
        rivals = [points for seat, points in enumerate(result.points) if seat % teams != view.seat % teams]
        net = result.points[view.seat] - sum(rivals) / len(rivals)
        (only,) = search.prospects(view, GAME.legal(view), Random(0), BUDGET).values()
        assert only.value == pytest.approx(-net if view.counts_down else net)
