"""A hand's controls: fold, then check or call, then the bets from the least up."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.poker.betting import Offer
from bot.games.poker.choices import pot_sized
from bot.games.poker.moves import CALL, CHECK, DEAL, DOWN, FOLD, UP, WAGERS, Action, Move
from bot.games.poker.view import PokerView
from bot.text.phone import rows_height
from bot.text.words import Choice, ChoiceRow, Menu, Tone
from bot.values.language import Phrase, tr
from bot.values.screen import Button

# Three lines of buttons.
_MOST_HEIGHT = 120
_LABELS = {
    # Translators: the buttons to fold, call and raise share a line of 28 letters, with their amounts.
    Action.FOLD: Phrase("Fold", context="poker move"),
    Action.CHECK: Phrase("Check", context="poker move"),
    Action.CALL: Phrase("Call {chips}", context="poker move"),
    Action.BET: Phrase("Bet {chips}", context="poker move"),
    Action.RAISE: Phrase("Raise to {chips}", context="poker move"),
    Action.UP: Phrase("Last card up"),
    Action.DOWN: Phrase("Last card down"),
    Action.DEAL: Phrase("Deal", context="poker move"),
}


class _Sizing(NamedTuple):
    half_pot: Phrase
    pot: Phrase
    menu: Phrase
    # A text box's label.
    asks: Phrase


_SIZINGS = {
    Action.BET: _Sizing(
        Phrase("½ pot {chips}"),
        Phrase("Pot {chips}", context="poker move"),
        Phrase("Bet…", context="poker move"),
        Phrase("Bet: {least} to {most}", context="poker move"),
    ),
    # A bare "Pot 126" on a raise would read as the size of the pot.
    Action.RAISE: _Sizing(
        Phrase("½ pot: to {chips}"),
        Phrase("Pot: to {chips}"),
        Phrase("Raise to…"),
        Phrase("Raise to: {least} to {most}"),
    ),
}


def label(view: PokerView, move: Move) -> str:
    if move != CALL and move.action not in WAGERS:
        return tr(_LABELS[move.action])
    assert view.seat is not None
    own = view.table.seats[view.seat]
    chips, most = (
        (view.table.to_call(view.seat), own.stack) if move == CALL else (move.total, own.bet + own.stack)
    )
    said = tr(_LABELS[move.action], chips=chips)
    return f"{said}, {tr('all-in', context='poker seat')}" if chips == most else said


def rows(view: PokerView, legal: Sequence[Move]) -> list[ChoiceRow]:
    def button(move: Move, tone: Tone) -> Choice:
        return Choice(label(view, move), str(move), tone)

    offer = view.offer
    if not legal or DEAL in legal:
        return []
    if offer is None:
        return [(button(UP, Tone.MAIN), button(DOWN, Tone.MAIN))]
    answers = (
        button(FOLD, Tone.RISKY if CALL in legal else Tone.PLAIN),
        button(CALL if CALL in legal else CHECK, Tone.GOOD),
    )
    wagers = [move for move in legal if move.action in WAGERS]
    least = [button(move, Tone.MAIN) for move in wagers[:1]]
    if len(wagers) < 2:
        return [(*answers, *least)]
    sizing = _SIZINGS[offer.wager]
    asks = tr(sizing.asks, least=offer.least, most=offer.most)
    other = Choice(tr("Other…", context="poker move"), str(offer.wager), asks=asks)
    sizes = [_size(view, offer, move) for move in wagers[1:]]
    buttons = [(*answers, *least), (*sizes, other)]
    if rows_height(tuple(Button(choice.label, None) for choice in row) for row in buttons) <= _MOST_HEIGHT:
        return [*buttons]
    # Long amounts would take a line each.
    return [(*answers, other), Menu(tr(sizing.menu), (*least, *sizes))]


def _size(view: PokerView, offer: Offer, move: Move) -> Choice:
    if move.total == offer.most:
        return Choice(tr("All-in {chips}", chips=move.total), str(move))
    sizing = _SIZINGS[offer.wager]
    size = sizing.half_pot if move.total == pot_sized(view, offer)[0] else sizing.pot
    return Choice(tr(size, chips=move.total), str(move))
