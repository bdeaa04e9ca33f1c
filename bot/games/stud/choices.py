"""The moves that a seat is offered, why any other is refused, and reading what people type."""

from bot.games.amounts import read_amount
from bot.games.interface import Refusal
from bot.games.stud.betting import Offer
from bot.games.stud.moves import CALL, CHECK, DOWN, FOLD, UP, WAGERS, Action, Move
from bot.games.stud.view import StudView

_ALL_IN = ("all", "all in", "all-in", "allin")


def legal(view: StudView) -> list[Move]:
    """In no-limit these are presets: `check_move` allows every amount between them too."""
    if view.seat not in view.to_act:
        return []
    if (offer := view.offer) is None:
        return [UP, DOWN]
    moves = [FOLD, CALL if offer.to_call else CHECK]
    if offer.barred:
        return moves
    totals = {offer.least, *pot_sized(view, offer), offer.most}
    return moves + [
        Move(offer.wager, total) for total in sorted(totals) if offer.least <= total <= offer.most
    ]


def pot_sized(view: StudView, offer: Offer) -> tuple[int, int]:
    """The totals that call, and then raise by half the pot and by all of it."""
    pot = view.table.pot + offer.to_call
    return view.table.to_match + pot // 2, view.table.to_match + pot


def check_move(view: StudView, move: Move) -> None:
    _check_action(view, move.action)
    if move.action in WAGERS:
        _read_total(view, str(move.total))


def parse(view: StudView, text: str) -> Move:
    """A bet's amount means nothing outside the range allowed, so a bet is checked as it is read."""
    words = " ".join(text.casefold().split())
    if words in _ALL_IN:
        words = f"{view.offer.wager if view.offer else Action.BET} all"
    verb, _, amount = words.partition(" ")
    if verb not in list(Action) or (amount and verb not in WAGERS):
        raise Refusal("That is not a move. Try check, call, fold, bet 20, raise 40, up or down.")
    action, offer = Action(verb), view.offer
    if action not in WAGERS:
        return Move(action)
    if amount in _ALL_IN and offer and _calling_is_all_in(view):
        return CALL
    _check_action(view, action)
    assert offer
    return Move(action, _read_total(view, amount.removeprefix("to ")) if amount else offer.least)


def _calling_is_all_in(view: StudView) -> bool:
    """Either the seat has no more, or nobody else could match any more."""
    seats = enumerate(view.table.seats)
    deeper = [n for n, seat in seats if seat.is_live and seat.bet + seat.stack > view.table.to_match]
    return view.seat not in deeper or len(deeper) == 1


def _check_action(view: StudView, action: Action) -> None:
    if reason := _not_asked(view) or _not_offered(view, action):
        raise Refusal(reason)


def _not_asked(view: StudView) -> str:
    if view.seat in view.to_act:
        return ""
    if view.over:
        return "The game is over."
    if view.seat is not None and not view.table.seats[view.seat].is_live:
        return "You are not in this hand."
    return "It is not your turn."


def _not_offered(view: StudView, action: Action) -> str:
    offer, chooses = view.offer, action in (Action.UP, Action.DOWN)
    if offer is None:
        return "" if chooses else "First choose whether your last card comes up or down."
    if chooses:
        return "Up or down is only chosen for the last card, after the fifth round of betting."
    if action is Action.CHECK and offer.to_call:
        return f"You cannot check: it is {offer.to_call:,} to call."
    if action is Action.CALL and not offer.to_call:
        return "There is no bet to call. You can check."
    if action in WAGERS and offer.barred:
        return f"{offer.barred} You can call or fold."
    if action is Action.BET and offer.wager is Action.RAISE:
        return f"There is already a bet of {view.table.to_match:,}. You can call it, raise or fold."
    if action is Action.RAISE and offer.wager is Action.BET:
        return "There is no bet to raise. You can bet or check."
    return ""


def _read_total(view: StudView, amount: str) -> int:
    offer = view.offer
    assert offer
    try:
        return read_amount(amount, least=offer.least, most=offer.most)
    except Refusal as refusal:
        notes = [str(refusal)]
        if view.rules.is_limit:
            notes.append("Bets have a fixed size at a limit table.")
        elif offer.least < offer.most:
            notes.append("The most is all that you have.")
        if offer.wager is Action.RAISE:
            notes.append(f"Give the total to raise to: the bet stands at {view.table.to_match:,}.")
        raise Refusal(" ".join(notes)) from None
