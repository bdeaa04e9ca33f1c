"""A hand's last line. None is over two lines of a phone, which leaves room for three lines of buttons."""

from bot.games.scene import Scene
from bot.games.stud.state import Phase
from bot.games.stud.view import StudView


def question(scene: Scene[StudView]) -> str | None:
    view = scene.view
    if view.seat is None or view.over or scene.winners:
        return None
    own = view.table.seats[view.seat]
    if own.left:
        return None
    if not own.is_live and not own.stack:
        return "You are out of chips."
    if scene.holding:
        return None
    if view.seat in scene.to_act:
        return _decision(view, own.stack)
    if own.sold or not own.cards:
        return "You are in at the next deal."
    if view.table.phase is Phase.CHOOSING and view.last_up is not None:
        return f"Your last card will come {'up' if view.last_up else 'down'}."
    return "You are all-in, and stay in to the showdown." if view.table.is_all_in(view.seat) else None


def _decision(view: StudView, stack: int) -> str:
    offer = view.offer
    if offer is None:
        return "Will your last card come **up**, for all to see, or **down**, for you alone?"
    if not offer.to_call:
        return "**Check** to stay in for nothing" + ("." if offer.barred else ", or **bet**.")
    if offer.to_call == stack:
        return f"**{stack:,} to call**, which is all you have. Call to stay in, or fold."
    choice = (
        "Call to stay in, or fold. You cannot raise." if offer.barred else "Call to stay in, raise, or fold."
    )
    return f"**{offer.to_call:,} to call.** {choice}"
