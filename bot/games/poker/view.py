"""What a seat, or the channel, may know."""

from collections.abc import Callable

from msgspec import Struct

from bot.games.cards import Card
from bot.games.interface import Moment
from bot.games.poker import betting, flow
from bot.games.poker.betting import Offer
from bot.games.poker.events import Acted, Award, CashedOut, Pot, PublicEvent, Returned, Settled, Turned
from bot.games.poker.hand import Habits, Hand, Phase
from bot.games.poker.pots import pots_of
from bot.games.poker.ranking import Strength
from bot.games.poker.rules import Rules
from bot.games.poker.state import State


class SeatView(Struct, frozen=True):
    stack: int
    staked: int
    bet: int
    # In the order dealt, with None for each that the viewer cannot see, and which of them came face up.
    cards: tuple[Card | None, ...]
    up: tuple[bool, ...]
    folded: bool
    left: bool
    # Someone else has bought the seat since the deal.
    sold: bool
    habits: Habits
    blind: int
    adding: int
    missed: int | None
    went_out: tuple[int, int] | None

    @property
    def is_live(self) -> bool:
        return bool(self.cards) and not self.folded

    @property
    def known(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card)


class HandView(Struct, frozen=True):
    rules: Rules
    number: int
    dealer: int
    round: int
    phase: Phase
    seats: tuple[SeatView, ...]
    board: tuple[Card, ...]
    to_match: int
    # With this round's bets in them. Once the hand is over there are `awards` instead.
    pots: tuple[Pot, ...]
    awards: tuple[Award, ...]
    showdown: bool
    history: tuple[PublicEvent, ...]
    redeals: int

    @property
    def pot(self) -> int:
        return sum(pot.chips for pot in self.pots)

    @property
    def stake(self) -> int:
        return self.rules.stake(self.number)

    def least_bet(self, betting_round: int) -> int:
        return self.rules.least_bet(self.number, betting_round)

    def strength(self, seat: int) -> Strength:
        """What the board makes with those of the seat's cards that the viewer can see."""
        return self.rules.strength(self.seats[seat].known + self.board)

    def to_call(self, seat: int) -> int:
        return min(self.to_match - self.seats[seat].bet, self.seats[seat].stack)

    def can_win(self, seat: int | None) -> int:
        """How much of the pot a seat could take: from each seat, no more than it can put in itself.

        The channel, and a seat that is out of the hand, are told of the whole pot.
        """
        if seat is None or not self.seats[seat].is_live:
            return self.pot
        reach = {n: each.staked + each.stack for n, each in enumerate(self.seats) if each.is_live}
        if reach[seat] == max(reach.values()):
            return self.pot
        return sum(min(each.staked, reach[seat]) for each in self.seats)

    def won(self, seat: int) -> int:
        return sum(chips for award in self.awards for winner, chips in award.shares if winner == seat)

    @property
    def takings(self) -> list[tuple[int, int]]:
        """Each seat that won anything, and how much in all, the most first."""
        seats = dict.fromkeys(seat for award in self.awards for seat in award.winners)
        return sorted(((seat, self.won(seat)) for seat in seats), key=lambda taking: -taking[1])

    def returned(self, seat: int) -> int:
        return sum(e.chips for e in self.history if isinstance(e, Returned) and e.seat == seat)

    def is_all_in(self, seat: int) -> bool:
        """It stays so once the pots have been won. Someone who took chips away has no stack, but is not."""
        own = self.seats[seat]
        took_chips = own.left and any(
            isinstance(e, CashedOut) and e.seat == seat and e.chips for e in self.history
        )
        return own.is_live and own.stack == self.won(seat) and not took_chips

    def moment_of_event(self, index: int) -> Moment:
        return self.number, self.redeals, index + 1

    def moment_of_seat(self, seat: int) -> Moment:
        """When the seat's part in a finished hand ended: at its fold, or else with the hand."""
        if not self.awards:
            # The hand is under way, so it is told of whoever sits there now.
            return self.moment_of_event(len(self.history))
        moves = [n for n, event in enumerate(self.history) if isinstance(event, Acted) and event.seat == seat]
        return self.moment_of_event(moves[-1] if self.seats[seat].folded else len(self.history) - 1)

    def last_move(self, seat: int) -> Acted | None:
        """In this round."""
        for event in reversed(self.history):
            if isinstance(event, Turned):
                break
            if isinstance(event, Acted) and event.seat == seat:
                return event
        return None


class PokerView(Struct, frozen=True):
    rules: Rules
    seat: int | None
    # The seat's own cards in the hand under way.
    hand: tuple[Card, ...]
    table: HandView
    last_hand: HandView | None
    to_act: tuple[int, ...]
    # On the seat's turn to bet.
    offer: Offer | None
    # The seat's own choice for its last card.
    last_up: bool | None

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    def on_show(self, holding: bool) -> HandView:
        """While a result is held, and at the end, that is the last hand to have been played out."""
        return self.last_hand if self.last_hand and (holding or self.over) else self.table

    def own_seat(self, hand: HandView, earlier_sitter: Callable[[int, Moment], object]) -> int | None:
        """The viewer's seat. None for the channel, and in a finished hand that someone else played there."""
        if self.seat is None or self.seat >= len(hand.seats):
            return None
        was_sold = hand.awards and hand.seats[self.seat].sold
        return None if was_sold or earlier_sitter(self.seat, hand.moment_of_seat(self.seat)) else self.seat


def view_of(state: State, seat: int | None) -> PokerView:
    hand, to_act = state.hand, flow.to_act(state.hand)
    own = None if seat is None or hand.players[seat].sold else seat
    bets = hand.phase is Phase.BETTING and own in to_act
    return PokerView(
        rules=state.rules,
        seat=seat,
        hand=() if own is None else hand.cards_of(own),
        table=_hand_view(state.rules, hand, seat),
        last_hand=_hand_view(state.rules, state.last, seat) if state.last else None,
        to_act=to_act,
        offer=betting.offer(state.rules, hand, to_act[0]) if bets else None,
        last_up=None if own is None else hand.players[own].last_up,
    )


def _hand_view(rules: Rules, hand: Hand, viewer: int | None) -> HandView:
    settled = hand.log[-1] if hand.log and isinstance(hand.log[-1], Settled) else Settled((), ())
    shown = hand.live if hand.phase is Phase.SHOWING else dict(settled.shown)
    return HandView(
        rules=rules,
        number=hand.number,
        dealer=hand.dealer,
        round=hand.round,
        phase=hand.phase,
        seats=tuple(
            _seat_view(rules, hand, seat, sees_all=seat in shown or (seat == viewer and not player.sold))
            for seat, player in enumerate(hand.players)
        ),
        board=rules.board(hand),
        to_match=hand.to_match,
        pots=pots_of(hand),
        awards=settled.awards,
        showdown=bool(settled.shown),
        history=hand.log,
        redeals=hand.redeals,
    )


def _seat_view(rules: Rules, hand: Hand, seat: int, sees_all: bool) -> SeatView:
    player = hand.players[seat]
    up = rules.faces_up(player)
    return SeatView(
        stack=player.stack,
        staked=player.staked,
        bet=player.bet,
        cards=tuple(card if sees_all or up[n] else None for n, card in enumerate(hand.cards_of(seat))),
        up=up,
        folded=player.folded,
        left=player.left,
        sold=player.sold,
        habits=player.habits,
        blind=player.blind,
        adding=player.adding,
        missed=player.missed,
        went_out=player.went_out,
    )
