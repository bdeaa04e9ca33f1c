"""The upcard: turning it, naming a suit for it blind, and picking it up."""

from collections.abc import Iterable

from bot.games.euchre.model.contract import Contract
from bot.games.euchre.model.events import Discarded, NamedBlind, PickedUp, TrumpSet, TurnedUp
from bot.games.euchre.model.moves import Discard, Move, NameSuit
from bot.games.euchre.model.state import EuchreHand, without
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.stages.stage import Decision, Setting, Stage, not_held
from bot.values.language import Phrase


class TurnUp(Stage, frozen=True):
    """An extra card has no suit to offer, and the dealer may not look at their hand until it has one."""

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        assert hand.upcard
        extra = hand.upcard in setting.pack.extras
        offered = None if extra else hand.upcard.suit
        return hand.but(upcard_fate=UpcardFate.UP, offered=offered, dealer_blind=extra).tell(
            TurnedUp(hand.upcard)
        )


class NameBlind(Decision, frozen=True):
    phase = Phase.BLIND
    reminder = Phrase(
        "You can't do that now: you have to name a suit for the upcard, before you see your hand."
    )

    # There is then no bidding: the suit is trump, and the dealer its maker.
    binding: bool = False

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        return hand.ask(hand.dealer) if hand.dealer_blind else hand

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return map(NameSuit, view.pack.suits)

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert isinstance(move, NameSuit)
        hand = hand.but(offered=move.suit, dealer_blind=False, declarer=seat if self.binding else None)
        return hand.tell(NamedBlind(seat, move.suit)).ask()


class UpcardIsTrump(Stage, frozen=True):
    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        contract = Contract(maker=None, trump=hand.offered)
        return hand.but(contract=contract).tell(TrumpSet(contract))


class PickUp(Decision, frozen=True):
    phase = Phase.DISCARD
    reminder = Phrase("You can't do that now: you have to discard a card.")

    def options(self, setting: Setting) -> tuple[str, ...]:
        return ("discard_upcard",)

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        if hand.upcard_fate is not UpcardFate.UP:
            return hand
        if hand.dealer in setting.sitting_out(hand):
            return hand.but(upcard_fate=UpcardFate.LEFT)
        assert hand.upcard
        taken = hand.but(upcard_fate=UpcardFate.TAKEN, kitty=without(hand.kitty, hand.upcard))
        taken = taken.tell(PickedUp(hand.dealer, hand.upcard))
        return taken.exchange(hand.dealer, got=(hand.upcard,)).ask(hand.dealer)

    def discards_owed(self, hand: EuchreHand, seat: int, setting: Setting) -> int:
        return 1

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return map(Discard, view.hand)

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        if not isinstance(move, Discard):
            return None
        if move.card == view.upcard and not view.rules.discard_upcard:
            return Phrase(
                "You must keep the {card} that you picked up: discard another card.", card=move.card.label
            )
        return not_held(view, move.card)

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert isinstance(move, Discard)
        return hand.discard(seat, move.card).tell(Discarded(seat, 1)).ask()
