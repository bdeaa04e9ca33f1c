"""Taking turns: play if you can, else draw, else pass. A game adds its layout, its deal and its pieces."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.games.interface import Advice, Game, Moment, Outcome, Refusal, Rules, Step
from bot.games.shedding import computer
from bot.games.shedding.events import Began, Dealt, Drew, Passed, Played, SheddingEvent, Took, TurnedUp
from bot.games.shedding.layout import Layout, Piece
from bot.games.shedding.moves import Draw, Move, Pass, Play
from bot.games.shedding.state import State
from bot.games.shedding.view import View
from bot.values.language import tr


class SheddingGame(Game[Rules, State[Rules, Piece], View[Rules, Piece], Move[Piece]]):
    @abstractmethod
    def layout(self, rules: Rules) -> Layout[Piece]: ...

    @abstractmethod
    def deal(self, rules: Rules, rng: Random) -> Sequence[SheddingEvent[Piece]]:
        """All that happens before the first move: at least a `Dealt` and a `Began`."""

    @abstractmethod
    def misfit(self, view: View[Rules, Piece], piece: Piece) -> str:
        """Why this piece's place is not open."""

    def start(self, rules: Rules, rng: Random) -> Step[State[Rules, Piece]]:
        events = tuple(self.deal(rules, rng))
        *_, dealt = (event for event in events if isinstance(event, Dealt))
        placed = tuple(event.piece for event in events if isinstance(event, TurnedUp))
        state = State(
            rules,
            received=tuple(map(self.layout(rules).sorted, dealt.hands)),
            boneyard=tuple(piece for piece in dealt.boneyard if piece not in placed),
            placed=placed,
            turn=_beginning(events).first,
            log=tuple(event for event in events if not isinstance(event, Dealt)),
        )
        return Step(state, events)

    def to_act(self, state: State[Rules, Piece]) -> tuple[int, ...]:
        return () if state.turn is None else (state.turn,)

    def view(self, state: State[Rules, Piece], seat: int | None) -> View[Rules, Piece]:
        hands, lead = state.hands, None if state.placed else _beginning(state.log).lead
        return View(
            state.rules,
            seat,
            state.turn,
            hand=() if seat is None else hands[seat],
            counts=tuple(map(len, hands)),
            boneyard=len(state.boneyard),
            placed=state.placed,
            open_places=(lead,) if lead else self.layout(state.rules).open_places(state.placed),
            history=tuple(event for event in state.log if event.seen_by(seat)),
        )

    def legal(self, view: View[Rules, Piece]) -> Sequence[Move[Piece]]:
        if view.turn is None or view.turn != view.seat:
            return ()
        return tuple(map(Play, view.fitting)) or (Draw() if view.boneyard else Pass(),)

    def apply(
        self, state: State[Rules, Piece], seat: int, move: Move[Piece], rng: Random
    ) -> Step[State[Rules, Piece]]:
        if seat != state.turn:
            raise Refusal(tr("The game is over.") if state.turn is None else tr("It is not your turn."))
        view = self.view(state, seat)
        if move not in self.legal(view):
            raise Refusal(self._refusal(view, move))
        state, events = _made(state, seat, move)
        counts = [len(hand) for hand in state.hands]
        turn = (seat + 1) % len(counts) if counts[seat] else None
        outcome = None if counts[seat] else Outcome.by_highest([-count for count in counts])
        return Step(replace(state, turn=turn, log=state.log + events), events, outcome=outcome)

    def advise(
        self, view: View[Rules, Piece], rng: Random, budget: int | None = None
    ) -> Sequence[Advice[Move[Piece]]]:
        if len(legal := self.legal(view)) > 1:
            return computer.advise(self.layout(view.rules), view, rng)
        return [Advice(move, 0, tr("It is your only move.")) for move in legal]

    def forced(self, view: View[Rules, Piece]) -> Move[Piece] | None:
        legal = self.legal(view)
        must_lead = not view.placed and _beginning(view.history).lead is not None
        # If a lone fitting piece played itself, its speed would show that none of the others fit.
        return legal[0] if legal and (not view.fitting or len(view.hand) == 1 or must_lead) else None

    def moment(self, view: View[Rules, Piece]) -> Moment:
        return view.moment_of(len(view.history) - 1)

    def _refusal(self, view: View[Rules, Piece], move: Move[Piece]) -> str:
        if isinstance(move, Play):
            if move.piece in view.placed:
                return tr("The {piece} is already on the table.", piece=move.piece.label)
            if move.piece not in view.hand:
                return tr("You do not have the {piece}.", piece=move.piece.label)
            if not view.placed and (lead := _beginning(view.history).lead):
                return tr("You must lead the {piece}.", piece=lead.label)
            return self.misfit(view, move.piece)
        if view.fitting:
            return tr("You must play when you can, and your {piece} fits.", piece=view.fitting[0].label)
        if view.boneyard:
            return tr("You must draw while there is a boneyard.")
        return tr("There is nothing to draw.")


def _beginning(events: Sequence[SheddingEvent[Piece]]) -> Began[Piece]:
    return next(event for event in events if isinstance(event, Began))


def _made(
    state: State[Rules, Piece], seat: int, move: Move[Piece]
) -> tuple[State[Rules, Piece], tuple[SheddingEvent[Piece], ...]]:
    if isinstance(move, Play):
        return replace(state, placed=(*state.placed, move.piece)), (Played(seat, move.piece),)
    if isinstance(move, Pass):
        return state, (Passed(seat),)
    drawn = state.boneyard[0]
    received = tuple((*pieces, drawn) if n == seat else pieces for n, pieces in enumerate(state.received))
    events = Drew(seat), Took(seat, drawn, audience=(seat,))
    return replace(state, received=received, boneyard=state.boneyard[1:]), events
