"""A finished deal, played again through today's rules with every card face up."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from bot.games.cards import Card
from bot.games.euchre import flow
from bot.games.euchre.deal import Cards
from bot.games.euchre.game import Euchre
from bot.games.euchre.model.events import EuchreEvent, HandBegan
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.rules import Rules
from bot.games.euchre.model.state import State, without
from bot.games.euchre.model.view import EuchreView, UpcardFate
from bot.games.euchre.review.record import DealRecord
from bot.games.interface import Refusal

EUCHRE = Euchre()


class Unreplayable(Exception):
    """Today's rules do not allow what was played, or end it differently."""


class Decision(Struct, frozen=True):
    seat: int
    # All that the seat knew at the time.
    view: EuchreView
    move: Move
    chooser: int | None


class Position(Struct, frozen=True, kw_only=True):
    """What the channel saw after a move, and the cards that it did not."""

    view: EuchreView
    # None at the deal.
    decision: Decision | None
    # What came of that move, secrets included.
    events: tuple[EuchreEvent, ...]
    held: tuple[Cards, ...]
    # By seat, each with its face-up card first.
    stacks: tuple[tuple[Cards, ...], ...]
    # Only while it lies on the kitty, which is listed without it.
    upcard: Card | None
    kitty: Cards
    dummies: tuple[Cards, ...]
    discards: Cards

    @property
    def trick_number(self) -> int:
        """Of the trick under way or just finished; 0 before the first lead."""
        return len(self.view.tricks) + bool(self.view.trick)

    def chosen_by(self, player: int) -> bool:
        """Whether they had a choice here, and made it themself."""
        decision = self.decision
        return decision is not None and decision.chooser == player and len(EUCHRE.legal(decision.view)) > 1


def replay(rules: Rules, record: DealRecord) -> list[Position]:
    """The deal, and then the position after each move."""
    try:
        positions = _positions(rules, record)
    except (Refusal, ValueError) as error:
        raise Unreplayable(str(error)) from error
    end = positions[-1].view
    if not (end.over and end.last_hand and _gist(end.last_hand) == _gist(record.result)):
        raise Unreplayable("It no longer ends as it did.")
    return positions


def _positions(rules: Rules, record: DealRecord) -> list[Position]:
    # It only shuffles the next deal, which is dropped.
    rng = Random(0)
    state = EUCHRE.start(rules, rng, [record.deal]).state
    began = HandBegan(record.result.number, record.deal.dealer)
    state = replace(
        state,
        hand=state.hand.but(log=(began, *state.hand.log[1:])),
        scores=record.previous.scores if record.previous else state.scores,
        hand_number=record.result.number,
        deal_number=record.deal_number,
        last_hand=record.previous,
    )
    positions = [_face_up(state, None, told=0)]
    for made in record.moves:
        view, told = EUCHRE.view(state, made.seat), len(state.hand.log)
        move = EUCHRE.parse(view, made.move)
        step = EUCHRE.apply(state, made.seat, move, rng)
        if step.pauses:
            hand = flow.advance(state.hand, rules, made.seat, move)
            state = replace(state, hand=hand, scores=step.state.scores, last_hand=step.state.last_hand)
        else:
            state = step.state
        positions.append(_face_up(state, Decision(made.seat, view, move, made.chooser), told))
    return positions


def _face_up(state: State, decision: Decision | None, told: int) -> Position:
    hand, view = state.hand, EUCHRE.view(state, None)

    def arranged(cards: Cards) -> Cards:
        return view.pack.arrange(cards, view.trump)

    on_top = hand.upcard_fate is not UpcardFate.TAKEN and hand.upcard in hand.kitty
    upcard = hand.upcard if on_top else None
    return Position(
        view=view,
        decision=decision,
        events=hand.log[told:],
        held=tuple(map(arranged, hand.held)),
        stacks=hand.stacks or ((),) * hand.players,
        upcard=upcard,
        kitty=arranged(without(hand.kitty, upcard) if upcard else hand.kitty),
        dummies=tuple(map(arranged, hand.dummies)),
        discards=hand.discards,
    )


def _gist(result: HandResult) -> object:
    """Not the whole result, to which a later release may add."""
    return result.verdict, result.tricks, result.points
