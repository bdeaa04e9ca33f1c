"""When in a game each thing happened, so that it can be told in the name of whoever sat there then."""

from bot.games.euchre.model.events import Played
from bot.games.euchre.model.view import EuchreView
from bot.games.interface import Moment

# The parts of a deal. The play is counted in cards, since a result keeps its last trick but no events.
_BIDDING, _PLAY, _END = range(3)


def after_events(view: EuchreView, count: int) -> Moment:
    """The moment after the first `count` events of this deal's history."""
    public = [event for event in view.history[:count] if event.audience is None]
    cards = sum(isinstance(event, Played) for event in public)
    return (view.deal_number, _PLAY, cards) if cards else (view.deal_number, _BIDDING, len(public))


def of_trick(view: EuchreView, index: int) -> dict[int, Moment]:
    """By seat, when each card was played to a trick of this deal. The last may be the one under way."""
    tricks = [*(trick.plays for trick in view.tricks), view.trick]
    before = sum(map(len, tricks[:index]))
    return {seat: (view.deal_number, _PLAY, n) for n, (seat, _) in enumerate(tricks[index], before + 1)}


def of_end(deal_number: int) -> Moment:
    return deal_number, _END


def of_last_hand(view: EuchreView) -> Moment:
    """When the last finished deal ended."""
    return of_end(view.deal_number - (not view.over))


def of_final_trick(view: EuchreView) -> dict[int, Moment]:
    """By seat, when each card was played to the last trick of the last finished deal."""
    assert view.last_hand
    assert view.last_hand.final_trick
    deal, plays = of_last_hand(view)[0], view.last_hand.final_trick.plays
    before = (sum(view.last_hand.tricks) - 1) * len(plays)
    return {seat: (deal, _PLAY, n) for n, (seat, _) in enumerate(plays, before + 1)}
