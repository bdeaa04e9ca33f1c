"""Setting trump: the two rounds, and the call of a seat that is already bound to be the maker."""

from collections.abc import Iterable
from enum import Enum, auto

from bot.games.cards import SUIT_WORDS, Suit
from bot.games.euchre.model.contract import Contract, Shooter
from bot.games.euchre.model.events import Passed, TrumpSet, TurnedDown
from bot.games.euchre.model.moves import Call, Move, Pass, Swap
from bot.games.euchre.model.result import Verdict
from bot.games.euchre.model.state import EuchreHand
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.stages.exchanges import swap_hand
from bot.games.euchre.stages.stage import Decision, Setting
from bot.values.language import Phrase

_TRUMP_NEEDED = Phrase("No-trump is not played in this game.")


class Loners(Enum):
    """Who may go alone with a call."""

    ANYONE = auto()
    DEALER = auto()
    NOBODY = auto()
    # Anyone, as a Big or a Little Shooter.
    SHOOTERS = auto()


class Calling(Decision, frozen=True):
    loners: Loners = Loners.ANYONE

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        for suit in (*view.pack.suits, None):
            yield Call(suit)
            yield Call(suit, alone=True)
            if self.loners is Loners.SHOOTERS:
                yield Call(suit, alone=True, little=True)

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        if not isinstance(move, Call):
            return None
        if move.suit and move.suit not in view.pack.suits:
            return Phrase("There are no {suit} in this game.", suit=SUIT_WORDS[move.suit])
        if move.little and self.loners is not Loners.SHOOTERS:
            return Phrase("There is no Little Shooter in this game.")
        if move.alone and self.loners is Loners.NOBODY:
            return Phrase("You can't go alone with this call.")
        if move.alone and self.loners is Loners.DEALER and view.seat != view.dealer:
            return Phrase("Only the dealer may go alone in this game.")
        return self.against_trump(view, move.suit) or self._unnatural(view, move.suit)

    def _unnatural(self, view: EuchreView, suit: Suit | None) -> Phrase | None:
        if not view.rules.natural_trump or not suit or any(card.suit is suit for card in view.hand):
            return None
        if self.excused(view):
            return None
        return Phrase(
            "Natural trump: to call {suit} you must hold a card printed {sign}.",
            suit=SUIT_WORDS[suit],
            sign=suit.sign,
        )

    def excused(self, view: EuchreView) -> bool:
        """From holding a natural trump. A refusal would tell a blind dealer about their cards."""
        return view.blind

    def against_trump(self, view: EuchreView, suit: Suit | None) -> Phrase | None:
        raise NotImplementedError

    def contract(self, seat: int, call: Call, bid: int | None) -> Contract:
        shooter = None
        if call.alone and self.loners is Loners.SHOOTERS:
            shooter = Shooter.LITTLE if call.little else Shooter.BIG
        return Contract(seat, call.suit, call.alone, bid, shooter)

    def make(self, hand: EuchreHand, seat: int, call: Call) -> EuchreHand:
        contract = self.contract(seat, call, hand.high_bid)
        hand = hand.but(contract=contract, bids=(*hand.bids, (seat, call)), declarer=None, dealer_blind=False)
        return hand.tell(TrumpSet(contract, ordered=self.phase is Phase.ROUND_ONE)).ask()


class BiddingRound(Calling, frozen=True):
    """From the dealer's left, each calls or passes."""

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        settled = hand.contract or hand.declarer is not None
        return hand if settled else hand.ask(hand.left_of(hand.dealer))

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return (Pass(), *super().candidates(view))

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        if isinstance(move, Call):
            return self.make(hand, seat, move)
        hand = hand.but(bids=(*hand.bids, (seat, move))).tell(Passed(seat))
        return self.all_passed(hand.ask()) if seat == hand.dealer else hand.ask(hand.left_of(seat))

    def all_passed(self, hand: EuchreHand) -> EuchreHand:
        raise NotImplementedError


