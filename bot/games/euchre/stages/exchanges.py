"""Cards that change hands before play: dummies, the kitty, gifts and Sneaky Steve."""

from collections.abc import Iterable
from itertools import takewhile

from bot.games.cards import Card, Rank, Suit
from bot.games.euchre.model import events
from bot.games.euchre.model.moves import Discard, Give, Move, Pass, Swap
from bot.games.euchre.model.state import EuchreHand, without
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.stages.stage import Decision, Setting, Stage, not_held
from bot.values.language import Phrase

STEVE = Card(Rank.NINE, Suit.DIAMONDS)


def swap_hand(hand: EuchreHand, seat: int) -> EuchreHand:
    """The hand given up becomes the dummy."""
    old, (new,) = hand.held[seat], hand.dummies
    hand = hand.but(dummies=(old,), swapped=(*hand.swapped, seat)).tell(events.SwappedHand(seat))
    return hand.exchange(seat, gave=old, got=new)


class AnyoneSwaps(Decision, frozen=True):
    """From the dealer's left, each may swap their hand for the dummy."""

    phase = Phase.SWAP
    reminder = Phrase("You can't do that now: you have to swap your hand or keep it.")

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        return hand.ask(hand.left_of(hand.dealer))

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return Pass(), Swap()

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        hand = swap_hand(hand, seat) if move == Swap() else hand.tell(events.KeptHand(seat))
        return hand.ask() if self.is_last(hand, seat) else hand.ask(hand.left_of(seat))

    def is_last(self, hand: EuchreHand, seat: int) -> bool:
        return seat == hand.dealer


class OneDefenderSwaps(AnyoneSwaps, frozen=True):
    """Clockwise from the maker, until someone has the dummy."""

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        assert hand.maker is not None
        return hand if hand.swapped else hand.ask(hand.left_of(hand.maker))

    def is_last(self, hand: EuchreHand, seat: int) -> bool:
        return bool(hand.swapped) or hand.left_of(seat) == hand.maker


class MakerTakesDummy(Stage, frozen=True):
    """To leave it is to go alone."""

    # How many of its cards; None is all.
    cards: int | None = None

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        assert hand.maker is not None
        return hand if hand.alone else _take_dummy(hand, hand.maker, 0, self.cards)


class EachTakesDummy(Stage, frozen=True):
    """Their own, except for a maker who goes alone."""

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        for seat in hand.after(hand.dealer):
            if not (hand.alone and seat == hand.maker):
                hand = _take_dummy(hand, seat, seat, None)
        return hand


def _take_dummy(hand: EuchreHand, seat: int, which: int, count: int | None) -> EuchreHand:
    taken = hand.dummies[which][:count]
    dummies = tuple(
        dummy[len(taken) :] if index == which else dummy for index, dummy in enumerate(hand.dummies)
    )
    return hand.but(dummies=dummies).tell(events.TookDummy(seat, len(taken))).exchange(seat, got=taken)


class LonerGivesUpKitty(Stage, frozen=True):
    """A lone maker's opponents share the whole kitty, the upcard included."""

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        if not hand.alone:
            return hand
        opponents = [seat for seat in hand.after(hand.dealer) if seat != hand.maker]
        for index, seat in enumerate(opponents):
            share = hand.kitty[index :: len(opponents)]
            hand = hand.tell(events.TookFromKitty(seat, len(share))).exchange(seat, got=share)
        return hand.but(kitty=(), upcard_fate=UpcardFate.LEFT)


class GiveToLoner(Decision, frozen=True):
    phase = Phase.GIVE
    reminder = Phrase("You can't do that now: you have to give your best card to your partner.")

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        assert hand.contract
        return hand.ask(*hand.contract.givers(hand.players, setting.teams))

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return map(Give, view.hand)

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        return not_held(view, move.card) if isinstance(move, Give) else None

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        loner = hand.maker
        assert isinstance(move, Give)
        assert loner is not None
        hand = hand.tell(events.GaveCard(seat, loner)).exchange(seat, gave=(move.card,))
        return hand.exchange(loner, got=(move.card,)).answered(seat)


class KeepBest(Decision, frozen=True):
    """All who now hold too many cards discard at once, a card at a time."""

    phase = Phase.KEEP
    reminder = Phrase("You can't do that now: you have to discard a card.")

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        return hand.ask(
            *(seat for seat in range(hand.players) if self.discards_owed(hand, seat, setting) > 0)
        )

    def discards_owed(self, hand: EuchreHand, seat: int, setting: Setting) -> int:
        return len(hand.held[seat]) - setting.layout.hand

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return map(Discard, view.hand)

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        return not_held(view, move.card) if isinstance(move, Discard) else None

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        assert isinstance(move, Discard)
        hand = hand.discard(seat, move.card)
        if self.discards_owed(hand, seat, setting):
            return hand
        own = (
            event for event in hand.log[::-1] if isinstance(event, events.Exchanged) and event.seat == seat
        )
        since_last_gain = list(takewhile(lambda event: not event.got, own))
        return hand.tell(events.Discarded(seat, len(since_last_gain))).answered(seat)


class SneakySteve(Decision, frozen=True):
    """Everyone is asked, and nothing happens until all have answered, so that nobody learns who has it."""

    phase = Phase.STEVE
    reminder = Phrase(
        "You can't do that now: you have to swap the {card}, if you have it, or pass.", card=STEVE.label
    )

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        return hand.ask(*range(hand.players))

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        return Pass(), Swap()

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        return not_held(view, STEVE) if move == Swap() else None

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        hand = (hand.but(taker=seat) if move == Swap() else hand).answered(seat)
        holder = hand.taker
        if hand.to_act or holder is None:
            return hand
        drawn = hand.buried[0]
        hand = hand.but(taker=None, kitty=(*without(hand.kitty, drawn), STEVE))
        return hand.tell(events.SwappedSteve(holder)).exchange(holder, gave=(STEVE,), got=(drawn,))
