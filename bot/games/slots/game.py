"""A paid spin, behind the interface that every game offers."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bot.games.interface import Advice, Game, Refusal, Seating, Step
from bot.games.slots import flow
from bot.games.slots.flow import SPINNER
from bot.games.slots.moves import Go, Move, Pick, read_move
from bot.games.slots.rules import Rules, checked_rules
from bot.games.slots.state import State
from bot.games.slots.view import View, view_of
from bot.values.language import tr


class Slots(Game[Rules, State, View, Move]):
    state_type = State

    def rules(self, **options: Any) -> Rules:
        if options.pop("players", None) not in (None, 1):
            raise Refusal(tr("A slot machine has one seat."))
        return checked_rules(**options)

    def seating(self, rules: Rules) -> Seating:
        return Seating(1, 1)

    def start(self, rules: Rules, rng: Random) -> Step[State]:
        return Step(State(rules, rules.machine.draw(rng)))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.over else (SPINNER,)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def legal(self, view: View) -> Sequence[Move]:
        if view.seat != SPINNER or view.over:
            return ()
        if view.next_by_itself:
            return (view.next_by_itself,)
        assert view.board
        return [Pick(place) for place, prize in enumerate(view.board.prizes) if prize is None]

    def apply(self, state: State, seat: int, move: Move, rng: Random) -> Step[State]:
        if seat != SPINNER:
            raise Refusal(tr("That is someone else's spin."))
        if isinstance(move, Pick):
            return flow.pick(state, move.place)
        if move is not state.next_by_itself:
            too_soon = (
                tr("It is not time for a spin now.")
                if move is Go.SPIN
                else tr("It is not time for a bonus now.")
            )
            raise Refusal(tr("That spin is over.") if state.over else too_soon)
        return flow.turn_reels(state, rng) if move is Go.SPIN else flow.begin_bonus(state, rng)

    def parse(self, view: View, text: str) -> Move:
        return read_move(text)

    def advise(self, view: View, rng: Random, budget: int | None = None) -> Sequence[Advice[Move]]:
        """No pick is better than another, so they come in a random order."""
        legal = self.legal(view)
        return [Advice(move, 0) for move in rng.sample(legal, len(legal))]

    def forced(self, view: View) -> Move | None:
        return view.next_by_itself if view.seat == SPINNER else None


GAME = SLOTS = Slots()
