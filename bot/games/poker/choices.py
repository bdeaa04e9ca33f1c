"""The moves that a seat is offered, and why any other is refused."""

from fractions import Fraction

from bot.games.amounts import read_amount
from bot.games.interface import Refusal
from bot.games.poker.betting import Offer
from bot.games.poker.hand import Phase
from bot.games.poker.moves import CALL, CHECK, DEAL, DOWN, FOLD, UP, WAGERS, Action, Move
from bot.games.poker.view import PokerView
from bot.values.language import tr


def legal(view: PokerView) -> list[Move]:
    """In no-limit these are presets: `check_move` allows every amount between them too."""
    if view.seat not in view.to_act:
        return []
    if (offer := view.offer) is None:
        return [DEAL] if view.table.phase is Phase.SHOWING else [UP, DOWN]
    moves = [FOLD, CALL if offer.to_call else CHECK]
    if offer.barred:
        return moves
    totals = {offer.least, *pot_sized(view, offer), offer.most}
    return moves + [
        Move(offer.wager, total) for total in sorted(totals) if offer.least <= total <= offer.most
    ]


def pot_sized(view: PokerView, offer: Offer) -> tuple[int, int]:
    """The totals that call, and then raise by half the pot and by all of it."""
    return pot_share(view, offer, Fraction(1, 2)), pot_share(view, offer, Fraction(1))


def pot_share(view: PokerView, offer: Offer, share: Fraction) -> int:
    return view.table.to_match + int((view.table.pot + offer.to_call) * share)


def check_move(view: PokerView, move: Move) -> None:
    check_action(view, move.action)
    if move.action in WAGERS:
        read_total(view, str(move.total))


def check_action(view: PokerView, action: Action) -> None:
    if reason := _not_asked(view) or _not_now(view, action) or _not_offered(view, action):
        raise Refusal(reason)


def _not_asked(view: PokerView) -> str:
    if view.seat in view.to_act:
        return ""
    if view.over:
        return tr("The game is over.")
    if view.seat is not None and not view.table.seats[view.seat].is_live:
        return tr("You are not in this hand.")
    return tr("It is not your turn.")


def _not_now(view: PokerView, action: Action) -> str:
    offer, chooses = view.offer, action in (Action.UP, Action.DOWN)
    if view.table.phase is Phase.SHOWING:
        return "" if action is Action.DEAL else tr("The betting is over, and the cards are being dealt out.")
    if action is Action.DEAL:
        return tr("The next cards come when this round is over.")
    if chooses and not view.rules.has_choice:
        return tr("No card is chosen up or down in this game.")
    if offer is None:
        return "" if chooses else tr("First choose whether your last card comes up or down.")
    if chooses:
        return tr("Up or down is only chosen for the last card, after the fifth round of betting.")
    return ""


def _not_offered(view: PokerView, action: Action) -> str:
    if (offer := view.offer) is None:
        return ""
    if action is Action.CHECK and offer.to_call:
        return tr("You cannot check: it is {chips} to call.", chips=offer.to_call)
    if action is Action.CALL and not offer.to_call:
        return tr("There is no bet to call. You can check.")
    if action in WAGERS and offer.barred:
        instead = tr("You can call or fold.") if offer.to_call else tr("You can check.")
        return f"{offer.barred} {instead}"
    if action is Action.BET and offer.wager is Action.RAISE:
        if not offer.to_call:
            return tr("Your blind is already the bet. You can check or raise.")
        return tr(
            "There is already a bet of {chips}. You can call it, raise or fold.", chips=view.table.to_match
        )
    if action is Action.RAISE and offer.wager is Action.BET:
        return tr("There is no bet to raise. You can bet or check.")
    return ""


def read_total(view: PokerView, amount: str) -> int:
    offer = view.offer
    assert offer
    try:
        return read_amount(amount, least=offer.least, most=offer.most)
    except Refusal as refusal:
        notes = [str(refusal)]
        if view.rules.is_limit:
            notes.append(tr("Bets have a fixed size at a limit table."))
        elif offer.least < offer.most:
            notes.append(tr("The most is all that you have."))
        if offer.wager is Action.RAISE:
            notes.append(
                tr("Give the total to raise to: the bet stands at {chips}.", chips=view.table.to_match)
            )
        raise Refusal(" ".join(notes)) from None
