"""Choosing the moves that nobody makes by hand: a computer's, a timeout's, a forced or a claimed one."""

import logging
from random import Random
from typing import Any

from bot.features.tables.effects import Mover
from bot.features.tables.records import Turn
from bot.features.tables.table import AnyTable
from bot.games.interface import AnyGame
from bot.runtime.pool import Pool, Unavailable

log = logging.getLogger(__name__)


async def decide(table: AnyTable, turn: Turn, rng: Random, search_pool: Pool) -> tuple[str, Mover]:
    """Chooses the move for an overdue turn. It can be slow, so it runs outside any transaction."""
    game, view, seat = table.game, table.view(turn.seat), table.seats[turn.seat]
    if turn.automatic and (forced := game.forced(view)) is not None:
        return str(forced), Mover.FORCED
    if table.claimed_by is not None:
        return str(game.sure_lead(view) or game.on_timeout(view, rng)), Mover.CLAIM
    if turn.plays_at:
        return str(game.only_play(view)), Mover.AUTO_PLAY
    mover = Mover.TIMEOUT if not turn.automatic else Mover.AHEAD if seat.decided_ahead else Mover.COMPUTER
    try:
        if seat.player is not None:
            # A person's seat gets the plain move, so that idling buys no expert ones.
            move = game.on_timeout(view, rng)
        elif deals := table.terms.deals:
            move = await choose_repeatably(game, view, deals.seed, table.hands_ended, search_pool)
        else:
            move = await _choose(game, view, rng, search_pool)
    except Exception:
        if table.cash_game and seat.player is not None:
            # Any legal move could be a bet.
            raise
        log.exception("The computer could not choose at table %s, so it makes any legal move", table.id)
        move = game.legal(view)[0]
    return str(move), mover


async def _choose(game: AnyGame, view: object, rng: Random, search_pool: Pool) -> Any:
    """Returns the computer's move, searched for in the pool, or the plain move if the pool is busy."""
    if not game.searches(view):
        return game.choose(view, rng)
    try:
        return await search_pool.run(game.choose, view, Random(rng.getrandbits(64)))
    except Unavailable:
        return game.on_timeout(view, rng)


async def choose_repeatably(game: AnyGame, view: object, seed: str, hand: int, search_pool: Pool) -> Any:
    """Returns the computer's move, always the same for one seed and position, even if the pool is busy."""
    rng = Random(f"{seed} {hand}")
    if not game.searches(view):
        return game.choose(view, rng)
    return await search_pool.run_surely(game.choose, view, rng)
