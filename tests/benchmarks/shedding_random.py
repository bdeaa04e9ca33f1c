"""The computer in Sevens dominoes and Fan Tan: how often it wins when every other seat plays at random."""

import argparse
import time
from math import sqrt
from random import Random

from bot.games.dominoes.game import Dominoes
from bot.games.fantan.game import FanTan

Z_95 = 1.96
TABLES = {
    "dominoes": (
        Dominoes(),
        "lead",
        {"double": (2, 3, 4), "any": (2, 3, 4), "boneyard": (2, 3)},
    ),
    "fantan": (FanTan(), "opening", {"any-seven": (3, 4, 6, 8), "seven-of-diamonds": (3, 5)}),
}


def computer_wins(game, rules, computer, rng):
    step = game.start(rules, rng)
    while seats := game.to_act(step.state):
        view = game.view(step.state, seats[0])
        move = game.choose(view, rng) if view.seat == computer else rng.choice(game.legal(view))
        step = game.apply(step.state, view.seat, move, rng)
    return step.outcome.places[computer] == 0


def wilson(wins, games):
    """The 95% interval for a share of wins."""
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return middle - reach, middle + reach


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=TABLES, help="default: both")
    parser.add_argument("--games", type=int, default=1200, help="at each table")
    arguments = parser.parse_args()
    short = False
    for key in [arguments.game] if arguments.game else TABLES:
        game, option, forms = TABLES[key]
        print(f"| `{option}` | Players | Fair share | Computer wins | 95% interval |\n|---|--:|--:|--:|--:|")
        for form, players in [(name, count) for name in forms for count in forms[name]]:
            rules, rng = game.rules(players=players, **{option: form}), Random(f"{form} {players}")
            wins = sum(computer_wins(game, rules, n % players, rng) for n in range(arguments.games))
            low, high = wilson(wins, arguments.games)
            short |= low <= 1 / players
            shares = f"{1 / players:.1%} | {wins / arguments.games:.1%} | {low:.1%} to {high:.1%}"
            print(f"| `{form}` | {players} | {shares} |", flush=True)
        print()
    print(f"{time.process_time():.0f} s of CPU")
    if short:
        raise SystemExit("Not every interval lies above the fair share.")


if __name__ == "__main__":
    main()
