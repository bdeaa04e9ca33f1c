"""Topping up and sitting out, in a cash game that allows them."""

from typing import Any

from bot.features.tables import leaving, play
from bot.features.tables.effects import BuyIn
from bot.features.tables.records import Stage
from bot.features.tables.table import AnyTable
from bot.games.amounts import read_amount
from bot.games.interface import CardRoomGame, SeatStatus
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.refusal import Refusal


def status(table: AnyTable, seat: int) -> SeatStatus | None:
    """Returns None unless the seat's owner is playing a cash game that has these customs."""
    game = table.cash_game
    if isinstance(game, CardRoomGame) and table.stage is Stage.PLAYING and table.seats[seat].present:
        return game.status(table.state, seat, unseen=table.is_holding)
    return None


def top_up(table: AnyTable, change: TransitionContext, player: int, amount: str) -> AnyTable:
    """With no `amount`, tops up to the buy-in."""
    if table.tournament:
        raise Refusal(tr("A tournament has no top-ups: everyone plays with the chips that they began with."))
    game, seat, now = _own_seat(table, player)
    if not now.top_up:
        raise Refusal(
            tr(
                "A top-up needs a stack under the buy-in of {chips}, and a hand still to come.",
                chips=table.price,
            )
        )
    chips = read_amount(amount, most=now.top_up) if amount else now.top_up
    step = game.top_up(table.state, seat, chips, change.rng, unseen=table.is_holding)
    change.effects.append(BuyIn(player, chips))
    return play.take_step(table, change, seat, "top up", step)


def sit_out(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    game, seat, now = _own_seat(table, player)
    if now.sits_out:
        return table
    step = game.sit_out(table.state, seat, change.rng, unseen=table.is_holding)
    return play.take_step(table, change, seat, "sit out", step)


def deal_in(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    game, seat, now = _own_seat(table, player)
    if not now.sits_out:
        return table
    return play.take_step(table, change, seat, "deal in", game.come_back(table.state, seat, change.rng))


def _own_seat(table: AnyTable, player: int) -> tuple[CardRoomGame[Any, Any, Any, Any], int, SeatStatus]:
    seat = leaving.own_seat(table, player)
    if table.stage is Stage.LOBBY:
        raise Refusal(tr("The game has not begun yet."))
    if not ((now := status(table, seat)) and isinstance(table.game, CardRoomGame)):
        raise Refusal(tr("That is for someone who is playing in a cash game."))
    return table.game, seat, now
