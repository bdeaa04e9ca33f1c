"""What pictures and words are made from: one view, and who sits where."""

from collections.abc import Callable
from typing import Generic, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.games.interface import Moment, View
from bot.values.preferences import Deck


class Sitter(Struct, frozen=True):
    name: str
    # Also true while the computer keeps a person's seat.
    computer: bool = False
    # Drawn where the font lacks the name's letters.
    username: str = ""
    # A path on Discord's CDN. Empty for someone with no avatar.
    avatar: str = ""


class EarlierSitter(Struct, frozen=True):
    """Someone who has handed a seat over. All that the seat did up to and at `until` was their doing."""

    seat: int
    until: Moment
    sitter: Sitter
    is_reader: bool = False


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
    # In the order in which they handed their seats over.
    earlier: tuple[EarlierSitter, ...] = ()
    # How many of the reader's last moves were made for them while they were not looking.
    unseen_moves: int = 0

    def name(self, seat: int) -> str:
        return self.sitters[seat].name

    def earlier_sitter(self, seat: int, moment: Moment) -> EarlierSitter | None:
        """Who had the seat at that moment, or None if it has not changed hands since."""
        return next((each for each in self.earlier if each.seat == seat and moment <= each.until), None)

    def sitter_at(self, seat: int, moment: Moment) -> Sitter:
        earlier = self.earlier_sitter(seat, moment)
        return earlier.sitter if earlier else self.sitters[seat]

    def at(self, moment: Moment) -> Self:
        """With every seat's sitter as it was at that moment."""
        return replace(self, sitters=tuple(self.sitter_at(seat, moment) for seat in range(len(self.sitters))))

    def spelled(self, spell: Callable[[str], str]) -> Self:
        """With its names made fit for a message, or for alt text."""

        def renamed(sitter: Sitter) -> Sitter:
            return replace(sitter, name=spell(sitter.name))

        return replace(
            self,
            sitters=tuple(map(renamed, self.sitters)),
            earlier=tuple(replace(each, sitter=renamed(each.sitter)) for each in self.earlier),
        )
