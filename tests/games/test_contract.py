"""What every game in the registry promises, in each of its forms. `forms.py` says how a game names them."""

import pickle
from collections import defaultdict
from functools import cache, reduce
from operator import or_
from random import Random
from types import SimpleNamespace

import pytest
from msgspec import json

from bot.games import GAMES
from bot.games.interface import Refusal
from bot.render.encoding import encode
from bot.text.words import Menu
from bot.values.names import plain
from tests.games.forms import KEYS, extreme_sizes, forms_of, sample_pictures, sample_scenes
from tests.registry import PRESENTATIONS, REGISTRY, SPECS

MOST_MOVES = 20_000
# Each kind of decision is looked at closely this many times in each form.
SAMPLES = 8

# A game whose cog fails has no tests here, so `-k` with its key would select nothing and explain nothing.
assert not REGISTRY.failures, REGISTRY.failures

FORMS = {
    "-".join([key, *(f"{name}={value}" for name, value in options.items())]): (key, options)
    for key in KEYS
    for options in forms_of(key).FORMS
}


def verb(move):
    return str(move).split()[0]


def random_move(legal, rng):
    """The kind of move is drawn first, or a lone "pass" among many calls would hardly ever be made."""
    kind = rng.choice(sorted({verb(move) for move in legal}))
    return rng.choice([move for move in legal if verb(move) == kind])


@cache
def played(name):
    """A whole game of random moves, and a sample of its positions with every kind of decision."""
    key, options = FORMS[name]
    game, rng = GAMES[key], Random(name)
    rules = game.rules(**options)
    steps, moves, kinds = [game.start(rules, rng)], {}, defaultdict(list)
    while (seats := game.to_act(state := steps[-1].state)) and len(steps) < MOST_MOVES:
        seat = rng.choice(seats)
        legal = game.legal(game.view(state, seat))
        kinds[frozenset(map(verb, legal)), len(seats)].append((state, seat))
        moves |= {str(move): move for move in legal}
        steps.append(game.apply(state, seat, random_move(legal, rng), rng))
    return SimpleNamespace(
        game=game,
        rules=rules,
        forms=forms_of(key),
        steps=steps,
        moves=list(moves.values()),
        positions=[each for kind in kinds.values() for each in rng.sample(kind, min(SAMPLES, len(kind)))],
    )


@pytest.fixture(params=FORMS)
def form(request):
    return played(request.param)


def seats_of(form):
    return range(len(form.steps[-1].outcome.places))


def test_random_play_ends_with_an_outcome(form):
    *before, last = form.steps
    seating = form.game.seating(form.rules)
    assert not form.game.to_act(last.state)
    assert all(step.outcome is None for step in before)
    assert min(last.outcome.places) == 0
    assert seating.least <= len(last.outcome.places) <= seating.most
    if seating.teams:
        assert all(
            place == last.outcome.places[seat % seating.teams]
            for seat, place in enumerate(last.outcome.places)
        )
    for seat in seats_of(form):
        assert not form.game.legal(form.game.view(last.state, seat))
        with pytest.raises(Refusal):
            form.game.apply(last.state, seat, form.moves[0], Random(0))


def test_legal_and_apply_agree(form):
    game, rng = form.game, Random(0)
    unlisted = form.forms.allowed_unlisted
    for state, seat in form.positions:
        view = game.view(state, seat)
        legal = game.legal(view)
        assert len(set(map(str, legal))) == len(legal) > 0
        for move in legal:
            assert game.apply(state, seat, move, rng).state != state
        others = [move for move in form.moves if move not in legal and not unlisted(view, move)]
        for move in rng.sample(others, min(12, len(others))):
            with pytest.raises(Refusal, match=r"\w.*\.$"):
                game.apply(state, seat, move, rng)


def test_only_seats_that_owe_a_move_have_one(form):
    game = form.game
    for state, seat in form.positions:
        move = game.legal(game.view(state, seat))[0]
        assert not game.legal(game.view(state, None))
        for other in set(seats_of(form)) - set(game.to_act(state)):
            view = game.view(state, other)
            assert not game.legal(view)
            assert game.forced(view) is None
            with pytest.raises(Refusal):
                game.apply(state, other, move, Random(0))


