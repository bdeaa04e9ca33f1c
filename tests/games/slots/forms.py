"""The slot machines' entry in the contract suite, the simulation and the benchmarks."""

from msgspec.structs import replace

from bot.games.slots.events import SlotsEvent
from bot.games.slots.machines import MACHINES

EVENT = SlotsEvent
# The suite seeds each form by its options. These odd bets lead to the features, as test_features.py checks.
FORMS = [
    {"machine": "triple-red-7s", "lines": 1},
    {"machine": "triple-red-7s", "bet": 24},
    {"machine": "triple-red-7s", "bet": 394},
    {"machine": "triple-red-7s", "bet": 1165},
    {"machine": "triple-red-hot-777", "bet": 342},
]
SIMULATED = [*MACHINES] * 4


def simulated_options(machine, rng):
    return {"machine": machine, "bet": rng.choice([1, 5, 40, 100])}


def reshuffle(state, seat, rng):
    if state.coming:
        state = replace(state, coming=state.rules.machine.draw(rng))
    if state.picking:
        prizes = list(state.round.prizes)
        hidden = [place for place in range(len(prizes)) if place not in state.round.picked]
        for place, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
            prizes[place] = state.round.prizes[source]
        state = replace(state, round=replace(state.round, prizes=tuple(prizes)))
    return state
