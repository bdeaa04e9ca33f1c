"""How many hands a tournament of six computer players takes, in each poker."""

from random import Random
from statistics import median

from bot.games import GAMES

TOURNAMENTS = 20


def hands_played(game, rng):
    state = game.start(game.rules(format="tournament", players=6), rng).state
    while seats := game.to_act(state):
        state = game.apply(state, seats[0], game.choose(game.view(state, seats[0]), rng), rng).state
    return state.hand.number


def main():
    for key in ("holdem", "stud"):
        hands = [hands_played(GAMES[key], Random(seed)) for seed in range(TOURNAMENTS)]
        print(f"{key}: median {median(hands):.0f} hands, from {min(hands)} to {max(hands)}")


if __name__ == "__main__":
    main()
