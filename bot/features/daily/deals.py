"""A day's five hands, and their par."""

from random import Random

from bot.features.tables import computer
from bot.games.euchre.deal import Deal
from bot.games.euchre.game import Euchre
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.variants.catalogue import setting_of
from bot.games.euchre.variants.options import LIMITS
from bot.games.interface import Options
from bot.runtime.pool import Pool

GAME, EUCHRE = "euchre", Euchre()
HANDS, SEAT = 5, 0
# What a hand that was given up scores. The worst that can come of one is the others' lone march.
GIVEN_UP = -4
# No hand is passed out and the target is out of reach, so everyone plays the same five.
OPTIONS: Options = {"stick_the_dealer": True, "hands": HANDS, "target": LIMITS["target"]}


def of(seed: str) -> list[Deal]:
    return setting_of(EUCHRE.rules(**OPTIONS)).deals(HANDS, Random(seed))


def points(result: HandResult) -> int:
    """Returns the points of the player's side in a hand, less those of the other side."""
    return result.points[SEAT] - result.points[SEAT + 1]


async def par(seed: str, search_pool: Pool) -> tuple[int, ...]:
    """Returns the computer's points in the player's seat for each hand, played just as at a table."""
    state, made = EUCHRE.start(EUCHRE.rules(**OPTIONS), Random(0), of(seed)).state, list[int]()
    while seats := EUCHRE.to_act(state):
        view = EUCHRE.view(state, seats[0])
        move = await computer.choose_repeatably(EUCHRE, view, seed, len(made), search_pool)
        step = EUCHRE.apply(state, seats[0], move, Random(0))
        if step.pauses and step.state.last_hand:
            made.append(points(step.state.last_hand))
        state = step.state
    return tuple(made)
