"""A cash seat's own buttons, and the question for a returner who has to bring more than the buy-in."""

from collections.abc import Iterator

from bot.features.tables import cash_seat
from bot.features.tables.ids import Action, TableId
from bot.features.tables.screens.parts import button
from bot.features.tables.table import AnyTable
from bot.values.language import tr
from bot.values.screen import Button, Screen

# "Top up" is offered once a stack is short by this share of the buy-in.
_SHORT = 1 / 4


def controls(table: AnyTable, seat: int) -> Iterator[Button]:
    if not (status := cash_seat.status(table, seat)):
        return
    if status.sits_out:
        yield button(table, tr("Deal me in"), Action.DEAL_IN, "success")
    elif status.may_sit_out:
        yield button(table, tr("Sit out"), Action.SIT_OUT)
    # With nothing left, the offer is "Buy in". On a turn, the moves need the room.
    if _SHORT * table.price <= status.top_up < table.price and not table.asked(seat):
        label = tr("Top up {chips}", chips=status.top_up)
        yield Button(label, str(TableId(table.id, Action.TOP_UP, status.top_up)))


def buy_in_button(table: AnyTable, chips: int) -> Button:
    """A price above the buy-in is in the id, so that nobody pays more than the button said."""
    label = tr("Buy in for {chips}", chips=chips) if table.is_for_chips else tr("Buy in")
    return Button(
        label, str(TableId(table.id, Action.BUY_IN, chips if chips > table.price else None)), "success"
    )


def dearer(table: AnyTable, chips: int) -> Screen:
    text = tr("You left this table with {chips} chips, so that is what you bring back to it.", chips=chips)
    return Screen(text, ((buy_in_button(table, chips),),))
