"""The standard game, hand by hand, against an independent referee."""

from random import Random

import pytest

from bot.games.euchre.model.moves import Pass
from tests.games.euchre.referee import Referee, spoken
from tests.games.euchre.table import GAME


@pytest.mark.parametrize("stuck", [True, False])
def test_turns_legal_moves_and_scores_agree(stuck):
    rules, rng = GAME.rules(stick_the_dealer=stuck), Random(stuck)
    for _ in range(200):
        step = GAME.start(rules, rng)
        referee = Referee(step.events[0].deal, stuck)
        while not step.pauses:
            (seat,) = GAME.to_act(step.state)
            view = GAME.view(step.state, seat)
            legal = GAME.legal(view)
            referee.settle(view)
            assert (seat, set(map(spoken, legal))) == (referee.state.current_player(), set(referee.offers()))
            move = Pass() if Pass() in legal and rng.random() < 0.7 else rng.choice(legal)
            referee.do(spoken(move))
            step = GAME.apply(step.state, seat, move, rng)
        assert referee.state.is_terminal()
        assert list(step.state.scores) == [max(0, points) for points in referee.state.returns()]
