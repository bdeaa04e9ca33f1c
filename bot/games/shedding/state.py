"""A whole game, secrets included."""

from typing import Generic

from msgspec import Struct

from bot.games.interface import Rules
from bot.games.shedding.events import SheddingEvent
from bot.games.shedding.layout import Piece


class State(Struct, Generic[Rules, Piece], frozen=True):
    rules: Rules
    # All that each seat was dealt and then drew, played or not.
    received: tuple[tuple[Piece, ...], ...]
    boneyard: tuple[Piece, ...]
    # In the order played.
    placed: tuple[Piece, ...]
    # None once someone is out.
    turn: int | None
    # Every event but the deals.
    log: tuple[SheddingEvent[Piece], ...]

    @property
    def hands(self) -> tuple[tuple[Piece, ...], ...]:
        placed = set(self.placed)
        return tuple(tuple(piece for piece in pieces if piece not in placed) for pieces in self.received)
