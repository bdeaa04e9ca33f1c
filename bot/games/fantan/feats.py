"""The seat that did something rare in the game of Fan Tan that has just ended."""

from bot.games.cards import Rank
from bot.games.fantan.game import FanTanView


def out_on_a_seven(view: FanTanView) -> tuple[int, ...]:
    return (view.counts.index(0),) if view.turn is None and view.placed[-1].rank is Rank.SEVEN else ()
