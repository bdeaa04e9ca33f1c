"""What a table's screens show and its snapshot does not hold: reactions and hints."""

from collections.abc import Hashable
from typing import NamedTuple

from bot.features.tables.records import Turn
from bot.values.language import spoken


class Reaction(NamedTuple):
    name: str
    emote: str


class Hint(NamedTuple):
    seat: int
    decision: int
    locale: str
    text: str


class Note(NamedTuple):
    """A table's `Context.note`."""

    # The latest reactions, by player, and the position that they were to.
    reactions: tuple[tuple[int, Reaction], ...] = ()
    position: Hashable = None
    # Each seat's latest. If one is lost, as by a restart, "Hint" is offered again and gives the same.
    hints: tuple[Hint, ...] = ()

    @staticmethod
    def of(note: object) -> "Note":
        return note if isinstance(note, Note) else _EMPTY


_EMPTY = Note()


def with_hint(note: object, turn: Turn, text: str) -> Note:
    others = (each for each in Note.of(note).hints if each.seat != turn.seat)
    return Note.of(note)._replace(hints=(*others, Hint(turn.seat, turn.decision, spoken(), text)))


def hint(note: object, turn: Turn | None) -> str | None:
    """The hint that was given for this turn in the language being spoken, if any."""
    for each in Note.of(note).hints:
        if turn and (each.seat, each.decision, each.locale) == (turn.seat, turn.decision, spoken()):
            return each.text
    return None
