"""Stud with a stacked deck."""

from random import Random

from bot.games.stud.game import GAME as STUD
from tests.games.poker.table import PokerTable, eventful


class Table(PokerTable):
    game = STUD

    def to_choice(self):
        return self.check_until(lambda hand: hand.phase == "choosing")


def eventful_game(seed, **options):
    rng = Random(seed)
    usual = {
        "players": rng.randint(2, 7),
        "betting": rng.choice(["limit", "no-limit"]),
        "buy_in": rng.choice([15, 33, 200]),
        "kickers": rng.random() < 0.5,
        "hands": 4,
    }
    return eventful(STUD, STUD.rules(**usual | options), rng)
