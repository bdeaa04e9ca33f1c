"""The row of buttons under a hand's moves. A phone has room for four short ones."""

from collections.abc import Iterator

from bot.features.games import Presentation
from bot.features.tables import interventions, notes, play
from bot.features.tables.ids import Action, HandPage, PageId, ReactId, TableId
from bot.features.tables.reactions import EMOTES
from bot.features.tables.records import Stage
from bot.features.tables.screens import cash_seat, offers
from bot.features.tables.screens.parts import TableContext, button, link_to_table
from bot.features.tables.table import AnyTable
from bot.runtime.screens import Recipient
from bot.values.language import tr
from bot.values.screen import Button, Link


def row(
    context: TableContext, presentation: Presentation, recipient: Recipient, seat: int, page: HandPage
) -> tuple[Button | Link, ...]:
    """The permanent buttons come first, so that none shifts under a thumb."""
    table = context.activity
    if table.stage is Stage.ENDED:
        # In the channel, the table just above has them.
        afterwards = () if recipient.sees_public else offers.afterwards(table, reviews=presentation.reviews)
        return (*afterwards, *offers.share(table, recipient), *link_to_table(context))
    if page is HandPage.REACT:
        return emotes(table, is_on_hand=True)
    if page is not HandPage.HAND:
        may_leave = table.seats[seat].present and (table.channel_id or not table.terms.occasion)
        return (
            _to(table, tr("Back"), HandPage.HAND),
            button(table, tr("Rules"), Action.RULES),
            *link_to_table(context),
            *([button(table, tr("Leave"), Action.LEAVE)] if may_leave else []),
        )
    own = tuple(_passing(context, presentation, recipient.player, seat))
    return (*tuple(_permanent(table, presentation))[: 5 - len(own)], *own)


def emotes(table: AnyTable, *, is_on_hand: bool) -> tuple[Button, ...]:
    return tuple(
        Button("", str(ReactId(table.id, key, 1 if is_on_hand else None)), emoji=emoji)
        for key, emoji in EMOTES.items()
    )


def _to(table: AnyTable, label: str, page: HandPage) -> Button:
    return Button(label, str(PageId(table.id, page)))


def _permanent(table: AnyTable, presentation: Presentation) -> Iterator[Button]:
    if table.allows_undo:
        point = table.undo_point
        yield Button(tr("Undo"), str(TableId(table.id, Action.UNDO, point.decision)) if point else None)
    elif len(table.players) > 1:
        yield _to(table, tr("React"), HandPage.REACT)
    if presentation.words.scored_events:
        yield _to(table, tr("Score", context="button"), HandPage.SCORE)
    yield _to(table, tr("More"), HandPage.MORE)


def _passing(context: TableContext, presentation: Presentation, player: int, seat: int) -> Iterator[Button]:
    """Yields the buttons that come and go."""
    table = context.activity
    yield from offers.buy_in(table, [player])
    if table.seats[seat].away:
        yield from offers.way_back(table, player)
        return
    ahead, turn = presentation.words.decide_ahead, table.asked(seat)
    if table.seats[seat].decided_ahead:
        yield Button("✓ " + tr("{move} (undo)", move=ahead), str(TableId(table.id, Action.AHEAD)), "primary")
    elif not table.turn_of(seat) and play.may_decide_ahead(table, seat):
        yield Button(str(ahead), str(TableId(table.id, Action.AHEAD, table.hands_ended)))
    if turn and interventions.may_claim(table, seat):
        yield Button(tr("The rest are mine"), str(TableId(table.id, Action.CLAIM, turn.decision)), "success")
    elif turn and presentation.hints and table.terms.hints and not notes.hint(context.note, turn):
        yield button(table, tr("Hint"), Action.HINT)
    yield from cash_seat.controls(table, seat)
    if turns := interventions.turns_to_extend(table, player):
        yield Button(
            tr("Give time"), str(TableId(table.id, Action.GIVE_TIME, interventions.offer_number(turns)))
        )
    yield from offers.ways_to_end(table, [player])
