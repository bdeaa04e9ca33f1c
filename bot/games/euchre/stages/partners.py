"""Who plays with whom, and who knows it."""

from collections.abc import Iterable

from msgspec import Struct

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.events import CalledCard, ChosePartner, Exchanged
from bot.games.euchre.model.moves import CallCard, ChoosePartner, Move
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.state import EuchreHand
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.stages.stage import Decision, Setting, Stage
from bot.values.language import Phrase


class _FindPartner(Decision, frozen=True):
    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        assert hand.maker is not None
        return hand if hand.alone else hand.ask(hand.maker)


class PartnerByChoice(_FindPartner, frozen=True):
    phase = Phase.CHOOSE_PARTNER
    reminder = Phrase("You can't do that now: you have to choose another player as your partner.")

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return (ChoosePartner(seat) for seat in range(view.players) if seat != view.seat)

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert isinstance(move, ChoosePartner)
        return hand.but(partner=move.seat).tell(ChosePartner(seat, move.seat)).ask()


class PartnerByCard(_FindPartner, frozen=True):
    phase = Phase.CALL_CARD
    reminder = Phrase("You can't do that now: you have to name the card whose holder will be your partner.")

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return map(CallCard, view.pack.arrange(view.pack.cards, view.trump))

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        if not isinstance(move, CallCard):
            return None
        card = move.card
        if card not in powers(view.pack, view.trump):
            return Phrase("There is no {card} in this game: name another card.", card=card.label)
        if card in view.hand:
            return Phrase("You hold the {card} yourself: name another card.", card=card.label)
        if card in view.pack.top_trumps:
            return Phrase(
                "The {card} is a top trump, which can't be called: name another card.", card=card.label
            )
        if card == view.upcard and view.upcard_fate is UpcardFate.TURNED_DOWN:
            return Phrase("The {card} was turned down: name another card.", card=card.label)
        if any(isinstance(event, Exchanged) and card in event.gave for event in view.history):
            return Phrase("You discarded the {card}: name another card.", card=card.label)
        return None

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert isinstance(move, CallCard)
        return hand.but(called_card=move.card).tell(CalledCard(seat, move.card)).ask()


class Partners(Struct, frozen=True):
    """With no teams and no way to find a partner, the maker plays against everyone."""

    teams: int = 0
    found_by: Stage | None = None
    # What those who are not makers are: one side, or each on their own.
    others: Side = Side.DEFENDERS

    def sides(self, maker: int | None, partner: int | None, players: int) -> tuple[Side, ...]:
        makers = {maker, partner}
        if self.teams and maker is not None:
            makers.update(range(maker % self.teams, players, self.teams))
        return tuple(Side.MAKERS if seat in makers else self.others for seat in range(players))

    def known_sides(self, hand: EuchreHand, viewer: int | None) -> tuple[Side, ...]:
        if not hand.contract:
            return (Side.UNKNOWN,) * hand.players
        # A called card that has not fallen by the end of the hand was out of play.
        if not self.found_by or hand.alone or hand.partner is not None or hand.phase is Phase.OVER:
            return self.sides(hand.maker, hand.partner, hand.players)
        if viewer is not None and hand.called_card in hand.held[viewer]:
            return self.sides(hand.maker, viewer, hand.players)
        known = {viewer: self.others} if hand.called_card else {}
        known[hand.maker] = Side.MAKERS
        return tuple(known.get(seat, Side.UNKNOWN) for seat in range(hand.players))
