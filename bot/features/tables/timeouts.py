"""What happens when a deadline comes: a computer's move, a timeout, a reminder, the next deal."""

import asyncio
import logging
from random import Random
from typing import Any

from msgspec.structs import replace

from bot.features.tables import deadlines, leaving, play
from bot.features.tables.effects import Mover
from bot.features.tables.table import AnyTable, Ending, Stage, Turn
from bot.games.interface import AnyGame
from bot.runtime.activity import TransitionContext
from bot.runtime.pool import Pool, Unavailable

MISSED_TURNS_TO_LOSE_SEAT = 2

log = logging.getLogger(__name__)


def overdue(table: AnyTable) -> Turn | None:
    """The turn that the table's timer was for, if it was for one."""
    timer = table.timer
    turns = (turn for turn in table.turns if turn.automatic or turn.plays_at or table.pace_rules.has_clock)
    return next((turn for turn in turns if timer and turn.ends <= timer.due), None)


async def decide(table: AnyTable, turn: Turn, rng: Random, search_pool: Pool) -> tuple[str, Mover]:
    """Chooses the move for an overdue turn. It can be slow, so it runs outside any transaction."""
    game, view, seat = table.game, table.view(turn.seat), table.seats[turn.seat]
    if turn.automatic and (forced := game.forced(view)) is not None:
        return str(forced), Mover.FORCED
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


def move_for(table: AnyTable, change: TransitionContext, turn: Turn, text: str, mover: Mover) -> AnyTable:
    if table.turn_of(turn.seat) != turn:
        return table
    table = play.move(table, change, turn.seat, turn.decision, text, mover)
    if mover is not Mover.TIMEOUT or table.stage is Stage.ENDED:
        return table
    missed = table.seats[turn.seat].missed_turns + 1
    if missed >= MISSED_TURNS_TO_LOSE_SEAT:
        return leaving.step_away(table, change, turn.seat, mover)
    return table.with_seat(turn.seat, replace(table.seats[turn.seat], missed_turns=missed))


def pass_time(table: AnyTable, change: TransitionContext) -> AnyTable:
    """Handles what falls due other than a move: an idle lobby, the next deal, an expiry, or a reminder."""
    if table.waits_until is not None and table.waits_until <= change.now:
        if table.stage is Stage.LOBBY:
            return table.ended(Ending.IDLE)
        return deadlines.ask(replace(table, waits_until=None), change)
    is_missed = any(turn.due <= change.now and not turn.automatic for turn in table.turns)
    if is_missed and not table.pace_rules.has_clock:
        return table.ended(Ending.EXPIRED)
    return replace(table, turns=tuple(_aged(turn, change.now) for turn in table.turns))


def _aged(turn: Turn, now: float) -> Turn:
    if turn.remind_at and turn.remind_at <= now:
        turn = replace(turn, remind_at=None, reminded=True)
    if turn.warn_at and turn.warn_at <= now:
        turn = replace(turn, warn_at=None, is_nearly_up=True)
    if turn.rests_at and turn.rests_at <= now:
        turn = replace(turn, rests_at=None)
    return turn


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
    try:
        return await search_pool.run(game.choose, view, rng)
    except Unavailable:
        return await asyncio.to_thread(game.choose, view, rng)
