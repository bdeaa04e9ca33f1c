"""Bidding a number of tricks for the right to name trump."""

from collections.abc import Iterable

from bot.games.euchre.model.events import BidTricks, Passed
from bot.games.euchre.model.moves import Bid, Move, Pass
from bot.games.euchre.model.state import EuchreHand
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.stages.stage import Decision, Setting
from bot.values.language import Phrase


class Auction(Decision, frozen=True):
    """One round of rising bids from the dealer's left, up to every trick. Somebody has to bid."""

    phase = Phase.AUCTION
    reminder = Phrase("You can't do that now: you have to bid a number of tricks or pass.")

    least: int
    # Otherwise it is the dealer who must, when the others have passed.
    first_must_bid: bool = False

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        return hand.ask(hand.left_of(hand.dealer))

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return (Pass(), *map(Bid, range(self.least, view.tricks_in_hand + 1)))

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        least, most = self.least, view.tricks_in_hand
        match move:
            case Pass() if view.high_bid is None and self.first_must_bid:
                return Phrase(
                    "You open the bidding, and must bid {least} to {most} tricks.", least=least, most=most
                )
            case Pass() if view.high_bid is None and view.seat == view.dealer:
                return Phrase(
                    "The others have passed, so the dealer must bid {least} to {most} tricks.",
                    least=least,
                    most=most,
                )
            case Bid(tricks) if not least <= tricks <= most:
                return Phrase("A bid is {least} to {most} tricks.", least=least, most=most)
            case Bid(tricks) if view.high_bid and tricks <= view.high_bid:
                return Phrase("The bid stands at {bid}: bid more or pass.", bid=view.high_bid)
        return None

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        hand = hand.but(bids=(*hand.bids, (seat, move)))
        if isinstance(move, Bid):
            hand = hand.but(declarer=seat).tell(BidTricks(seat, move.tricks))
        else:
            hand = hand.tell(Passed(seat))
        return hand.ask() if seat == hand.dealer else hand.ask(hand.left_of(seat))
