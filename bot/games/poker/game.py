"""Poker behind the interface that every game offers."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any

from bot.games.interface import (
    Advice,
    CardRoomGame,
    Exit,
    Moment,
    Options,
    Outcome,
    Payment,
    Seating,
    SeatStatus,
    Step,
)
from bot.games.poker import betting, choices, flow, seats, typed_moves
from bot.games.poker.computer import advice
from bot.games.poker.hand import Phase
from bot.games.poker.moves import DEAL, DOWN, Move
from bot.games.poker.options import check_options, scaled_down
from bot.games.poker.rules import LEAST_PLAYERS, MOST_FOR_ONE_PRIZE, TWO_PRIZES, Rules
from bot.games.poker.state import State
from bot.games.poker.view import PokerView, view_of


class Poker(CardRoomGame[Rules, State, PokerView, Move]):
    def __init__(self, rules_type: type[Rules], state_type: type[State], imagine: advice.Imagine) -> None:
        self.rules_type, self.state_type, self._imagine = rules_type, state_type, imagine

    def rules(self, **options: Any) -> Rules:
        return check_options(self.rules_type, options)

    def seating(self, rules: Rules) -> Seating:
        return Seating(LEAST_PLAYERS, rules.most_players)

    def start(self, rules: Rules, rng: Random) -> Step[State]:
        return flow.start(self.state_type, rules, rng)

    def to_act(self, state: State) -> tuple[int, ...]:
        return flow.to_act(state.hand)

    def view(self, state: State, seat: int | None) -> PokerView:
        return view_of(state, seat)

    def legal(self, view: PokerView) -> Sequence[Move]:
        return choices.legal(view)

    def apply(self, state: State, seat: int, move: Move, rng: Random) -> Step[State]:
        choices.check_move(view_of(state, seat), move)
        return flow.make_move(state, seat, move, rng)

    def parse(self, view: PokerView, text: str) -> Move:
        return typed_moves.parse(view, text)

    def advise(self, view: PokerView, rng: Random, budget: int | None = None) -> Sequence[Advice[Move]]:
        return advice.advise(view, self._imagine, rng, budget)

    def on_timeout(self, view: PokerView, rng: Random) -> Move:
        return betting.check_or_fold(view.offer) if view.offer else self.forced(view) or DOWN

    def forced(self, view: PokerView) -> Move | None:
        return DEAL if view.table.phase is Phase.SHOWING and view.seat in view.to_act else None

    def is_in_hand(self, view: PokerView) -> bool:
        return view.seat is not None and view.table.seats[view.seat].is_live

    def must_show_key(self, view: PokerView) -> Hashable:
        """Changes with each street, and when the cards are turned up for an all-in."""
        return 2 * (view.table.round - 1) + (view.table.phase is Phase.SHOWING)

    def moment(self, view: PokerView) -> Moment:
        return view.table.moment_of_event(len(view.table.history) - 1)

    def may_decide_ahead(self, view: PokerView) -> bool:
        if view.seat is None or view.seat in view.to_act or view.over:
            return False
        own = view.table.seats[view.seat]
        return own.is_live and own.stack > 0 and own.missed is None and view.table.phase is not Phase.SHOWING

    def buy_in(self, rules: Rules) -> int:
        return rules.buy_in

    def vacancies(self, state: State) -> tuple[int, ...]:
        return seats.vacancies(state)

    def sit_down(
        self, state: State, seat: int, rng: Random, *, returning: bool = False, chips: int | None = None
    ) -> Step[State]:
        return seats.sit_down(state, seat, rng, returning=returning, chips=chips or state.rules.buy_in)

    def cash_out(self, state: State, seat: int, rng: Random, *, unseen: bool) -> Step[State]:
        return seats.cash_out(state, seat, rng, unseen=unseen)

    def exit(self, state: State, seat: int, *, unseen: bool) -> Exit:
        return seats.exit_of(state, seat, unseen=unseen)

    def within(self, options: Options, chips: int) -> Options:
        return scaled_down(self.rules_type, options, chips)

    def call_off(self, state: State) -> tuple[Payment, ...]:
        return seats.call_off(state)

    def status(self, state: State, seat: int, *, unseen: bool) -> SeatStatus:
        return seats.status(state, seat, unseen=unseen)

    def top_up(self, state: State, seat: int, chips: int, rng: Random, *, unseen: bool) -> Step[State]:
        return seats.top_up(state, seat, chips, rng, unseen=unseen)

    def sit_out(self, state: State, seat: int, rng: Random, *, unseen: bool) -> Step[State]:
        return seats.sit_out(state, seat, rng, unseen=unseen)

    def come_back(self, state: State, seat: int, rng: Random) -> Step[State]:
        return seats.come_back(state, seat, rng)

    def prizes(self, rules: Rules) -> tuple[int, ...]:
        if not rules.is_tournament:
            return ()
        return TWO_PRIZES if rules.players > MOST_FOR_ONE_PRIZE else (100,)

    def stop(self, state: State, *, unseen: bool) -> tuple[State, Outcome]:
        return flow.stop(state, unseen=unseen)
