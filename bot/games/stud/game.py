"""Sevens Take All behind the interface that every game offers."""

from bot.games.poker.game import Poker
from bot.games.poker.state import State
from bot.games.stud.odds import imagine
from bot.games.stud.rules import StudRules


class StudState(State, frozen=True):
    rules: StudRules


GAME = Poker(StudRules, StudState, imagine)
