"""Stored players as pictures show them."""

from collections.abc import Iterable

from bot.games.scene import Sitter
from storage.players import Player


def sitter_of(player: Player, *, computer: bool = False) -> Sitter:
    return Sitter(player.name, computer, player.username, player.avatar)


def avatars_of(sitters: Iterable[Sitter]) -> tuple[str, ...]:
    """The avatars that a picture of these sitters needs, for its `Picture`."""
    return tuple(sitter.avatar for sitter in sitters if sitter.avatar)
