"""What a player at the table would have noticed: who is a friend, and which cards are still out."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from bot.games.cards import Card, Suit
from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.events import Exchanged, Played
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.view import EuchreView, UpcardFate
from bot.games.euchre.variants.catalogue import variant_of


def friends(view: EuchreView) -> set[int]:
    """The other seats that are known to want the same tricks."""
    assert view.seat is not None
    side = view.sides[view.seat]
    found = set(range(view.seat % view.teams, view.players, view.teams)) if view.teams else set()
    if side is Side.MAKERS or (side is Side.DEFENDERS and variant_of(view.rules).scoring.defenders_pool):
        found |= {seat for seat, other in enumerate(view.sides) if other is side}
    return found - {view.seat}


def outstanding(view: EuchreView) -> list[Card]:
    """The cards that may still turn up in another seat's hand."""
    gone = list(view.cards)
    for event in view.history:
        if isinstance(event, Played):
            gone.append(event.card)
        elif isinstance(event, Exchanged) and not event.got:
            gone += event.gave
    if view.upcard and view.upcard_fate is UpcardFate.TURNED_DOWN:
        gone.append(view.upcard)
    return list((Counter(view.pack.cards) - Counter(gone)).elements())


def by_suit(view: EuchreView, cards: Iterable[Card], trump: Suit | None) -> defaultdict[Suit, list[int]]:
    """The strengths of `cards` in each suit, the highest first."""
    suits: defaultdict[Suit, list[int]] = defaultdict(list)
    for suit, strength in sorted(map(powers(view.pack, trump).__getitem__, cards), reverse=True):
        suits[suit].append(strength)
    return suits


def voids(view: EuchreView) -> set[tuple[int, Suit]]:
    """Each seat with a suit that it has failed to follow."""
    power = powers(view.pack, view.trump)
    return {
        (seat, power[plays[0][1]].suit)
        for plays in (*(trick.plays for trick in view.tricks), view.trick)
        for seat, card in plays
        if power[card].suit is not power[plays[0][1]].suit
    }
