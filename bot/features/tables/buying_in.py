"""Joining and leaving a cash game while it is being played."""

from msgspec.structs import replace

from bot.features.tables import admission, play
from bot.features.tables.effects import BuyIn, Entry, Mover
from bot.features.tables.table import AnyTable, Stage
from bot.runtime.activity import TransitionContext
from bot.values.refusal import Refusal


def buy_in(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    game = table.cash_game
    if game is None or table.stage is not Stage.PLAYING:
        raise Refusal("That game cannot be bought into now.")
    table = admission.with_company(table, change, player)
    seat = _vacancy(table, game.vacancies(table.state), table.seat_of(player))
    step = game.sit_down(table.state, seat, change.rng, returning=seat == table.seat_of(player))
    change.effects.append(BuyIn(player))
    change.effects.append(
        Entry(seat=seat, player=player, mover=Mover.PERSON, move="buy in", events=step.events)
    )
    return play.advance(table.seated(seat, player), change, step)


def cash_out(table: AnyTable, change: TransitionContext, seat: int, mover: Mover) -> AnyTable:
    assert table.cash_game
    step = table.cash_game.cash_out(table.state, seat, change.rng, unseen=table.is_holding)
    player = table.seats[seat].player
    change.effects.append(Entry(seat=seat, player=player, mover=mover, move="cash out", events=step.events))
    return play.advance(replace(table, turns=tuple(t for t in table.turns if t.seat != seat)), change, step)


def a_leaver_has_chips_in(table: AnyTable) -> bool:
    """Then those who stayed could void a pot that they were losing to someone who is all in."""
    owed = table.cash_game.call_off(table.state) if table.cash_game else ()
    return any(table.seats[payment.seat].away for payment in owed)


def _vacancy(table: AnyTable, vacancies: tuple[int, ...], own: int | None) -> int:
    """Their own seat, else a new one, else one whose owner has left. A busted player keeps theirs."""
    if not vacancies:
        raise Refusal("No seat can be bought into now: the table is full, or this is its last hand.")
    if own is not None:
        if own not in vacancies:
            raise Refusal("You still have chips in this game. You can buy in again once they are gone.")
        return own
    new = len(table.seats)
    if new in vacancies and new < table.seating.most:
        return new
    # In practice no ledger tells one owner's winnings from the next's.
    left = [seat for seat in vacancies if seat < new and table.seats[seat].away and table.terms.counts]
    if left:
        return left[0]
    raise Refusal("That table is full.")