class RoundOne(BiddingRound, frozen=True):
    phase = Phase.ROUND_ONE
    reminder = Phrase("You can't do that now: you have to order up the upcard or pass.")

    def options(self, setting: Setting) -> tuple[str, ...]:
        return ("canadian_loner",) if setting.two_pairs else ()

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        if reason := super().objection(view, move):
            return reason
        dealers_partner = view.seat == (view.dealer + 2) % view.players
        if view.rules.canadian_loner and dealers_partner and isinstance(move, Call) and not move.alone:
            return Phrase("Canadian loner: to order up your partner, you must go alone.")
        return None

    def against_trump(self, view: EuchreView, suit: Suit | None) -> Phrase | None:
        if view.offered and suit is not view.offered:
            return Phrase(
                "Only {suit} can be trump in this round: order it up or pass.", suit=SUIT_WORDS[view.offered]
            )
        return None if suit else Phrase("No-trump can't be called in this round.")

    def all_passed(self, hand: EuchreHand) -> EuchreHand:
        assert hand.upcard
        return hand.but(upcard_fate=UpcardFate.TURNED_DOWN, dealer_blind=False).tell(TurnedDown(hand.upcard))


class RoundTwo(BiddingRound, frozen=True):
    phase = Phase.ROUND_TWO
    reminder = Phrase("You can't do that now: you have to name a suit or pass.")

    # The dealer may not pass, whatever the house rules.
    stuck: bool = False
    # The dealer may swap their hand for the dummy, and then declare.
    dealer_may_swap: bool = False

    def options(self, setting: Setting) -> tuple[str, ...]:
        always = ("stick_the_dealer", "natural_trump")
        return always if setting.pack.extras else (*always, "no_trump")

    def is_stuck(self, view: EuchreView, seat: int | None) -> bool:
        return seat == view.dealer and (self.stuck or view.rules.stick_the_dealer)

    def excused(self, view: EuchreView) -> bool:
        callable_suits = set(view.pack.suits) - {view.offered}
        return self.is_stuck(view, view.seat) and callable_suits.isdisjoint(card.suit for card in view.hand)

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        yield from super().candidates(view)
        if self.dealer_may_swap and view.seat == view.dealer:
            yield Swap()

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        if move == Pass() and self.is_stuck(view, view.seat):
            if self.dealer_may_swap:
                return Phrase("The dealer is stuck: you must name a suit, or swap your hand for the dummy.")
            return Phrase("The dealer is stuck: you must name a suit.")
        return super().objection(view, move)

    def against_trump(self, view: EuchreView, suit: Suit | None) -> Phrase | None:
        if not suit:
            return None if view.rules.no_trump else _TRUMP_NEEDED
        if suit is view.offered:
            return Phrase("Name another suit: {suit} were turned down.", suit=SUIT_WORDS[suit])
        return None

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        if isinstance(move, Swap):
            return swap_hand(hand, seat).but(declarer=seat, offered=None).ask()
        return super().apply(hand, seat, move, setting)

    def all_passed(self, hand: EuchreHand) -> EuchreHand:
        return hand.but(thrown_in=Verdict.PASSED_OUT)


class Declare(Calling, frozen=True):
    phase = Phase.DECLARE
    reminder = Phrase("You can't do that now: you have to call trump.")

    # Offered whatever the house rules.
    no_trump: bool = False

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        return hand if hand.declarer is None else hand.ask(hand.declarer)

    def excused(self, view: EuchreView) -> bool:
        # The suit was named blind.
        return view.offered is not None

    def against_trump(self, view: EuchreView, suit: Suit | None) -> Phrase | None:
        if view.offered and suit is not view.offered:
            return Phrase(
                "You named {suit}: all that is left is to say whether you go alone.",
                suit=SUIT_WORDS[view.offered],
            )
        return None if suit or self.no_trump or view.rules.no_trump else _TRUMP_NEEDED

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert isinstance(move, Call)
        return self.make(hand, seat, move)
