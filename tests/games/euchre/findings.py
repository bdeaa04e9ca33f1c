"""Findings that no search made, to draw a reason from any move."""

from bot.games.euchre.model.contract import Side
from bot.games.euchre.reasons.findings import Findings
from bot.games.euchre.search.prospect import Prospect
from bot.games.euchre.search.results import Result
from tests.games.euchre.table import GAME


def invented(view, best, share):
    """`best` wins that share of the hands, and every other move a little less."""
    ours = [(seat - view.seat) % (view.teams or view.players) == 0 for seat in range(view.players)]
    sides = tuple(Side.MAKERS if is_ours else Side.DEFENDERS for is_ours in ours)
    won, lost = Result(sides, tuple(map(int, ours))), Result(sides, tuple(2 * (not each) for each in ours))
    prospects = {best: Prospect(view, 0.05, 0, {won: share, lost: 1 - share})}
    lesser = Prospect(view, 0, 0, {won: share * 0.9, lost: 1 - share * 0.9})
    prospects |= {move: lesser for move in GAME.legal(view) if move != best}
    return Findings(view, prospects, lambda _: prospects)
