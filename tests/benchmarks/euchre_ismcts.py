"""The strong computer against OpenSpiel's ISMCTS at standard Euchre, each deal played from both sides."""

import argparse
from random import Random

from bot.games.euchre.model.moves import Call
from tests.benchmarks.euchre_levels import GAME, summary
from tests.games.euchre.referee import Referee, pyspiel, spoken

RULES = GAME.rules(stick_the_dealer=True, hands=1)


def new_rival(seed):
    return pyspiel.ISMCTSBot(
        seed=seed,
        evaluator=pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=4.0,
        max_simulations=1000,
        # By default it draws its move at random, in proportion to the visits, which is weaker.
        final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )


def rivals_move(rival, referee, legal):
    state = referee.state.clone()
    action = rival.step(state)
    meant = [move for move in legal if spoken(move) == state.action_to_string(action)]
    if not isinstance(meant[0], Call):
        return meant[0]
    # It settles on going alone only later, so its own hand is played that far ahead.
    while (said := state.action_to_string(action)) not in ("Alone", "Partner"):
        state.apply_action(action)
        action = rival.step(state)
    return next(move for move in meant if move.alone == (said == "Alone"))


def lead(seed, our_team, rival):
    rng = Random(seed)
    step = GAME.start(RULES, rng)
    referee = Referee(step.events[0].deal, stuck=True)
    while seats := GAME.to_act(step.state):
        view = GAME.view(step.state, seats[0])
        referee.settle(view)
        is_ours = seats[0] % 2 == our_team
        move = GAME.choose(view, rng) if is_ours else rivals_move(rival, referee, GAME.legal(view))
        referee.do(spoken(move))
        step = GAME.apply(step.state, seats[0], move, rng)
    return referee.state.returns()[our_team]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    deals, rival = parser.parse_args().deals, new_rival(1)
    leads = [(lead(seed, 0, rival) + lead(seed, 1, rival)) / 2 for seed in range(deals)]
    print(f"{summary(leads)} points a hand, over {2 * deals:,} hands")
