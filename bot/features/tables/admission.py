"""Who may sit at a table: invitations, removals, joining a game in play, and each person's limit of seats."""

from msgspec.structs import replace

from bot.features.tables import deadlines, departures, play
from bot.features.tables.effects import BuyIn
from bot.features.tables.records import Seat, Stage
from bot.features.tables.table import AnyTable
from bot.features.tables.terms import TablePace
from bot.games.interface import CardRoomGame
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.names import escaped
from bot.values.refusal import Refusal
from storage import daily, players, tables
from storage.database import Transaction

# On each server, a person may be at one live table and at this many others.
MOST_WAITING = 10


class CostsMore(Exception):
    """Raised when a returner has to bring more than they agreed to, so that they are asked first."""

    def __init__(self, chips: int) -> None:
        self.chips = chips


def must_admit(table: AnyTable, player: int) -> None:
    if player in table.barred:
        raise Refusal(
            tr("The host has removed you from this table, and can let you back with `/table invite`.")
        )
    if table.terms.private and player not in (*table.invited, *table.players):
        raise Refusal(
            tr("This table is private. Its host can let you in with `/table invite`.")
            if table.terms.hosted
            else tr("This table is private.")
        )


def invite(table: AnyTable, change: TransitionContext, player: int, guest: int) -> AnyTable:
    if table.stage is not Stage.LOBBY:
        raise Refusal(tr("Invitations are for a lobby, and that game has begun or is over."))
    if player not in table.present_players:
        raise Refusal(tr("Only someone who has a seat at a table can invite others to it."))
    if player != table.host and (table.terms.private or guest in table.barred):
        raise Refusal(tr("Only the host can invite them to this table."))
    seat = table.seat_of(guest)
    if seat is not None and not is_free(table, seat):
        raise Refusal(tr("They already have a seat at this table."))
    if seat is None and (seat := free_seat(table, range(len(table.seats)))) is None:
        raise Refusal(tr("Every seat is taken or held. **Options** may have a form of the game for more."))
    table = replace(
        table.with_seat(seat, Seat(guest, away=True)),
        invited=tuple(dict.fromkeys((*table.invited, guest))),
        barred=tuple(each for each in table.barred if each != guest),
    )
    return deadlines.keep_lobby_open(table, change)


def remove(table: AnyTable, change: TransitionContext, player: int, other: int) -> AnyTable:
    if table.stage is not Stage.LOBBY or player != table.host:
        raise Refusal(tr("Only the host of a lobby can remove someone, and only before the game begins."))
    if other == player:
        raise Refusal(tr("You are the host. To go, use `/table leave`."))
    if (seat := table.seat_of(other)) is not None:
        removed = (*table.removed, other) if table.has_joined(seat) else table.removed
        table = replace(table.with_seat(seat, Seat()), removed=removed)
    elif other not in table.invited:
        raise Refusal(tr("They have no seat at this table."))
    invited = tuple(each for each in table.invited if each != other)
    return replace(table, invited=invited, barred=(*table.barred, other))


def is_free(table: AnyTable, seat: int) -> bool:
    """Whether a lobby's seat can be taken. An invitation holds a seat, but a rematch does not."""
    return not (table.seats[seat].present or table.seats[seat].player in table.invited)


def free_seat(table: AnyTable, among: range) -> int | None:
    free = (seat for seat in among if is_free(table, seat))
    return min(free, key=lambda seat: table.seats[seat].away, default=None)


