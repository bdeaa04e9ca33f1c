"""A hand's controls: fold, then check or call, then the bets from the least up."""

from collections.abc import Sequence

from bot.games.poker.betting import Offer
from bot.games.poker.choices import pot_sized
from bot.games.poker.moves import CALL, CHECK, DEAL, DOWN, FOLD, UP, WAGERS, Action, Move
from bot.games.poker.view import PokerView
from bot.text.phone import rows_height
from bot.text.words import Choice, ChoiceRow, Menu, Tone
from bot.values.screen import Button

# Three lines of buttons.
_MOST_HEIGHT = 120


def label(view: PokerView, move: Move) -> str:
    if move in (UP, DOWN):
        return f"Last card {move}"
    if move in (FOLD, CHECK, DEAL):
        return str(move).capitalize()
    assert view.seat is not None
    own = view.table.seats[view.seat]
    if move == CALL:
        price = view.table.to_call(view.seat)
        return f"Call {price:,}" + ", all-in" * (price == own.stack)
    verb = "Bet" if move.action is Action.BET else "Raise to"
    return f"{verb} {move.total:,}" + ", all-in" * (move.total == own.bet + own.stack)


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
    verb = "Raise to" if offer.wager is Action.RAISE else "Bet"
    other = Choice("Other…", str(offer.wager), asks=f"{verb}: {offer.least:,} to {offer.most:,}")
    sizes = [_size(view, offer, move) for move in wagers[1:]]
    buttons = [(*answers, *least), (*sizes, other)]
    if rows_height(tuple(Button(choice.label, None) for choice in row) for row in buttons) <= _MOST_HEIGHT:
        return [*buttons]
    # Long amounts would take a line each.
    return [(*answers, other), Menu(f"{verb}…", (*least, *sizes))]


def _size(view: PokerView, offer: Offer, move: Move) -> Choice:
    if move.total == offer.most:
        return Choice(f"All-in {move.total:,}", str(move))
    size = "½ pot" if move.total == pot_sized(view, offer)[0] else "Pot"
    # A bare "Pot 126" on a raise would read as the size of the pot.
    link = ": to" if offer.wager is Action.RAISE else ""
    return Choice(f"{size}{link} {move.total:,}", str(move))
