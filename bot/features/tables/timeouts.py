"""What happens when a deadline comes: a computer's move, a timeout, a reminder, the next deal."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.features.tables import computer, deadlines, leaving, play
from bot.features.tables.effects import Mover
from bot.features.tables.records import Ending, Stage, Turn
from bot.features.tables.table import AnyTable
from bot.runtime.activities import Activities
from bot.runtime.activity import TransitionContext, dry_run
from bot.runtime.pool import Pool

MISSED_TURNS_TO_LOSE_SEAT = 2


def overdue(table: AnyTable) -> Turn | None:
    """The turn that the table's timer was for, if it was for one."""
    timer = table.timer
    turns = (turn for turn in table.turns if turn.automatic or turn.plays_at or table.pace_rules.has_clock)
    return next((turn for turn in turns if timer and turn.ends <= timer.due), None)


class Chosen(NamedTuple):
    """A move that was chosen for a turn, and the state of the game that it was chosen in."""

    turn: Turn
    state: object
    move: str
    mover: Mover


async def make_overdue_moves(activities: Activities, table: AnyTable, turn: Turn, search_pool: Pool) -> None:
    """Makes an overdue turn's move and the automatic ones after it, all at once, up to the next sight."""
    run: list[Chosen] = []
    imagined: AnyTable | None = table
    following: Turn | None = turn
    while imagined and following:
        move, mover = await computer.decide(imagined, following, activities.rng, search_pool)
        run.append(Chosen(following, imagined.state, move, mover))
        before, imagined = imagined, dry_run(imagined, _move_for, run[-1]) if turn.automatic else None
        if (
            imagined is None
            or imagined.hands_ended != before.hands_ended
            or play.has_a_sight(before, imagined)
        ):
            break
        following = next((each for each in imagined.turns if each.automatic), None)
    async with activities.batch() as batch:
        await batch.change(table, _move_for, run[0])
        for chosen in run[1:]:
            await batch.change(table, _move_next, chosen)


def _move_next(table: AnyTable, change: TransitionContext, chosen: Chosen) -> AnyTable:
    """Makes a later move of a run, unless the game has gone another way or its seat has been taken."""
    turn = table.turn_of(chosen.turn.seat)
    is_as_imagined = turn and turn.automatic and table.state == chosen.state
    return _move_for(table, change, chosen._replace(turn=turn)) if turn and is_as_imagined else table


def _move_for(table: AnyTable, change: TransitionContext, chosen: Chosen) -> AnyTable:
    turn, _, text, mover = chosen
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