def take_a_seat(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    """Gives an onlooker a computer's seat and its cards, preferring a seat on a person's team."""
    table.must_be_open()
    if player in table.players:
        raise Refusal(tr("You already have a seat at this table. **My hand** shows it."))
    computers = [number for number, seat in enumerate(table.seats) if seat.player is None]
    if not (computers and table.stage is Stage.PLAYING and table.terms.hosted):
        raise Refusal(tr("No computer has a seat to give up at this table."))
    teams = table.seating.teams
    sides = {seat % teams for seat in table.present_seats} if teams else set()
    seat = min(computers, key=lambda number: not teams or number % teams not in sides)
    table = with_company(table, change, player)
    return deadlines.restart_turn(table.seated(seat, player), change, seat)


def with_company(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    """Admits a player to a game in play, or back into it. A game played alone becomes live."""
    must_admit(table, player)
    seat = table.seat_of(player)
    if table.pace_rules.has_clock or seat in table.present_seats:
        return table
    # The clock may not be started on someone who has wandered off, except by a player whom it has put out.
    is_called_back = seat is not None and table.seats[seat].timed_out
    if not is_called_back and any(not (turn.automatic or turn.rests_at) for turn in table.turns):
        raise Refusal(tr("That game's player is not here just now. `/games` shows how to open a table."))
    pace = TablePace.FAST if table.pace_rules.is_brisk else TablePace.LIVE
    terms = replace(table.terms, alone=False, began_alone=True, pace=pace)
    return departures.retimed(replace(table, terms=terms, undo_point=None), change)


def price_for(table: AnyTable, player: int) -> int:
    """The buy-in, or for someone who has left this table with more than that, what they left with."""
    return max(table.price, table.left_with.get(player, 0))


def buy_in(table: AnyTable, change: TransitionContext, player: int, agreed: int | None = None) -> AnyTable:
    """`agreed` is the price that the player saw."""
    game = table.cash_game
    if game is None or table.stage is not Stage.PLAYING:
        raise Refusal(tr("That game cannot be bought into now."))
    table = with_company(table, change, player)
    seat = _vacancy(table, game.vacancies(table.state), table.seat_of(player))
    chips, returning = price_for(table, player), seat == table.seat_of(player)
    if table.is_for_chips and agreed is not None and chips > agreed:
        raise CostsMore(chips)
    if isinstance(game, CardRoomGame):
        step = game.sit_down(table.state, seat, change.rng, returning=returning, chips=chips)
    else:
        step = game.sit_down(table.state, seat, change.rng, returning=returning)
    table = replace(table, left_with={each: took for each, took in table.left_with.items() if each != player})
    change.effects.append(BuyIn(player, chips))
    return play.take_step(table.seated(seat, player), change, seat, "buy in", step)


def _vacancy(table: AnyTable, vacancies: tuple[int, ...], own: int | None) -> int:
    """Picks a buyer's seat: their own, a new one, or a leaver's. A busted player keeps their seat."""
    if not vacancies:
        raise Refusal(tr("No seat can be bought into now: the table is full, or this is its last hand."))
    if own is not None:
        if own not in vacancies:
            raise Refusal(tr("You still have chips in this game. You can buy in again once they are gone."))
        return own
    new = len(table.seats)
    if new in vacancies and new < table.seating.most:
        return new
    # In practice no ledger tells one owner's winnings from the next's.
    left = [seat for seat in vacancies if seat < new and table.seats[seat].away and table.terms.counts]
    if left:
        return left[0]
    raise Refusal(tr("That table is full."))


async def store_seats(transaction: Transaction, before: AnyTable | None, table: AnyTable) -> None:
    """Stores who is at the table. Raises `Refusal`, storing nothing, if anyone would be at too many."""
    was, now = _presence(before) if before else {}, _presence(table)
    is_live = table.pace_rules.takes_live_seat
    has_changed_pace = before is not None and before.pace_rules.takes_live_seat != is_live
    if now == was and not has_changed_pace:
        return
    # Nobody's leaving is refused because it leaves another player alone, with one more game that waits.
    is_left_alone = before is not None and before.stage is Stage.PLAYING and table.terms.alone
    for player, present in now.items():
        if present and not (is_left_alone or table.terms.deals) and (has_changed_pace or not was.get(player)):
            await _must_have_room(transaction, player, is_live=is_live, is_arriving=not was.get(player))
    await tables.set_seats(transaction, table.id, now, is_live=is_live)


async def _must_have_room(transaction: Transaction, player: int, *, is_live: bool, is_arriving: bool) -> None:
    others = await tables.channels_where_present(transaction, player, is_live=is_live)
    # The daily deal takes no place and needs none.
    if len(others) < (1 if is_live else MOST_WAITING + await daily.count_open_attempts(transaction, player)):
        return
    channel = f"<#{others[0]}>"
    if is_arriving:
        why = (
            tr("You already have a seat at a live table in {channel}.", channel=channel)
            if is_live
            else tr("You already have {most} games that wait.", most=MOST_WAITING)
        )
        raise Refusal(f"{why} {tr('`/table list` shows yours, and `/table leave` leaves one.')}")
    name = escaped((await players.by_id(transaction, [player]))[player].name)
    raise Refusal(
        tr(
            "{name} already has a seat at a live table in {channel}, so this game cannot go live as well.",
            name=name,
            channel=channel,
        )
        if is_live
        else tr(
            "{name} already has {most} games that wait, so this game cannot wait as well.",
            name=name,
            most=MOST_WAITING,
        )
    )


def _presence(table: AnyTable) -> dict[int, bool]:
    """Maps each player who has a seat to whether they are present. A seat kept by a rematch is left out."""
    is_playing = table.stage is Stage.PLAYING
    seats = [seat for seat in table.seats if seat.present or is_playing or seat.player in table.invited]
    return {seat.player: seat.present for seat in seats if seat.player is not None and table.is_open}
