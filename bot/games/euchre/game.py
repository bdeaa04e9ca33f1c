"""Euchre behind the interface that every game offers."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any

from bot.games.euchre import claims, flow, typed_moves
from bot.games.euchre.computer import advice as rule_of_thumb
from bot.games.euchre.computer import beginner
from bot.games.euchre.deal import Deal
from bot.games.euchre.model import moments
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.rules import Level, Rules
from bot.games.euchre.model.state import State
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.normal import choice as normal
from bot.games.euchre.reasons import hints
from bot.games.euchre.search import advice as search
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.options import check_options
from bot.games.euchre.viewing import view_of
from bot.games.interface import Advice, Game, Moment, Refusal, Seating, Step
from bot.values.language import tr


class Euchre(Game[Rules, State, EuchreView, Move]):
    state_type = State

    def rules(self, **options: Any) -> Rules:
        return check_options(options)

    def seating(self, rules: Rules) -> Seating:
        return variant_of(rules).seating

    def start(self, rules: Rules, rng: Random, deals: Sequence[Deal] = ()) -> Step[State]:
        """`deals` are used first, each with its own dealer, and one that is passed out is used up too."""
        return flow.start(rules, rng, deals)

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.hand.to_act

    def view(self, state: State, seat: int | None) -> EuchreView:
        return view_of(state, seat)

    def legal(self, view: EuchreView) -> Sequence[Move]:
        return variant_of(view.rules).decision(view.phase).legal(view) if view.seat in view.to_act else ()

    def apply(self, state: State, seat: int, move: Move, rng: Random) -> Step[State]:
        if seat not in state.hand.to_act:
            raise Refusal(_not_asked(view_of(state, None), seat))
        view, decision = view_of(state, seat), variant_of(state.rules).decision(state.hand.phase)
        if not decision.allows(view, move):
            raise Refusal(decision.refusal(view, move))
        return flow.make_move(state, seat, move, rng)

    def parse(self, view: EuchreView, text: str) -> Move:
        return typed_moves.parse(view, text, self.legal(view))

    def advise(self, view: EuchreView, rng: Random, budget: int | None = None) -> Sequence[Advice[Move]]:
        """Searches at any level. `budget` is a number of imagined deals, and 0 asks the rule of thumb."""
        legal = self.legal(view)
        if budget == 0:
            return rule_of_thumb.advise(view, legal, rng)
        return hints.advise(view, legal, rng, budget or search.BUDGET)

    def choose(self, view: EuchreView, rng: Random) -> Move:
        if view.rules.level is Level.EASY:
            return beginner.choose(view, self.legal(view), rng)
        if self.searches(view):
            return next(iter(search.prospects(view, self.legal(view), rng, search.BUDGET)))
        return self.on_timeout(view, rng)

    def searches(self, view: EuchreView) -> bool:
        return view.rules.level is Level.STRONG and search.serves(view, self.legal(view))

    def on_timeout(self, view: EuchreView, rng: Random) -> Move:
        """The normal computer's move at any level, so that idling buys no expert moves."""
        return normal.choose(view, self.legal(view), rng)

    def sure_lead(self, view: EuchreView) -> Move | None:
        return claims.sure_lead(view)

    def is_in_hand(self, view: EuchreView) -> bool:
        return view.seat not in view.sitting_out

    def must_show_key(self, view: EuchreView) -> Hashable:
        return len(view.tricks)

    def moment(self, view: EuchreView) -> Moment:
        return moments.after_events(view, len(view.history))

    def forced(self, view: EuchreView) -> Move | None:
        # Elsewhere, having no choice says something about a seat's cards.
        last_trick = view.phase is Phase.PLAY and len(view.tricks) == view.tricks_in_hand - 1
        legal = self.legal(view) if last_trick or view.phase is Phase.AUCTION else ()
        return legal[0] if len(legal) == 1 else None


def _not_asked(view: EuchreView, seat: int) -> str:
    if view.over:
        return tr("The game is over.")
    return tr("You are sitting out this hand.") if seat in view.sitting_out else tr("It is not your turn.")


GAME = Euchre()
