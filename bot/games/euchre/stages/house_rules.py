"""The house rules that are stages of their own. The others live on the round or match that they change."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.games.cards import Rank
from bot.games.euchre.model.events import DefendedAlone, ShowedFarmersHand, WentUnder
from bot.games.euchre.model.moves import Claim, DefendAlone, Discard, Move, Pass
from bot.games.euchre.model.result import Verdict
from bot.games.euchre.model.rules import FarmersHand
from bot.games.euchre.model.state import EuchreHand
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.stages.exchanges import KeepBest
from bot.games.euchre.stages.stage import Decision, Setting


class FarmersClaim(Decision, frozen=True):
    """Everyone is asked, so that a farmer who keeps quiet is not found out.

    The pack has only eight 9s and 10s, so two seats never both claim.
    """

    phase = Phase.FARMER
    task = "show a farmer's hand, if you have one, or pass"

    def options(self, setting: Setting) -> tuple[str, ...]:
        return ("farmers_hand",)

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        return hand.ask(*hand.after(hand.dealer)) if setting.rules.farmers_hand else hand

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return Pass(), Claim()

    def objection(self, view: EuchreView, move: Move) -> str | None:
        if move == Claim() and (high := [card for card in view.hand if card.rank > Rank.TEN]):
            return f"A farmer's hand is all 9s and 10s, and you have the {high[0].label}."
        return None

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        hand = (hand.but(taker=seat) if move == Claim() else hand).answered(seat)
        if hand.to_act or hand.taker is None:
            return hand
        hand = hand.tell(ShowedFarmersHand(hand.taker, setting.pack.arrange(hand.held[hand.taker], None)))
        return (
            hand.but(thrown_in=Verdict.REDEALT) if setting.rules.farmers_hand is FarmersHand.REDEAL else hand
        )


class GoUnder(KeepBest, frozen=True):
    """The farmer chooses which cards to give before seeing the buried ones."""

    phase = Phase.GO_UNDER
    task = "discard a card for one of the buried ones"

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        return hand if hand.taker is None else hand.ask(hand.taker).but(taker=None)

    def discards_owed(self, hand: EuchreHand, seat: int, setting: Setting) -> int:
        return len(hand.held[seat]) + len(hand.buried) - setting.layout.hand

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert isinstance(move, Discard)
        hand = hand.discard(seat, move.card)
        if self.discards_owed(hand, seat, setting):
            return hand
        hand = hand.tell(WentUnder(seat)).exchange(seat, got=hand.buried)
        return hand.but(kitty=(hand.upcard, *hand.discards), discards=()).ask()


class LoneDefence(Decision, frozen=True):
    """The defenders are asked clockwise from the loner."""

    phase = Phase.DEFEND
    task = "defend alone or pass"

    def options(self, setting: Setting) -> tuple[str, ...]:
        return ("defend_alone",) if setting.two_pairs else ()

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        if not setting.rules.defend_alone or not hand.alone or hand.maker is None:
            return hand
        return hand.ask(hand.left_of(hand.maker))

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return Pass(), DefendAlone()

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert hand.contract
        if move == DefendAlone():
            return (
                hand.but(contract=replace(hand.contract, lone_defender=seat)).tell(DefendedAlone(seat)).ask()
            )
        return hand.ask() if hand.left_of(seat) == hand.maker else hand.ask((seat + 2) % hand.players)
