"""The computer of Sevens Take All against simple players, in antes won a hand."""

import argparse
from random import Random
from statistics import mean, median, stdev
from time import process_time

from bot.games.stud import flow
from bot.games.stud.game import Stud
from bot.games.stud.moves import DOWN
from bot.games.stud.state import Player, State

STUD = Stud()
HANDS = 10


def always_raises(legal, rng):
    return legal[:3][-1]


def always_all_in(legal, rng):
    return legal[-1]


def always_calls(legal, rng):
    return legal[1]


def plays_at_random(legal, rng):
    return rng.choice(legal)


# Betting, seats, the rival in all but one of them, and hands: more where they are quick and luck is large.
MATCHES = [
    ("limit", 2, always_raises, 600),
    ("limit", 2, always_calls, 600),
    ("limit", 2, plays_at_random, 1200),
    ("limit", 4, always_raises, 1200),
    ("no-limit", 2, always_raises, 600),
    ("no-limit", 2, always_calls, 600),
    ("no-limit", 2, plays_at_random, 2400),
    ("no-limit", 2, always_all_in, 4000),
]


def sitting(rules, rival, own, seed, seconds):
    """The computer's antes a hand from seat `own`. Stacks are topped up, and habits remembered, each hand."""
    rng, players, won = Random(f"{seed} moves"), (Player(0),) * rules.players, 0
    for number in range(HANDS):
        players = tuple(Player(rules.buy_in, turns=p.turns, wagers=p.wagers) for p in players)
        hand, _ = flow.deal(rules, players, 1, number % rules.players, Random(f"{seed} {number}"))
        state = State(rules, hand)
        while seats := STUD.to_act(state):
            view = STUD.view(state, seats[0])
            if view.offer is None:
                move = DOWN
            elif view.seat == own:
                began = process_time()
                move = STUD.choose(view, rng)
                seconds.append(process_time() - began)
            else:
                move = rival(STUD.legal(view), rng)
            state = STUD.apply(state, view.seat, move, rng).state
        players = state.last.players
        won += players[own].stack - rules.buy_in
    return won / rules.ante / HANDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    options, seconds = parser.parse_args(), []
    for betting, players, rival, hands in MATCHES:
        rules = STUD.rules(betting=betting, players=players, hands=1)
        # The computer plays the same deals from every seat, which cancels much of the luck.
        rates = [
            mean(sitting(rules, rival, own, f"{options.seed} {n}", seconds) for own in range(players))
            for n in range(hands // HANDS // players)
        ]
        name = f"{players - 1} × {rival.__name__.replace('_', ' ')}"
        margin = 2 * stdev(rates) / len(rates) ** 0.5
        print(f"{betting:9} {name:20} {hands:5} hands {mean(rates):+5.1f} ± {margin:.1f}", flush=True)
    print(f"A decision: median {median(seconds) * 1000:.1f} ms, longest {max(seconds) * 1000:.1f} ms of CPU")


if __name__ == "__main__":
    main()
