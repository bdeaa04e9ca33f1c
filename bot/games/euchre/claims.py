"""The proof that the seat on lead takes every trick that is left, from what that seat knows."""

from collections.abc import Iterator, Sequence

from bot.games.cards import Card
from bot.games.euchre.model.moves import Play
from bot.games.euchre.model.pack import Power
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.search.locations import Kind
from bot.games.euchre.search.whereabouts import Whereabouts


def sure_lead(view: EuchreView) -> Play | None:
    """Returns the first card of a sweep that nobody can stop: trumps first, and each suit from the top."""
    is_on_lead = view.phase is Phase.PLAY and view.to_act == (view.seat,) and not view.trick
    # A covered card need not follow suit, so it cannot be drawn out.
    if not is_on_lead or len(view.cards) < 2 or any(stack.covers for row in view.stacks for stack in row):
        return None
    cards = view.pack.arrange(view.cards, view.trump)
    own = [view.power(card) for card in cards]
    if any(_may_stop(view, own, [view.power(card) for card in theirs]) for theirs in _may_hold(view)):
        return None
    return Play(cards[0])


def _may_hold(view: EuchreView) -> Iterator[list[Card]]:
    """Yields the cards that each other seat in play may hold. A partner counts, as they could overtake."""
    where = Whereabouts(view)
    played = {number for _, number in where.plays}
    places = {number: {place} for number, place in where.known.items() if number not in played}
    places |= where.choices(sensible=False)
    for seat in set(range(view.players)) - {view.seat, *view.sitting_out}:
        face_up = [stack.top for stack in view.stacks[seat] if stack.top]
        held = [where.cards[number] for number, among in places.items() if (Kind.HAND, seat) in among]
        yield [*held, *(card for card in face_up if card not in held)]


def _may_stop(view: EuchreView, own: Sequence[Power], theirs: Sequence[Power]) -> bool:
    """Whether some hand of these cards can keep a winner, or a trump to ruff with, until it is wanted."""
    for suit in {view.trump, *(card.suit for card in own)}:
        leads = [card.strength for card in own if card.suit is suit]
        guards = sorted((card.strength for card in theirs if card.suit is suit), reverse=True)[: len(own)]
        if suit is view.trump and len(guards) > len(leads):
            return True
        if guards and guards[0] > leads[: len(guards)][-1]:
            return True
    return False
