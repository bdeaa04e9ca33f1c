"""Hold'em with a stacked deck."""

from random import Random

from bot.games.holdem.game import GAME as HOLDEM
from tests.games.poker.table import PokerTable, eventful


class Table(PokerTable):
    game = HOLDEM


def eventful_game(seed, **options):
    rng = Random(seed)
    usual = {
        "players": rng.randint(2, 9),
        "betting": rng.choice(["limit", "no-limit"]),
        "buy_in": rng.choice([4, 15, 200]),
        "hands": 6,
    }
    return eventful(HOLDEM, HOLDEM.rules(**usual | options), rng)
