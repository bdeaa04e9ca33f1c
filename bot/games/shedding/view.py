"""All that one seat, or the channel, may know."""

from typing import Any, Generic

from msgspec import Struct

from bot.games.interface import Moment, Rules
from bot.games.scene import Scene
from bot.games.shedding.events import Began, Drew, Passed, Played, SheddingEvent
from bot.games.shedding.layout import Piece


class View(Struct, Generic[Rules, Piece], frozen=True):
    rules: Rules
    seat: int | None
    # None once someone is out.
    turn: int | None
    hand: tuple[Piece, ...]
    counts: tuple[int, ...]
    boneyard: int
    # In the order played.
    placed: tuple[Piece, ...]
    open_places: tuple[Piece, ...]
    history: tuple[SheddingEvent[Piece], ...]

    @property
    def fitting(self) -> tuple[Piece, ...]:
        """The pieces in hand whose places are open, whoever's turn it is."""
        return tuple(piece for piece in self.hand if piece in self.open_places)

    @property
    def dealer(self) -> int | None:
        return next(event.dealer for event in self.history if isinstance(event, Began))

    @property
    def turns(self) -> tuple[Played[Piece] | Drew | Passed, ...]:
        """What was done on each turn so far."""
        return tuple(event for event in self.history if isinstance(event, Played | Drew | Passed))

    def moment_of(self, index: int) -> Moment:
        """When an event of the history happened, as a count of turns."""
        return (sum(isinstance(event, Played | Drew | Passed) for event in self.history[: index + 1]),)


def is_over(scene: Scene[View[Any, Any]]) -> bool:
    """A forfeit gives winners to a game that was not played out."""
    return scene.holding or bool(scene.winners)
