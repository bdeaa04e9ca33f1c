"""A hand's last line. None is over two lines of a phone, which leaves room for three lines of buttons."""

from bot.games.poker.hand import Phase
from bot.games.poker.rules import MOST_MISSED
from bot.games.poker.view import PokerView, SeatView
from bot.games.scene import Scene
from bot.values.phrases import counted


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
        return "You are in at the next deal."
    if view.table.phase is Phase.CHOOSING and view.last_up is not None:
        return f"Your last card will come {'up' if view.last_up else 'down'}."
    if view.table.is_all_in(view.seat):
        return "You are all-in, and stay in to the showdown."
    return f"Your top-up of {own.adding:,} comes at the next deal." if own.adding else None


def _not_playing(own: SeatView) -> str | None:
    if own.went_out:
        return f"You went out in hand {own.went_out[0]}. You can stay and watch."
    if own.missed is not None:
        return (
            f"You are sitting out. After {counted(MOST_MISSED - own.missed, 'more hand')} you are cashed out."
            if own.missed < MOST_MISSED
            else "You are sitting out, and are cashed out after this hand."
        )
    return None if own.is_live or own.stack or own.adding else "You are out of chips."


def _decision(view: PokerView, stack: int) -> str:
    offer = view.offer
    if offer is None:
        return "Will your last card come **up**, for all to see, or **down**, for you alone?"
    if not offer.to_call:
        return "**Check** to stay in for nothing" + ("." if offer.barred else f", or **{offer.wager}**.")
    if offer.to_call == stack:
        return f"**{stack:,} to call**, which is all you have. Call to stay in, or fold."
    choice = (
        "Call to stay in, or fold. You cannot raise." if offer.barred else "Call to stay in, raise, or fold."
    )
    return f"**{offer.to_call:,} to call.** {choice}"
