"""What a seat can work out about its own cards once trump is set."""

from bot.games.cards import Card, Suit
from bot.games.euchre.computer.inference import friends, outstanding, voids
from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.pack import KINDS
from bot.games.euchre.model.view import EuchreView, UpcardFate
from bot.games.euchre.reasons.phrases import trumps_in
from bot.values.language import Phrase


class Reading:
    def __init__(self, view: EuchreView) -> None:
        assert view.seat is not None
        self.view, self.voids = view, voids(view)
        self.trumps = trumps_in(view, view.cards, view.trump)
        self.defends = view.sides[view.seat] is Side.DEFENDERS
        self.makes = view.sides[view.seat] is Side.MAKERS
        playing = set(range(view.players)) - {view.seat, *view.sitting_out}
        self.allies = playing & friends(view)
        self.foes = playing - self.allies
        self.to_come = playing - {seat for seat, _ in view.trick}
        self.foes_to_come = self.foes & self.to_come
        self.out = outstanding(view)
        if view.upcard in self.out and view.dealer in view.sitting_out and not view.rules.call_for_best:
            self.out.remove(view.upcard)

    def suit(self, card: Card) -> Suit:
        return self.view.power(card).suit

    def strength(self, card: Card) -> int:
        return self.view.power(card).strength

    def kind(self, card: Card) -> Phrase:
        """Such as "club", or "trump"."""
        return Phrase("trump", context="one of a suit") if card in self.trumps else KINDS[self.suit(card)]

    def held(self, card: Card) -> list[Card]:
        """The seat's cards of the same suit, the highest first."""
        same = (other for other in self.view.cards if self.suit(other) is self.suit(card))
        return sorted(same, key=self.strength, reverse=True)

    def may_hold(self, seats: set[int], suit: Suit | None) -> list[Card]:
        """The cards of a suit that any of these seats may have."""
        view = self.view
        # A seat that has run out of a suit may still turn one up on a stack.
        seats = {seat for seat in seats if (seat, suit) not in self.voids or view.stacks[seat]}
        cards = [card for card in self.out if self.suit(card) is suit] if seats else []
        dealer_has_it = view.upcard_fate is UpcardFate.TAKEN and not (
            view.swapped or view.rules.call_for_best
        )
        if view.upcard in cards and dealer_has_it and view.dealer not in seats:
            cards.remove(view.upcard)
        return cards

    def above(self, card: Card, seats: set[int] | None = None) -> list[Card]:
        """The higher cards of its suit that these seats, or else any opponent, may have."""
        theirs = self.may_hold(self.foes if seats is None else seats, self.suit(card))
        return [other for other in theirs if self.strength(other) > self.strength(card)]

    def are_equal(self, one: Card, other: Card) -> bool:
        """Whether they are of one suit, and no card that is out or on the table comes between them."""
        low, high = sorted((self.strength(one), self.strength(other)))
        live = (*self.out, *(card for _, card in self.view.trick))
        between = (low <= self.strength(card) <= high for card in live if self.suit(card) is self.suit(one))
        return self.suit(one) is self.suit(other) and (low == high or not any(between))

    def would_trump(self, seats: set[int], card: Card) -> bool:
        """Whether one of these seats is known to lack the card's suit, and may have a trump."""
        return card not in self.trumps and any(
            not self.may_hold({seat}, self.suit(card)) and self.may_hold({seat}, self.view.trump)
            for seat in seats
        )

    def makes_a_void(self, card: Card) -> bool:
        """With a trump to use on it, and no face-down card that might fill it."""
        alone = card not in self.trumps and len(self.held(card)) == 1
        return alone and bool(self.trumps) and len(self.view.cards) == len(self.view.hand)

    def guarded_by(self, card: Card) -> Card | None:
        """The second-best card of a suit, if this is the only one that could be played under the best."""
        high, *rest = self.held(card)
        return high if rest == [card] and len(self.above(high)) == 1 and len(self.above(card)) > 1 else None

    def has_an_endplay(self) -> bool:
        """Three tricks are left, and the seat's two trumps do better if an opponent has to lead to them."""
        if len(self.trumps) != 2 or self.view.tricks_in_hand - len(self.view.tricks) != 3:
            return False
        high, low = self.trumps
        return not self.above(high) and bool(self.above(low))
