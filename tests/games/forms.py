"""Finds what the tests need to know of each game in the registry.

That is in `tests/games/<key>/forms.py` or, for a plug-in, in `forms.py` beside the module of its `Game`. The
file is optional, and so is each name in it. `DEFAULTS` lists them.
"""

import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from types import SimpleNamespace

from bot.games.scene import Scene
from tests.registry import SPECS
from tests.sheets.people import sitters

DEFAULTS = {
    # The sets of options to try. With None, they are the smallest table and the largest.
    "FORMS": None,
    # The union of its event types. With None, it is the union of those that were seen.
    "EVENT": None,
    # `(state, seat, rng)`: the state with all that the seat (None: the channel) cannot see dealt anew.
    "reshuffle": None,
    # The work that `advise` may do in the contract suite, if the computer searches.
    "BUDGET": None,
    # Whether the game takes a move that `legal` does not list, such as a bet of any size.
    "allowed_unlisted": lambda view, move: False,
    # The names of the forms that the fault simulation plays, and the start command's options for one.
    "SIMULATED": [],
    "simulated_options": lambda form, rng: {},
    # For each row of the benchmark of pictures, the options of its tables. With None, it has one row.
    "BENCHMARKED": None,
}
# In the order of their boards.
KEYS = sorted(SPECS, key=lambda key: SPECS[key].board.order)


@cache
def forms_of(key):
    is_built_in = (Path(__file__).parent / key / "forms.py").exists()
    package = (
        f"tests.games.{key}" if is_built_in else sys.modules[type(SPECS[key].game).__module__].__package__
    )
    given = vars(import_module(f"{package}.forms")) if package and find_spec(f"{package}.forms") else {}
    forms = SimpleNamespace(**{name: given.get(name, default) for name, default in DEFAULTS.items()})
    forms.FORMS = forms.FORMS or extreme_sizes(key, {})
    return forms


def extreme_sizes(key, options):
    """The options as a table passes them at the deal, for the fewest players and for the most."""
    game = SPECS[key].game
    seating = game.seating(game.rules(**options))
    return [options | {"players": count} for count in sorted({seating.least, seating.most})]


def sample_scenes(key, options):
    """Yields (caption, seat, scene) for each reader at the start, middle and end of one random game."""
    game, rng = SPECS[key].game, Random(0)
    steps = [game.start(game.rules(**options), rng)]
    while seats := game.to_act(state := steps[-1].state):
        steps.append(game.apply(state, seats[0], rng.choice(game.legal(game.view(state, seats[0]))), rng))
    places = steps[-1].outcome.places
    for when, step in (("start", steps[0]), ("middle", steps[len(steps) // 2]), ("end", steps[-1])):
        holding = bool(step.outcome or step.pauses)
        to_act = () if holding else game.to_act(step.state)
        winners = tuple(seat for seat, place in enumerate(places) if step.outcome and place == 0)
        for seat in (None, *range(len(places))):
            scene = Scene(game.view(step.state, seat), sitters(len(places)), to_act, holding, winners)
            yield f"{when}: {'table' if seat is None else f'seat {seat}'}", seat, scene


def sample_pictures(key):
    """Yields (caption, picture) for the first form and the last."""
    presentation = SPECS[key].presentation
    first, last = forms_of(key).FORMS[0], forms_of(key).FORMS[-1]
    for options in (first,) if first == last else (first, last):
        for caption, seat, scene in sample_scenes(key, options):
            yield caption, (presentation.draw_table if seat is None else presentation.draw_hand)(scene)
