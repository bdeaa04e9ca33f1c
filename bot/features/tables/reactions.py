"""Reactions, which stand on a table's messages until its next move. They are never stored."""

from collections.abc import Hashable
from typing import NamedTuple

from bot.features.tables.table import AnyTable

# By the name that their buttons carry.
EMOTES = {"clap": "👏", "laugh": "😂", "gasp": "😱", "cry": "😭", "think": "🤔"}
_MOST_SHOWN = 3


class Reaction(NamedTuple):
    # Escaped for a message.
    name: str
    emote: str


class Reactions(NamedTuple):
    """A table's `Context.note`: the latest reactions, by player, to one position."""

    position: Hashable
    by_player: tuple[tuple[int, Reaction], ...]


def with_reaction(table: AnyTable, note: object, player: int, reaction: Reaction) -> Reactions:
    others = (each for each in _current(table, note) if each[0] != player)
    return Reactions(_position(table), (*others, (player, reaction))[-_MOST_SHOWN:])


def line(table: AnyTable, note: object) -> list[str]:
    """The reactions as a line of news, or no line."""
    shown = [f"{EMOTES[each.emote]} {each.name}" for _, each in _current(table, note)]
    return [" · ".join(shown)] if shown else []


def _current(table: AnyTable, note: object) -> tuple[tuple[int, Reaction], ...]:
    return note.by_player if isinstance(note, Reactions) and note.position == _position(table) else ()


def _position(table: AnyTable) -> Hashable:
    """A value that every move changes, and that a reminder or a new deadline does not."""
    return table.is_open, table.hands_ended, tuple((turn.seat, turn.decision) for turn in table.turns)
