"""The entry of Sevens dominoes in the contract suite, the simulation and the benchmarks."""

from bot.games.dominoes.tiles import Tile
from bot.games.shedding.events import SheddingEvent
from tests.games.shedding.positions import reshuffle

__all__ = ["EVENT", "FORMS", "reshuffle"]

EVENT = SheddingEvent[Tile]
FORMS = [
    {"players": players, "lead": lead}
    for lead, headcounts in (("double", (2, 3, 4)), ("any", (2, 4)), ("boneyard", (2, 3)))
    for players in headcounts
]
SIMULATED = ["double", "any", "boneyard"]
BENCHMARKED = {"Dominoes": [{"players": n} for n in range(2, 5)]}


def simulated_options(lead, rng):
    return {"lead": lead, **({"players": 2} if lead == "boneyard" else {})}
