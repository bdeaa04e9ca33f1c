"""Texas Hold'em behind the interface that every game offers."""

from bot.games.holdem.odds import imagine
from bot.games.holdem.rules import HoldemRules
from bot.games.poker.game import Poker
from bot.games.poker.state import State


class HoldemState(State, frozen=True):
    rules: HoldemRules


GAME = Poker(HoldemRules, HoldemState, imagine)
