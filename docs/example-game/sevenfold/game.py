"""The rules and the computer player. Nothing here knows of Discord, the clock or the database."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from random import Random
from typing import Any

from msgspec import Struct

from bot.games.interface import Advice, Event, Game, Moment, Outcome, Refusal, Seating, Step
from bot.plugin import tr

NAME = "Sevenfold"
# A card is its number, and a move is the card that is played.
PACK = (1, 2, 3, 4, 5, 6) * 4
HAND_SIZE = 7


class Rules(Struct, frozen=True):
    """The options of a game. Sevenfold has none."""


class Played(Event, frozen=True, tag="played"):
    seat: int
    card: int
    # How many cards it won.
    took: int


class State(Struct, frozen=True):
    """The whole game, secrets included. It is stored as JSON after every move."""

    hands: tuple[tuple[int, ...], ...]
    # None once the game is over.
    turn: int | None
    pile: tuple[int, ...] = ()
    plays: tuple[Played, ...] = ()


class View(Struct, frozen=True):
    """What one seat may know. The channel's view has no seat and no hand."""

    seat: int | None
    hand: tuple[int, ...]
    counts: tuple[int, ...]
    scores: tuple[int, ...]
    turn: int | None
    pile: tuple[int, ...]
    plays: tuple[Played, ...]


def needed(pile: Sequence[int]) -> int:
    """Returns the number that would take the pile: 7, which no card has, if the pile is empty."""
    return 7 - sum(pile) % 7


def _scores(plays: Sequence[Played]) -> tuple[int, ...]:
    return tuple(sum(play.took for play in plays if play.seat == seat) for seat in (0, 1))


class Sevenfold(Game[Rules, State, View, int]):
    state_type = State

    def rules(self, **options: Any) -> Rules:
        if options not in ({}, {"players": 2}):
            raise Refusal(tr("{game} is for two players, and has no options.", game=NAME))
        return Rules()

    def seating(self, rules: Rules) -> Seating:
        return Seating(2, 2)

    def start(self, rules: Rules, rng: Random) -> Step[State]:
        cards = rng.sample(PACK, 2 * HAND_SIZE)
        return Step(State(tuple(tuple(sorted(cards[seat::2])) for seat in (0, 1)), rng.randrange(2)))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.turn is None else (state.turn,)

    def view(self, state: State, seat: int | None) -> View:
        hand, counts = () if seat is None else state.hands[seat], tuple(map(len, state.hands))
        return View(seat, hand, counts, _scores(state.plays), state.turn, state.pile, state.plays)

    def legal(self, view: View) -> Sequence[int]:
        return sorted(set(view.hand)) if view.seat == view.turn else []

    def apply(self, state: State, seat: int, move: int, rng: Random) -> Step[State]:
        if seat != state.turn:
            raise Refusal(tr("It is not your turn."))
        if move not in state.hands[seat]:
            raise Refusal(tr("You have no {number}.", number=move))
        hands = [list(hand) for hand in state.hands]
        hands[seat].remove(move)
        pile = (*state.pile, move)
        played = Played(seat, move, took=len(pile) if move == needed(state.pile) else 0)
        turn = 1 - seat if any(hands) else None
        after = State(tuple(map(tuple, hands)), turn, () if played.took else pile, (*state.plays, played))
        outcome = Outcome.by_highest(_scores(after.plays)) if turn is None else None
        return Step(after, (played,), outcome=outcome)

    def forced(self, view: View) -> int | None:
        """Plays a last card. Three of a kind leave no choice either, but hurrying would give them away."""
        return view.hand[0] if len(view.hand) == 1 and self.legal(view) else None

    def moment(self, view: View) -> Moment:
        return (len(view.plays),)

    def advise(self, view: View, rng: Random, budget: int | None = None) -> Sequence[Advice[int]]:
        """Values a card by what it takes, or else by what the other player can expect to take next."""
        unseen = Counter(PACK) - Counter(view.hand) - Counter(play.card for play in view.plays)
        theirs = sum(view.counts) - len(view.hand)

        def value(card: int) -> float:
            pile = (*view.pile, card)
            if card == needed(view.pile):
                return len(pile)
            harmless = unseen.total() - unseen[needed(pile)]
            chance_they_have_it = 1 - comb(harmless, theirs) / comb(unseen.total(), theirs)
            return -chance_they_have_it * (len(pile) + 1)

        return [Advice(card, value(card)) for card in sorted(self.legal(view), key=value, reverse=True)]
