"""Reactions, which stand on a table's messages until its next move. They are never stored."""

from collections.abc import Hashable

from bot.features.tables.notes import Note, Reaction
from bot.features.tables.table import AnyTable
from bot.values.names import escaped

# By the name that their buttons carry.
EMOTES = {"clap": "👏", "laugh": "😂", "gasp": "😱", "cry": "😭", "think": "🤔"}
_MOST_SHOWN = 3


def with_reaction(table: AnyTable, note: object, player: int, reaction: Reaction) -> Note:
    others = (each for each in _current(table, note) if each[0] != player)
    reactions = (*others, (player, reaction))[-_MOST_SHOWN:]
    return Note.of(note)._replace(position=_position(table), reactions=reactions)


def line(table: AnyTable, note: object, most: int = _MOST_SHOWN) -> list[str]:
    """The newest reactions as a line of news, or no line."""
    shown = [f"{EMOTES[each.emote]} {escaped(each.name)}" for _, each in _current(table, note)[-most:]]
    return [" · ".join(shown)] if shown else []


def _current(table: AnyTable, note: object) -> tuple[tuple[int, Reaction], ...]:
    return note.reactions if isinstance(note, Note) and note.position == _position(table) else ()


def _position(table: AnyTable) -> Hashable:
    """A value that every move changes, and that a reminder or a new deadline does not."""
    return table.is_open, table.hands_ended, tuple((turn.seat, turn.decision) for turn in table.turns)
