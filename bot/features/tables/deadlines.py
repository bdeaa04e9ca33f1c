"""Sets the deadlines of turns and lobbies. They are in the snapshot, so none is lost with the process."""

from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from bot.features.tables.records import Stage, Turn
from bot.features.tables.table import AnyTable
from bot.games.interface import RESULT_PAUSES
from bot.runtime.activity import TransitionContext
from bot.runtime.downtime import DowntimeInterval, length_since
from bot.values.preferences import Preferences
from storage import players, preferences
from storage.database import Transaction

# With no clock, a player who has not moved for this long is taken to have wandered off.
RESTS_AFTER_SECONDS = 300
REMINDER_SECONDS, BRISK_REMINDER_SECONDS = 20, 10
# The share of a turn that is left when it is said to be nearly up.
NEARLY_UP = 1 / 4
# A hand that arrives within this keeps its deadline, which saves a write and an edit at every move.
PROMPT_SECONDS = 3
# Uneven, so that its speed is no sure sign that the hand had nothing else.
AUTO_PLAY_PAUSES = 1, 3
# In the host's pauses: before a run of automatic moves, and before one that would clear a trick away.
MOVE_PAUSES, SIGHT_PAUSES = 0.5, 1.4
BRISK_RESULT_SHARE = 0.6


def ask(table: AnyTable, change: TransitionContext, pauses: float = MOVE_PAUSES) -> AnyTable:
    """Gives a turn, numbered by the table's version, to each seat that owes a move and has none yet."""
    if table.is_holding:
        return table
    turns = tuple(
        table.turn_of(seat) or _turn(table, change, seat, table.version, pauses)
        for seat in table.game.to_act(table.state)
    )
    return replace(table, turns=turns)


def keep_lobby_open(table: AnyTable, change: TransitionContext) -> AnyTable:
    closes = change.now + table.pace_rules.lobby_seconds
    return replace(
        table, waits_until=closes, waits_since=change.now if table.pace_rules.adds_downtime else None
    )


def restart_turn(table: AnyTable, change: TransitionContext, seat: int) -> AnyTable:
    """Times a seat's turn afresh, for whoever holds the seat now. Its buttons stay good."""
    if (old := table.turn_of(seat)) is None:
        return table
    new = _turn(table, change, seat, old.decision)
    if old.plays_at and not new.automatic:
        new = replace(new, plays_at=min(old.plays_at, change.now + pause_seconds(table, change)))
    return table.with_turn(replace(new, tells_of_auto_play=old.tells_of_auto_play))


def extended(table: AnyTable, change: TransitionContext, turn: Turn) -> Turn:
    """Returns a turn that is longer by the length of one."""
    seconds = _turn_seconds(table, change)
    return replace(
        turn,
        due=turn.due + seconds,
        warn_at=turn.due + (1 - NEARLY_UP) * seconds,
        is_nearly_up=False,
        extensions=turn.extensions + 1,
    )


def time_from_now(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    """Restarts a live turn whose hand was shown late, so that its player has the whole time."""
    turn = table.asked(table.seat_of(player)) if table.pace_rules.restarts_turns else None
    is_late = turn and change.now + _turn_seconds(table, change) - turn.due > PROMPT_SECONDS
    return restart_turn(table, change, turn.seat) if turn and is_late else table


def give_fresh_time(table: AnyTable, change: TransitionContext) -> AnyTable:
    """Restarts the lobby's wait, or the live and automatic turns, after the bot was down."""
    if table.stage is Stage.LOBBY:
        return keep_lobby_open(table, change)
    if table.waits_until:
        # If the clock was put back, the result would otherwise be held for as long.
        held = result_seconds(table, change, RESULT_PAUSES)
        return replace(table, waits_until=min(table.waits_until, change.now + held))
    for turn in table.turns:
        if table.pace_rules.restarts_turns or turn.automatic:
            table = restart_turn(table, change, turn.seat)
    return table


def add_downtime(table: AnyTable, change: TransitionContext, spells: Sequence[DowntimeInterval]) -> AnyTable:
    """Puts each deadline back by the time that the bot was down, at a pace that adds downtime."""
    if table.waits_until and table.waits_since:
        lost = length_since(table.waits_since, spells)
        table = replace(table, waits_until=table.waits_until + lost, waits_since=change.now)
    for turn in table.turns:
        if turn.since and any(spell.ended > turn.since for spell in spells):
            lost = length_since(turn.since, spells)
            warn_at = turn.warn_at and turn.warn_at + lost
            table = table.with_turn(replace(turn, due=turn.due + lost, warn_at=warn_at, since=change.now))
    return table


def pause_seconds(table: AnyTable, change: TransitionContext) -> float:
    return 0 if table.terms.hurried else change.timing.pause_seconds


def result_seconds(table: AnyTable, change: TransitionContext, pauses: int) -> float:
    return pauses * pause_seconds(table, change) * (BRISK_RESULT_SHARE if table.pace_rules.is_brisk else 1)


def _turn_seconds(table: AnyTable, change: TransitionContext) -> float:
    return table.pace_rules.turn_seconds or table.terms.turn_seconds or change.timing.turn_seconds


def _turn(
    table: AnyTable, change: TransitionContext, seat: int, decision: int, pauses: float = MOVE_PAUSES
) -> Turn:
    sitter = table.seats[seat]
    unasked = not sitter.present or sitter.decided_ahead or table.terms.hurried
    if unasked or table.claimed_by is not None or table.game.forced(table.view(seat)) is not None:
        return Turn(seat, decision, change.now + pauses * pause_seconds(table, change), automatic=True)
    seconds = _turn_seconds(table, change)
    if not table.pace_rules.has_clock:
        return Turn(seat, decision, change.now + seconds, rests_at=change.now + RESTS_AFTER_SECONDS)
    turn = Turn(seat, decision, change.now + seconds, warn_at=change.now + (1 - NEARLY_UP) * seconds)
    if table.pace_rules.adds_downtime:
        return replace(turn, since=change.now)
    wait = BRISK_REMINDER_SECONDS if table.pace_rules.is_brisk else REMINDER_SECONDS
    return replace(turn, remind_at=change.now + wait) if seconds > wait else turn


async def arrange_auto_play(transaction: Transaction, table: AnyTable, change: TransitionContext) -> AnyTable:
    """Schedules a new turn's only legal card to play itself, at a fast table or for whoever prefers that.

    The turn keeps its usual deadline, so that to the others it looks like any other.
    """

    async def arranged(turn: Turn) -> Turn:
        player = table.seats[turn.seat].player
        is_new = turn.decision == table.version and not turn.automatic
        if not (is_new and player and table.game.only_play(table.view(turn.seat))):
            return turn
        person = (await players.by_id(transaction, [player]))[player]
        preferred = Preferences.read(person.preferences)
        if not (preferred.auto_play or table.pace_rules.is_brisk):
            if preferred.knows_of_auto_play or person.user_id is None:
                return turn
            told = json.encode(replace(preferred, knows_of_auto_play=True)).decode()
            await preferences.save(transaction, person.user_id, told)
            return replace(turn, tells_of_auto_play=True)
        pause = change.rng.uniform(*AUTO_PLAY_PAUSES) * pause_seconds(table, change)
        return replace(turn, plays_at=min(change.now + pause, turn.due))

    turns = tuple([await arranged(turn) for turn in table.turns])
    return table if turns == table.turns else replace(table, turns=turns)
