"""OpenSpiel's Euchre, following a hand of ours. Tests that import this are skipped where it has no wheel."""

import pytest

from bot.games.cards import FOUR_SUITS
from bot.games.euchre.model.moves import Call, Discard, Play
from bot.games.euchre.model.view import Phase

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
