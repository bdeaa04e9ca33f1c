"""Taking seats before a game."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from bot.features.tables import admission, deadlines, play
from bot.features.tables.effects import Entry
from bot.features.tables.table import AnyTable, Ending, Seat, Stage, Table
from bot.features.tables.terms import Terms
from bot.games.amounts import MOST_CHIPS
from bot.games.interface import Step
from bot.runtime.activity import TransitionContext
from bot.values.refusal import Refusal


def rematch(old: AnyTable, gone: Collection[int] = ()) -> AnyTable:
    """A draft that keeps each person's seat until they tap in again."""
    kept = [None if seat.player in gone else seat.player for seat in old.seats]
    return Table(
        id=0,
        server_id=old.server_id,
        channel_id=old.channel_id,
        parent_channel_id=old.parent_channel_id,
        game_key=old.game_key,
        options=old.options,
        terms=Terms(stake=old.terms.stake, pace=old.terms.pace, private=old.terms.private),
        invited=tuple(filter(None, kept)) if old.terms.private else (),
        seats=tuple(Seat(player, away=player is not None) for player in kept),
        barred=old.barred,
        follows=old.id,
    )


def lay_out(draft: AnyTable) -> AnyTable:
    """Sets out as many seats as the game allows. Raises `Refusal` if the options will not do."""
    if not 0 <= draft.terms.stake <= MOST_CHIPS:
        raise Refusal(f"`stake` must be a whole number from 0 to {MOST_CHIPS:,}.")
    return replace(draft, seats=draft.seats + (Seat(),) * (draft.seating.most - len(draft.seats)))


def join(
    table: AnyTable, change: TransitionContext, player: int, team: int | None = None, revision: int = 0
) -> AnyTable:
    """`revision` is that of the lobby which they were looking at."""
    own = table.seat_of(player)
    if own in table.present_seats and (team is None or table.stage is not Stage.LOBBY):
        return table
    must_be_lobby(table)
    admission.must_admit(table, player)
    if revision != table.revision and own not in table.present_seats:
        raise Refusal("This table's stake or pace has changed. Look at it again, and then tap **Join**.")
    number = _seat_for(table, own, team)
    table = table.with_seat(number, Seat(player))
    if own is not None and own != number:
        table = table.with_seat(own, Seat())
    if len(table.present_seats) == len(table.seats):
        return _deal_in(table, change)
    return deadlines.keep_lobby_open(table, change)


def leave(table: AnyTable, seat: int) -> AnyTable:
    """Where an occasion has seated its people, nobody else can have the seat."""
    table = table.with_seat(seat, Seat() if table.terms.hosted else Seat(table.seats[seat].player, away=True))
    return table if table.present_seats else table.ended(Ending.ABANDONED)


def start(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    if table.stage is Stage.PLAYING and player == table.host:
        return table
    must_be_lobby(table)
    if player != table.host:
        raise Refusal("Only the host can start before the table is full.")
    return _deal_in(table, change)


def start_alone(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    """With no lobby."""
    return _deal_in(table.with_seat(table.seat_of(player) or 0, Seat(player)), change)


def must_be_lobby(table: AnyTable) -> None:
    table.must_be_open()
    if table.stage is Stage.PLAYING:
        raise Refusal(f"That game has begun. Open another table with `/{table.game_key} start`.")


def _seat_for(table: AnyTable, own: int | None, team: int | None) -> int:
    """Their own seat if it will do, else a free one."""
    teams, seats = table.seating.teams, range(len(table.seats))
    if teams and team is not None:
        seats = seats[team::teams]
    if (seat := own if own in seats else admission.free_seat(table, seats)) is not None:
        return seat
    if admission.free_seat(table, range(len(table.seats))) is None and own is None:
        raise Refusal("The seats that are left are being held for people who were invited.")
    raise Refusal("That team is full. Join the other side, or ask someone to swap.")


def _deal_in(table: AnyTable, change: TransitionContext) -> AnyTable:
    seats = tuple(seat if seat.present else Seat() for seat in table.seats)
    seating = table.seating
    if seating.least < seating.most:
        people = tuple(seat for seat in seats if seat.present)
        seats = people + (Seat(),) * (seating.least - len(people))
    if not all(seat.present for seat in seats):
        # With a computer at the table, it is practice.
        alone = len(table.present_seats) == 1
        table = replace(table, terms=replace(table.terms, counts=False, hints=True, alone=alone))
    step = table.game.start(table.game.rules(**(table.options | {"players": len(seats)})), change.rng)
    return begin(replace(table, seats=seats), change, step)


def begin(table: AnyTable, change: TransitionContext, step: Step[Any]) -> AnyTable:
    change.effects.append(Entry(events=step.events))
    return play.advance(replace(table, stage=Stage.PLAYING, waits_until=None, waits_since=None), change, step)
