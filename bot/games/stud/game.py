"""Sevens Take All behind the interface that every game offers."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bot.games.interface import Advice, CashGame, Exit, Moment, Options, Payment, Seating, Step
from bot.games.stud import choices, flow, seats, typed_moves
from bot.games.stud.computer import advice
from bot.games.stud.moves import CHECK, DOWN, FOLD, Move
from bot.games.stud.rules import LEAST_PLAYERS, MOST_PLAYERS, Rules, check_options, scaled_down
from bot.games.stud.state import State
from bot.games.stud.view import StudView, view_of


class Stud(CashGame[Rules, State, StudView, Move]):
    state_type = State

    def rules(self, **options: Any) -> Rules:
        return check_options(options)

    def seating(self, rules: Rules) -> Seating:
        return Seating(LEAST_PLAYERS, MOST_PLAYERS)

    def start(self, rules: Rules, rng: Random) -> Step[State]:
        return flow.start(rules, rng)

    def to_act(self, state: State) -> tuple[int, ...]:
        return flow.to_act(state.hand)

    def view(self, state: State, seat: int | None) -> StudView:
        return view_of(state, seat)

    def legal(self, view: StudView) -> Sequence[Move]:
        return choices.legal(view)

    def apply(self, state: State, seat: int, move: Move, rng: Random) -> Step[State]:
        choices.check_move(view_of(state, seat), move)
        return flow.make_move(state, seat, move, rng)

    def parse(self, view: StudView, text: str) -> Move:
        return typed_moves.parse(view, text)

    def advise(self, view: StudView, rng: Random, budget: int | None = None) -> Sequence[Advice[Move]]:
        return advice.advise(view, rng, budget)

    def on_timeout(self, view: StudView, rng: Random) -> Move:
        if view.offer is None:
            return DOWN
        return FOLD if view.offer.to_call else CHECK

    def forced(self, view: StudView) -> Move | None:
        return None

    def moment(self, view: StudView) -> Moment:
        return view.table.moment_of_event(len(view.table.history) - 1)

    def may_decide_ahead(self, view: StudView) -> bool:
        if view.seat is None or view.seat in view.to_act or view.over:
            return False
        own = view.table.seats[view.seat]
        return own.is_live and own.stack > 0

    def buy_in(self, rules: Rules) -> int:
        return rules.buy_in

    def vacancies(self, state: State) -> tuple[int, ...]:
        return seats.vacancies(state)

    def sit_down(self, state: State, seat: int, rng: Random, *, returning: bool = False) -> Step[State]:
        return seats.sit_down(state, seat, rng, returning=returning)

    def cash_out(self, state: State, seat: int, rng: Random, *, unseen: bool) -> Step[State]:
        return seats.cash_out(state, seat, rng, unseen=unseen)

    def exit(self, state: State, seat: int, *, unseen: bool) -> Exit:
        return seats.exit_of(state, seat, unseen=unseen)

    def within(self, options: Options, chips: int) -> Options:
        return scaled_down(options, chips)

    def call_off(self, state: State) -> tuple[Payment, ...]:
        return seats.call_off(state)


GAME = Stud()
