"""Who may sit at a table: invitations, removals, and onlookers who take a computer's seat."""

from msgspec.structs import replace

from bot.features.tables import deadlines
from bot.features.tables.table import AnyTable, Seat, Stage
from bot.features.tables.terms import TablePace
from bot.runtime.activity import TransitionContext
from bot.values.refusal import Refusal


def must_admit(table: AnyTable, player: int) -> None:
    if player in table.barred:
        raise Refusal("The host has removed you from this table, and can let you back with `/table invite`.")
    if table.terms.private and player not in (*table.invited, *table.players):
        way_in = " Its host can let you in with `/table invite`." if table.terms.hosted else ""
        raise Refusal(f"This table is private.{way_in}")


def invite(table: AnyTable, change: TransitionContext, player: int, guest: int) -> AnyTable:
    if table.stage is not Stage.LOBBY:
        raise Refusal("Invitations are for a lobby, and that game has begun or is over.")
    if player not in table.present_players:
        raise Refusal("Only someone who has a seat at a table can invite others to it.")
    if player != table.host and (table.terms.private or guest in table.barred):
        raise Refusal("Only the host can invite them to this table.")
    seat = table.seat_of(guest)
    if seat is not None and not is_free(table, seat):
        raise Refusal("They already have a seat at this table.")
    if seat is None and (seat := free_seat(table, range(len(table.seats)))) is None:
        raise Refusal("Every seat is taken or held. **Options** may have a form of the game for more.")
    table = replace(
        table.with_seat(seat, Seat(guest, away=True)),
        invited=tuple(dict.fromkeys((*table.invited, guest))),
        barred=tuple(each for each in table.barred if each != guest),
    )
    return deadlines.keep_lobby_open(table, change)


def remove(table: AnyTable, change: TransitionContext, player: int, other: int) -> AnyTable:
    if table.stage is not Stage.LOBBY or player != table.host:
        raise Refusal("Only the host of a lobby can remove someone, and only before the game begins.")
    if other == player:
        raise Refusal("You are the host. To go, use `/table leave`.")
    if (seat := table.seat_of(other)) is not None:
        removed = (*table.removed, other) if table.has_joined(seat) else table.removed
        table = replace(table.with_seat(seat, Seat()), removed=removed)
    elif other not in table.invited:
        raise Refusal("They have no seat at this table.")
    invited = tuple(each for each in table.invited if each != other)
    return replace(table, invited=invited, barred=(*table.barred, other))


def is_free(table: AnyTable, seat: int) -> bool:
    """In a lobby. A rematch keeps a seat only until somebody needs it, but an invitation holds one."""
    return not (table.seats[seat].present or table.seats[seat].player in table.invited)


def free_seat(table: AnyTable, among: range) -> int | None:
    free = (seat for seat in among if is_free(table, seat))
    return min(free, key=lambda seat: table.seats[seat].away, default=None)


def take_a_seat(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    """With the computer's cards as they are. A seat beside a person comes first, to play as partners."""
    table.must_be_open()
    if player in table.players:
        raise Refusal("You already have a seat at this table. **My hand** shows it.")
    computers = [number for number, seat in enumerate(table.seats) if seat.player is None]
    if not (computers and table.stage is Stage.PLAYING and table.terms.hosted):
        raise Refusal("No computer has a seat to give up at this table.")
    teams = table.seating.teams
    sides = {seat % teams for seat in table.present_seats} if teams else set()
    seat = min(computers, key=lambda number: not teams or number % teams not in sides)
    table = with_company(table, change, player)
    return deadlines.restart_turn(table.seated(seat, player), change, seat)


def with_company(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    """Lets someone into a game in play, or back into it. A game alone becomes a live one."""
    must_admit(table, player)
    seat = table.seat_of(player)
    if not table.terms.alone or seat in table.present_seats:
        return table
    # The clock may not be started on someone who has wandered off, except by a player whom it has put out.
    is_called_back = seat is not None and table.seats[seat].timed_out
    if not is_called_back and any(not (turn.automatic or turn.rests_at) for turn in table.turns):
        raise Refusal("That game's player is not here just now. `/games` shows how to open a table.")
    return _retimed(replace(table, terms=replace(table.terms, alone=False, pace=TablePace.LIVE)), change)


def without_company(table: AnyTable, change: TransitionContext) -> AnyTable:
    """Takes the clock off a live practice game that has one person left, who keeps nobody waiting."""
    if table.terms.counts or not table.terms.is_live or len(table.present_seats) != 1:
        return table
    seats = tuple(replace(seat, missed_turns=0) for seat in table.seats)
    return _retimed(replace(table, seats=seats, terms=replace(table.terms, alone=True)), change)


def _retimed(table: AnyTable, change: TransitionContext) -> AnyTable:
    for turn in table.turns:
        table = deadlines.restart_turn(table, change, turn.seat)
    return table
