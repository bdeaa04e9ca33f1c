"""The buttons that come and go. Each is offered only where its change would be allowed."""

from collections.abc import Iterator, Sequence

from bot.features.tables import admission, leaving, sharing
from bot.features.tables.ids import Action, ReviewId
from bot.features.tables.records import Ending
from bot.features.tables.screens.cash_seat import buy_in_button
from bot.features.tables.screens.parts import button
from bot.features.tables.table import ONLOOKER, AnyTable
from bot.runtime.activity import dry_run
from bot.runtime.screens import Recipient
from bot.values.language import tr
from bot.values.screen import Button


def buy_in(table: AnyTable, players: Sequence[int]) -> Iterator[Button]:
    if table.cash_game and _allows(table, admission.buy_in, players):
        yield buy_in_button(table, min(admission.price_for(table, player) for player in players))


def way_back(table: AnyTable, player: int) -> Iterator[Button]:
    if not table.cash_game and _allows(table, leaving.come_back, [player]):
        yield button(table, tr("I'm back"), Action.BACK, "success")


def ways_in(table: AnyTable) -> Iterator[Button]:
    """Yields the button by which an onlooker can join the game, if there is one."""
    outsiders = [ONLOOKER, *(player for player in table.invited if player not in table.players)]
    if _allows(table, admission.take_a_seat, outsiders):
        yield button(table, tr("Take a seat"), Action.SIT, "success")
    else:
        yield from buy_in(table, outsiders)


def ways_to_end(table: AnyTable, players: Sequence[int]) -> Iterator[Button]:
    if leaving.last_side(table):
        if _allows(table, leaving.take_the_win, players):
            yield button(table, tr("Take the win"), Action.WIN, "success")
    elif any(seat.agrees_to_end for seat in table.seats):
        undecided = [player for player in players if table.seat_of(player) in table.yet_to_agree]
        if _allows(table, leaving.ask_to_end, undecided):
            yield button(table, tr("Agree to end"), Action.END, "danger")
        if _allows(table, leaving.play_on, players):
            yield button(table, tr("Play on"), Action.PLAY_ON)


def afterwards(table: AnyTable, *, reviews: bool) -> Iterator[Button]:
    if occasion := table.terms.occasion:
        yield from occasion.words.buttons(table.id)
    else:
        yield button(table, tr("Play again"), Action.AGAIN, "success")
    has_a_hand = table.hands_ended or table.ending is Ending.PLAYED_OUT
    if reviews and has_a_hand and not table.terms.sealed:
        yield Button(tr("Review"), str(ReviewId(table.id)))


def share(table: AnyTable, recipient: Recipient) -> Iterator[Button]:
    """Yields "Share" for a private result. A DM has no channel to post it in."""
    if recipient.is_panel and sharing.may_be_shared(table):
        yield button(table, tr("Share"), Action.SHARE)


def _allows(table: AnyTable, transition: leaving.SeatChange, players: Sequence[int]) -> bool:
    return any(dry_run(table, transition, player) for player in players)
