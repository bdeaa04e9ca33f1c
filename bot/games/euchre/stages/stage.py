"""A hand is a run of stages, and a variant lists the ones that it has."""

from collections.abc import Iterable
from random import Random
from typing import ClassVar

from msgspec import Struct

from bot.games.cards import Card
from bot.games.euchre.deal import Deal, Layout
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.pack import Pack
from bot.games.euchre.model.rules import Rules
from bot.games.euchre.model.state import EuchreHand
from bot.games.euchre.model.view import EuchreView, Phase
from bot.values.language import Phrase


class Setting(Struct, frozen=True):
    """What stays the same for a whole game."""

    rules: Rules
    pack: Pack
    layout: Layout
    teams: int

    @property
    def two_pairs(self) -> bool:
        return (self.teams, self.rules.players) == (2, 4)

    def deals(self, count: int, rng: Random) -> list[Deal]:
        """For several tables to share. The deal passes to the left from a random seat."""
        players, first = self.rules.players, rng.randrange(self.rules.players)
        return [self.layout.deal(self.pack.cards, players, (first + n) % players, rng) for n in range(count)]

    def sitting_out(self, hand: EuchreHand) -> tuple[int, ...]:
        return hand.contract.sitting_out(hand.players, self.teams) if hand.contract else ()


class Stage(Struct, frozen=True):
    """Something that happens by itself."""

    def options(self, setting: Setting) -> tuple[str, ...]:
        """The house rules that this stage knows how to play."""
        return ()

    def begin(self, hand: EuchreHand, setting: Setting) -> EuchreHand:
        """The next stage begins as soon as nobody is asked, so one that does not apply changes nothing."""
        raise NotImplementedError


class Decision(Stage, frozen=True):
    """A stage that asks players. It judges moves from a view, so that a refusal can leak nothing."""

    # No two stages of one variant share a phase: it is how a stored hand finds its place.
    phase: ClassVar[Phase]
    # The refusal of a move that is no answer to this question.
    reminder: ClassVar[Phrase]

    def candidates(self, view: EuchreView) -> Iterable[Move]:
        """Every legal move, and perhaps some that meet an objection."""
        raise NotImplementedError

    def objection(self, view: EuchreView, move: Move) -> Phrase | None:
        """Why the move is not allowed. `legal` asks of every candidate, so nothing is translated yet."""
        return None

    def apply(self, hand: EuchreHand, seat: int, move: Move, setting: Setting) -> EuchreHand:
        """Makes a legal move."""
        raise NotImplementedError

    def discards_owed(self, hand: EuchreHand, seat: int, setting: Setting) -> int:
        return 0

    def legal(self, view: EuchreView) -> list[Move]:
        return [move for move in dict.fromkeys(self.candidates(view)) if not self.objection(view, move)]

    def allows(self, view: EuchreView, move: Move) -> bool:
        return move in self.candidates(view) and not self.objection(view, move)

    def refusal(self, view: EuchreView, move: Move) -> str:
        return str(self.objection(view, move) or self.reminder)


def not_held(view: EuchreView, card: Card) -> Phrase | None:
    return None if card in view.cards else Phrase("You don't have the {card}.", card=card.label)
