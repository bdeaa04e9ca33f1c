"""Playing the tricks."""

from collections.abc import Iterable

from bot.games.cards import Card
from bot.games.euchre.model.events import PartnerRevealed, Played, TrickWon, Uncovered
from bot.games.euchre.model.moves import Move, Play
from bot.games.euchre.model.pack import KINDS, powers
from bot.games.euchre.model.state import EuchreHand, without
from bot.games.euchre.model.tricks import Trick, playable, winning
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.stages.stage import Decision, Setting, not_held
from bot.values.language import Phrase
from bot.values.phrases import listed


class TrickPlay(Decision, frozen=True):
    phase = Phase.PLAY
    reminder = Phrase("You can't do that now: you have to play a card.")

    # Otherwise the first seat in play left of the dealer does.
    maker_leads: bool = False

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        if self.maker_leads and hand.maker is not None:
            return hand.ask(hand.maker)
        return hand.ask(_in_play(hand, hand.dealer, setting)[0])

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return map(Play, view.cards)

    def legal(self, view: EuchreView) -> list[Move]:
        """Asks the rule itself, since an objection to each other card would be slow to word."""
        allowed = playable(view.cards, view.trick, powers(view.pack, view.trump))
        return [Play(card) for card in dict.fromkeys(allowed)]

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        if not isinstance(move, Play):
            return None
        power, cards = powers(view.pack, view.trump), view.cards
        allowed = playable(cards, view.trick, power)
        if move.card in allowed:
            return None
        if move.card not in cards:
            return not_held(view, move.card)
        led = power[view.trick[0][1]].suit
        # A card that has left its printed suit is the usual surprise, so name it if it is the cause.
        strays = [card for card in allowed if card.suit is not led]
        if move.card.suit is led or len(strays) == len(allowed):
            stray = move.card if move.card.suit is led else strays[0]
            return Phrase(
                "You must follow {suit}: the {card} is a {kind} this hand.",
                suit=led.word,
                card=stray.label,
                kind=KINDS[power[stray].suit],
            )
        choice = listed((card.label for card in dict.fromkeys(allowed)), "or")
        return Phrase("You must follow {suit}: play {cards}.", suit=led.word, cards=choice)

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert isinstance(move, Play)
        assert hand.contract
        trump, plays = hand.contract.trump, (*hand.trick, (seat, move.card))
        hand = _give_up(hand.but(trick=plays).tell(Played(seat, move.card)), seat, move.card)
        if move.card == hand.called_card:
            hand = hand.but(partner=seat).tell(PartnerRevealed(seat))
        in_play = _in_play(hand, seat, setting)
        if len(plays) < len(in_play):
            return hand.ask(in_play[0])
        winner, card = winning(plays, powers(setting.pack, trump), trump)
        hand = hand.but(trick=(), tricks=(*hand.tricks, Trick(plays, winner))).tell(TrickWon(winner, card))
        return hand.ask(winner) if len(hand.tricks) < setting.layout.tricks else hand.ask()


def _in_play(hand: EuchreHand, after: int, setting: Setting) -> list[int]:
    sitting_out = setting.sitting_out(hand)
    return [seat for seat in hand.after(after) if seat not in sitting_out]


def _give_up(hand: EuchreHand, seat: int, card: Card) -> EuchreHand:
    """Takes a card from the seat's hand, or off a stack, which turns up the one under it."""
    if card in hand.held[seat]:
        return hand.holding(seat, without(hand.held[seat], card))
    stack = next(stack for stack in hand.stacks[seat] if card in stack)
    row = tuple(other[1:] if other == stack else other for other in hand.stacks[seat])
    hand = hand.but(stacks=(*hand.stacks[:seat], row, *hand.stacks[seat + 1 :]))
    return hand.tell(*(Uncovered(seat, under) for under in stack[1:]))
