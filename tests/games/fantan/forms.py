"""Fan Tan's entry in the contract suite, the simulation and the benchmarks."""

from bot.games.cards import Card
from bot.games.shedding.events import SheddingEvent
from tests.games.shedding.positions import reshuffle

__all__ = ["EVENT", "FORMS", "reshuffle"]

EVENT = SheddingEvent[Card]
FORMS = [
    {"players": 3},
    {"players": 8},
    {"players": 4, "opening": "seven-of-diamonds"},
    {"players": 7, "opening": "seven-of-diamonds"},
]
SIMULATED = ["any-seven", "seven-of-diamonds"]
BENCHMARKED = {"Fan Tan": [{"players": n} for n in range(3, 9)]}


def simulated_options(opening, rng):
    return {"opening": opening}
