"""How often a Euchre hint to wait for a suit is followed, in round 2, by a hint to do something else."""

import argparse
import re
import time
from random import Random

from bot.games import GAMES
from bot.games.euchre.model.moves import Call, Pass

GAME = GAMES["euchre"]


def after_passes(state, count, rng):
    for _ in range(count):
        state = GAME.apply(state, GAME.to_act(state)[0], Pass(), rng).state
    return state


def hint(state, rng):
    return GAME.advise(GAME.view(state, GAME.to_act(state)[0]), rng)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=800)
    waits = broken = 0
    for seed in range(parser.parse_args().deals):
        rng = Random(seed)
        state = GAME.start(GAME.rules(stick_the_dealer=seed % 8 < 4), rng).state
        state = after_passes(state, seed % 4, rng)
        if promised := re.search(r"[Ww]ait for (\w+)", hint(state, rng).reason):
            move = hint(after_passes(state, 4, rng), rng).move
            waits += 1
            broken += not (isinstance(move, Call) and move.suit.word == promised[1])
    print(f"{broken} of {waits} hints to wait were followed by other advice")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