def test_a_moves_text_fits_a_button_and_reads_back(form):
    for state, seat in form.positions:
        view = form.game.view(state, seat)
        for move in form.game.legal(view):
            assert len(str(move)) < 30
            assert not set(str(move)) & set(":#")
            assert form.game.parse(view, str(move)) == move


def test_the_computer_values_every_legal_move_and_no_other(form):
    game = form.game
    for state, seat in form.positions:
        view = game.view(state, seat)
        legal, advice = game.legal(view), game.advise(view, Random(0), form.forms.BUDGET)
        assert sorted(str(each.move) for each in advice) == sorted(map(str, legal))
        assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)
        assert game.on_timeout(view, Random(0)) in legal
        assert game.forced(view) is None or [game.forced(view)] == list(legal)


def test_states_and_events_survive_json(form):
    game = form.game
    for state in (*(state for state, _ in form.positions), form.steps[-1].state):
        loaded = json.decode(json.encode(state), type=game.state_type)
        assert loaded == state
        assert game.view(loaded, 0) == game.view(state, 0)
        assert hash(game.view(loaded, 0)) == hash(game.view(state, 0))
    events = [event for step in form.steps for event in step.events]
    event_type = form.forms.EVENT or reduce(or_, map(type, events), type(None))
    assert json.decode(json.encode(events), type=list[event_type]) == events


def test_a_view_does_not_depend_on_what_its_seat_cannot_see(form):
    if not form.forms.reshuffle:
        pytest.skip("With no `reshuffle` in its forms.py, the game is taken to have no secrets.")
    game, rng, changed = form.game, Random(0), 0
    for state, _ in form.positions:
        for seat in (None, *seats_of(form)):
            other = form.forms.reshuffle(state, seat, rng)
            changed += other != state
            assert game.view(other, seat) == game.view(state, seat)
    assert changed


@pytest.mark.parametrize("key", PRESENTATIONS)
def test_a_deal_has_as_many_seats_as_the_table_asks_for(key):
    for options in extreme_sizes(key, forms_of(key).FORMS[0]):
        seats = {seat for _, seat, _ in sample_scenes(key, options)}
        assert seats == {None, *range(options["players"])}


@pytest.mark.parametrize("name", [name for name, (key, _) in FORMS.items() if key in PRESENTATIONS])
def test_the_controls_fit_a_message_and_make_legal_moves(name):
    key, options = FORMS[name]
    game, words = GAMES[key], PRESENTATIONS[key].words
    for _, seat, scene in sample_scenes(key, options):
        scene = scene.spelled(plain)
        assert 0 < len(words.alt_text(scene)) <= 1024
        if seat not in scene.to_act or game.forced(scene.view) is not None:
            continue
        rows = words.rows(scene, game.legal(scene.view))
        assert 0 < len(rows) <= 4
        for row in rows:
            choices, most = (row.choices, 25) if isinstance(row, Menu) else (row, 5)
            assert len(choices) <= most
            for move in (game.parse(scene.view, c.move) for c in choices if c.move and not c.asks):
                assert move in game.legal(scene.view) or forms_of(key).allowed_unlisted(scene.view, move)


@pytest.mark.parametrize("key", PRESENTATIONS)
def test_the_pictures_are_drawn_and_can_reach_the_process_that_draws(key):
    presentation, (_, _, scene) = PRESENTATIONS[key], next(sample_scenes(key, forms_of(key).FORMS[0]))
    sent = presentation.draw_table, presentation.draw_hand, SPECS[key].board.emblem, scene
    assert pickle.loads(pickle.dumps(sent)) == sent
    assert all(encode(picture).startswith(b"\x89PNG") for _, picture in sample_pictures(key))
    emblem = SPECS[key].board.emblem()
    assert (emblem.mode, emblem.width) == ("RGBA", emblem.height)
