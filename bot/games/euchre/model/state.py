"""A game as it is stored: everything, secrets included."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.games.cards import Card, Suit
from bot.games.euchre.deal import Cards, Deal
from bot.games.euchre.model.contract import Contract
from bot.games.euchre.model.events import EuchreEvent, Exchanged
from bot.games.euchre.model.moves import Bid, Call, Pass
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.model.rules import Rules
from bot.games.euchre.model.tricks import Plays, Trick
from bot.games.euchre.model.view import Phase, UpcardFate


class EuchreHand(Struct, frozen=True, omit_defaults=True):
    """One deal in progress. The view has notes on the fields that it shares."""

    dealer: int
    held: tuple[Cards, ...]
    kitty: Cards
    upcard: Card | None = None
    dummies: tuple[Cards, ...] = ()
    stacks: tuple[tuple[Cards, ...], ...] = ()
    discards: Cards = ()

    phase: Phase = Phase.OVER
    to_act: tuple[int, ...] = ()
    upcard_fate: UpcardFate = UpcardFate.NONE
    offered: Suit | None = None
    dealer_blind: bool = False
    bids: tuple[tuple[int, Pass | Call | Bid], ...] = ()
    # Bound to be the maker, and yet to say how.
    declarer: int | None = None
    contract: Contract | None = None
    swapped: tuple[int, ...] = ()
    # Who said yes to a question put to everyone at once: a secret until all have answered.
    taker: int | None = None
    called_card: Card | None = None
    # A chosen or called partner, once everyone knows.
    partner: int | None = None
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()
    # Why the deal will not be played.
    thrown_in: Verdict | None = None
    log: tuple[EuchreEvent, ...] = ()

    @classmethod
    def dealt(cls, deal: Deal) -> "EuchreHand":
        fate = UpcardFate.HIDDEN if deal.upcard else UpcardFate.NONE
        return cls(
            deal.dealer, deal.hands, deal.kitty, deal.upcard, deal.dummies, deal.stacks, upcard_fate=fate
        )

    @property
    def players(self) -> int:
        return len(self.held)

    @property
    def maker(self) -> int | None:
        return self.contract.maker if self.contract else None

    @property
    def alone(self) -> bool:
        return self.contract is not None and self.contract.alone

    @property
    def buried(self) -> Cards:
        return tuple(card for card in self.kitty if card != self.upcard)

    @property
    def high_bid(self) -> int | None:
        return max((bid.tricks for _, bid in self.bids if isinstance(bid, Bid)), default=None)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(map(winners.count, range(self.players)))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def after(self, seat: int) -> tuple[int, ...]:
        """Every seat, clockwise from the left of `seat`, which comes last."""
        return (*range(seat + 1, self.players), *range(seat + 1))

    def but(self, **changes: Any) -> "EuchreHand":
        return replace(self, **changes)

    def tell(self, *events: EuchreEvent) -> "EuchreHand":
        return replace(self, log=self.log + events)

    def ask(self, *seats: int) -> "EuchreHand":
        return replace(self, to_act=seats)

    def answered(self, seat: int) -> "EuchreHand":
        return self.ask(*(other for other in self.to_act if other != seat))

    def holding(self, seat: int, cards: Cards) -> "EuchreHand":
        return replace(self, held=(*self.held[:seat], cards, *self.held[seat + 1 :]))

    def exchange(self, seat: int, gave: Cards = (), got: Cards = ()) -> "EuchreHand":
        """Changes a seat's cards, and tells only that seat."""
        cards = without(self.held[seat], *gave) + got
        return self.holding(seat, cards).tell(Exchanged(seat, gave, got, audience=(seat,)))

    def discard(self, seat: int, card: Card) -> "EuchreHand":
        return self.exchange(seat, gave=(card,)).but(discards=(*self.discards, card))


class State(Struct, frozen=True, omit_defaults=True):
    rules: Rules
    scores: tuple[int, ...]
    hand: EuchreHand
    hand_number: int = 1
    deal_number: int = 1
    last_hand: HandResult | None = None
    # Set deals that are still to come, before any shuffled one.
    deals: tuple[Deal, ...] = ()


def without(cards: Cards, *gone: Card) -> Cards:
    """Takes out one copy of each, as a double pack has two."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)
