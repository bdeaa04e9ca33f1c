"""Which places open which."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar


class Labelled(Protocol):
    @property
    def label(self) -> str: ...


# A tile or a card. It also stands for its place in the layout.
Piece = TypeVar("Piece", bound=Labelled)


@dataclass(frozen=True)
class Layout(Generic[Piece]):
    # Every piece, in the order that a hand is sorted, and the places that playing it opens.
    opens: Mapping[Piece, tuple[Piece, ...]]
    # Places that need no neighbour. With none of these, the first piece may be any.
    free: tuple[Piece, ...] = ()

    def sorted(self, pieces: Collection[Piece]) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.opens if piece in pieces)

    def open_places(self, placed: Collection[Piece]) -> tuple[Piece, ...]:
        if not placed:
            return self.free or tuple(self.opens)
        return self.sorted(set(self.free).union(*(self.opens[piece] for piece in placed)).difference(placed))

    def openers(self, place: Piece) -> tuple[Piece, ...]:
        """Any one of these opens it."""
        return tuple(piece for piece, opened in self.opens.items() if place in opened)
