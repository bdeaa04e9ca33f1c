"""A hand's last line. None is over two lines of a phone, which leaves room for three lines of buttons."""

from bot.games.poker.hand import Phase
from bot.games.poker.moves import Action
from bot.games.poker.rules import MOST_MISSED
from bot.games.poker.view import PokerView, SeatView
from bot.games.scene import Scene
from bot.values.language import tr


def question(scene: Scene[PokerView]) -> str | None:
    view = scene.view
    if view.seat is None or view.over or scene.winners:
        return None
    own = view.table.seats[view.seat]
    if own.left:
        return None
    if away := _not_playing(own):
        return away
    if scene.holding or view.table.phase is Phase.SHOWING:
        return None
    if view.seat in scene.to_act:
        return _decision(view, own.stack)
    if own.sold or not own.cards:
        return tr("You are in at the next deal.")
    if view.table.phase is Phase.CHOOSING and view.last_up is not None:
        return tr("Your last card will come up.") if view.last_up else tr("Your last card will come down.")
    if view.table.is_all_in(view.seat):
        return tr("You are all-in, and stay in to the showdown.")
    return tr("Your top-up of {chips} comes at the next deal.", chips=own.adding) if own.adding else None


def _not_playing(own: SeatView) -> str | None:
    if own.went_out:
        return tr("You went out in hand {number}. You can stay and watch.", number=own.went_out[0])
    if own.missed is not None and own.missed < MOST_MISSED:
        return tr(
            "You are sitting out. After {n} more hand you are cashed out.",
            "You are sitting out. After {n} more hands you are cashed out.",
            n=MOST_MISSED - own.missed,
        )
    if own.missed is not None:
        return tr("You are sitting out, and are cashed out after this hand.")
    return None if own.is_live or own.stack or own.adding else tr("You are out of chips.")


def _decision(view: PokerView, stack: int) -> str:
    offer = view.offer
    if offer is None:
        return tr("Will your last card come **up**, for all to see, or **down**, for you alone?")
    if not offer.to_call:
        if offer.barred:
            return tr("**Check** to stay in for nothing.")
        if offer.wager is Action.BET:
            return tr("**Check** to stay in for nothing, or **bet**.")
        return tr("**Check** to stay in for nothing, or **raise**.")
    if offer.to_call == stack:
        return tr("**{chips} to call**, which is all you have. Call to stay in, or fold.", chips=stack)
    if offer.barred:
        return tr("**{chips} to call.** Call to stay in, or fold. You cannot raise.", chips=offer.to_call)
    return tr("**{chips} to call.** Call to stay in, raise, or fold.", chips=offer.to_call)
