"""The house rules that are stages of their own. The others live on the round or match that they change."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.games.cards import Card, Rank
from bot.games.euchre.model.events import AskedForBest, DefendedAlone, ShowedFarmersHand, WentUnder
from bot.games.euchre.model.moves import AskForBest, Claim, DefendAlone, Discard, Move, Pass
from bot.games.euchre.model.result import Verdict
from bot.games.euchre.model.rules import FarmersHand, Rules
from bot.games.euchre.model.state import EuchreHand
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.stages.exchanges import KeepBest
from bot.games.euchre.stages.stage import Decision, Setting
from bot.values.language import Phrase


def is_ace_no_face(cards: Sequence[Card]) -> bool:
    return [card.rank for card in cards if card.rank > Rank.TEN] == [Rank.ACE]


def earns_a_redeal(shown: Sequence[Card], rules: Rules) -> bool:
    """Otherwise whoever shows these cards goes under."""
    return is_ace_no_face(shown) or rules.farmers_hand is FarmersHand.REDEAL


class FarmersClaim(Decision, frozen=True):
    """Everyone is asked, so that a farmer who keeps quiet is not found out.

    Two seats may each have an ace with no face. Only the first from the dealer's left then shows it.
    """

    phase = Phase.FARMER
    reminder = Phrase("You can't do that now: you have to show your hand, if it is poor enough, or pass.")

    def options(self, setting: Setting) -> tuple[str, ...]:
        return ("farmers_hand", "ace_no_face")

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        rules = setting.rules
        return hand.ask(*hand.after(hand.dealer)) if rules.farmers_hand or rules.ace_no_face else hand

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return Pass(), Claim()

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        rules, high = view.rules, [card for card in view.hand if card.rank > Rank.TEN]
        if move != Claim() or (rules.ace_no_face and is_ace_no_face(view.hand)):
            return None
        if rules.farmers_hand and not high:
            return None
        if not rules.ace_no_face:
            return Phrase("A farmer's hand is all 9s and 10s, and you have the {card}.", card=high[0].label)
        if face := next((card for card in high if card.rank is not Rank.ACE), None):
            return Phrase(
                "Ace, no face is one ace and otherwise only 9s and 10s, and you have the {card}.",
                card=face.label,
            )
        if high:
            return Phrase(
                "Ace, no face is one ace and otherwise only 9s and 10s, and you have more than one ace."
            )
        return Phrase("Ace, no face is one ace and otherwise only 9s and 10s, and you have no ace.")

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        if move == Claim():
            hand = hand.but(
                taker=next(each for each in hand.after(hand.dealer) if each in (seat, hand.taker))
            )
        hand = hand.answered(seat)
        if hand.to_act or hand.taker is None:
            return hand
        shown = setting.pack.arrange(hand.held[hand.taker], None)
        hand = hand.tell(ShowedFarmersHand(hand.taker, shown))
        return hand.but(thrown_in=Verdict.REDEALT) if earns_a_redeal(shown, setting.rules) else hand


class GoUnder(KeepBest, frozen=True):
    """The farmer chooses which cards to give before seeing the buried ones."""

    phase = Phase.GO_UNDER
    reminder = Phrase("You can't do that now: you have to discard a card for one of the buried ones.")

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
    reminder = Phrase("You can't do that now: you have to defend alone or pass.")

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


class CallForBest(Decision, frozen=True):
    """Only the maker may ask, and not a lone defender."""

    phase = Phase.ASK
    reminder = Phrase("You can't do that now: you have to ask for your partner's best card or pass.")

    def options(self, setting: Setting) -> tuple[str, ...]:
        return ("call_for_best",) if setting.two_pairs else ()

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        if not setting.rules.call_for_best or not hand.alone or hand.maker is None:
            return hand
        return hand.ask(hand.maker)

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return Pass(), AskForBest()

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert hand.contract
        if move == AskForBest():
            hand = hand.but(contract=replace(hand.contract, best_card=True)).tell(AskedForBest(seat))
        return hand.ask()
