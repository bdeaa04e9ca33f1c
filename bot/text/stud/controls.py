"""A hand's buttons. Each kind of move keeps its place from turn to turn."""

from collections.abc import Sequence

from bot.games.stud.choices import pot_sized
from bot.games.stud.moves import CALL, CHECK, DOWN, FOLD, UP, WAGERS, Action, Move
from bot.games.stud.view import StudView
from bot.text.words import Choice, ChoiceRow, Tone

_SIZES = ("½ pot", "Pot", "All-in")
_OTHER = "Other…"


def label(view: StudView, move: Move) -> str:
    if move in (UP, DOWN):
        return f"Last card {move}"
    if move in (FOLD, CHECK):
        return str(move).capitalize()
    assert view.seat is not None
    own = view.table.seats[view.seat]
    if move == CALL:
        price = view.table.to_call(view.seat)
        return f"Call {price:,}" + ", all-in" * (price == own.stack)
    verb = "Bet" if move.action is Action.BET else "Raise to"
    return f"{verb} {move.total:,}" + ", all-in" * (move.total == own.bet + own.stack)


def rows(view: StudView, legal: Sequence[Move]) -> list[ChoiceRow]:
    wagers = [move for move in legal if move.action in WAGERS]
    first = _first_row(view, legal, wagers)
    return [first] if view.rules.is_limit else [first, _sizes(view, wagers)]


def _first_row(view: StudView, legal: Sequence[Move], wagers: list[Move]) -> ChoiceRow:
    def button(move: Move, tone: Tone) -> Choice:
        return Choice(label(view, move), str(move), tone)

    if not legal:
        return Choice("Fold"), Choice("Check"), Choice("Bet")
    if UP in legal:
        return button(UP, Tone.MAIN), button(DOWN, Tone.MAIN)
    return (
        button(FOLD, Tone.RISKY if CALL in legal else Tone.PLAIN),
        button(CALL if CALL in legal else CHECK, Tone.GOOD),
        button(wagers[0], Tone.MAIN) if wagers else Choice("Raise"),
    )


def _sizes(view: StudView, wagers: list[Move]) -> ChoiceRow:
    offer = view.offer
    if offer is None or len(wagers) < 2:
        return tuple(Choice(words) for words in (*_SIZES, _OTHER))
    larger = {move.total: move for move in wagers[1:]}
    half, pot = pot_sized(view, offer)
    # An amount gets one button, and if it is the whole stack, that button says so.
    all_in = larger.pop(offer.most)
    moves = larger.pop(half, None), larger.pop(pot, None), all_in
    to = " to" * (offer.wager is Action.RAISE)
    asks = f"{offer.wager.capitalize()}{to}: {offer.least:,} to {offer.most:,}"

    def preset(size: str, move: Move | None) -> Choice:
        if move is None:
            return Choice(size)
        # A bare "Pot 126" on a raise would read as the size of the pot.
        link = ": to" if to and move is not all_in else ""
        return Choice(f"{size}{link} {move.total:,}", str(move))

    return (*map(preset, _SIZES, moves), Choice(_OTHER, str(offer.wager), asks=asks))
