"""What pictures and words are made from: one view, and who sits where."""

from collections.abc import Callable
from typing import Generic, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.games.interface import View
from bot.preferences import Deck


class Sitter(Struct, frozen=True):
    name: str
    # Also true while the computer keeps a person's seat.
    computer: bool = False


class Scene(Struct, Generic[View], frozen=True):
    view: View
    sitters: tuple[Sitter, ...]
    # Whose turn to show: nobody's during a result, after the end, or on a hand that is not kept current.
    to_act: tuple[int, ...] = ()
    # Show the last finished hand and its result, and nothing of the next deal. True at a game's end too.
    holding: bool = False
    # Set at the end. The table decides them, because a forfeit can overrule the score.
    winners: tuple[int, ...] = ()
    deck: Deck = Deck.TWO_COLOUR
    # By seat, the name of whoever sat there before it was last bought into. It may be short, or empty.
    former: tuple[str | None, ...] = ()

    # How many of the reader's last moves were made for them while they were not looking.
    unseen_moves: int = 0

    def name(self, seat: int) -> str:
        return self.sitters[seat].name

    def spelled(self, spell: Callable[[str], str]) -> Self:
        """With its names made fit for a message, or for alt text."""
        return replace(
            self,
            sitters=tuple(Sitter(spell(each.name), each.computer) for each in self.sitters),
            former=tuple(None if name is None else spell(name) for name in self.former),
        )
