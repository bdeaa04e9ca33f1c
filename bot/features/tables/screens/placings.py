"""Who finished where in an ended game. The result's words and its card both read this."""

from typing import NamedTuple

from bot.features.sitters import sitter_of
from bot.features.tables.screens.parts import TableContext, sitters
from bot.games.interface import Outcome
from bot.games.scene import Sitter


class Placing(NamedTuple):
    sitter: Sitter
    # None is the computer.
    player: int | None
    # None for someone whose seat in a cash game has since been bought.
    seat: int | None
    # From 0. None if the game has no result, or its occasion says who won.
    place: int | None
    # A tie among everyone is nobody's win.
    has_won: bool


def placings(context: TableContext) -> list[Placing]:
    """Returns everyone who played, the best first, with partners together."""
    table = context.activity
    who: list[tuple[Sitter, int | None, int | None]]
    if table.cash_game and table.nets:
        # Its places are by seat, and its winner may no longer have one.
        who = [(sitter_of(context.players[player]), player, table.seat_of(player)) for player in table.nets]
        places = Outcome.by_highest(list(table.nets.values())).places
    else:
        who = [(sitter, table.seats[seat].player, seat) for seat, sitter in enumerate(sitters(context))]
        places = table.places or (0,) * len(who)
    is_decided = bool(table.places) and not table.result_of_event
    order = sorted(zip(who, places, strict=True), key=lambda pair: (pair[1], (pair[0][2] or 0) % table.sides))
    return [
        Placing(*each, place if is_decided else None, is_decided and place == 0 and any(places))
        for each, place in order
    ]
