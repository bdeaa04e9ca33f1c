"""The standard game, hand by hand, against an independent referee."""

from random import Random

import pytest

from bot.games.cards import FOUR_SUITS
from bot.games.euchre.moves import Call, Discard, Pass, Play
from bot.games.euchre.view import Phase
from tests.games.euchre.table import GAME

pyspiel = pytest.importorskip("pyspiel")


class Referee:
    """OpenSpiel, spoken to by the names that it gives its actions."""

    def __init__(self, deal, stuck):
        self.state = pyspiel.load_game("euchre", {"stick_the_dealer": stuck}).new_initial_state()
        self.state.apply_action(deal.dealer)
        order = deal.hands[deal.dealer :] + deal.hands[: deal.dealer]
        for card in (*(card for each in zip(*order, strict=True) for card in each), deal.upcard):
            self.do(spoken(Play(card)))

    def offers(self):
        return {self.state.action_to_string(action): action for action in self.state.legal_actions()}

    def do(self, name):
        self.state.apply_action(self.offers()[name])

    def settle(self, view):
        """It asks "alone?" apart from the call, and has a dealer discard even when sitting out."""
        if view.phase is Phase.PLAY and self.state.current_phase() == pyspiel.euchre.DISCARD:
            self.do(min(self.offers()))
        if "Alone" in self.offers():
            self.do("Alone" if view.contract.alone else "Partner")


def spoken(move):
    match move:
        case Play(card) | Discard(card):
            return card.suit + card.rank.letter
        case Call(suit) if suit in FOUR_SUITS:
            return suit.word.capitalize()
    return "Pass"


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
