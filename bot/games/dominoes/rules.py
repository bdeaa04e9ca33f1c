"""The options of one game, and how each lets the triangle grow."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from bot.games.dominoes.tiles import TILES, Tile
from bot.games.shedding.layout import Layout


class Lead(StrEnum):
    DOUBLE = "double"
    ANY = "any"
    BONEYARD = "boneyard"


class Rules(Struct, frozen=True):
    players: int
    lead: Lead


def _touches(tile: Tile, other: Tile) -> bool:
    return abs(tile.column - other.column) + abs(tile.row - other.row) == 1


def _hangs_from(tile: Tile, other: Tile) -> bool:
    return _touches(tile, other) and (tile.row > other.row or (tile.is_double and other.is_double))


def _triangle(follows: Callable[[Tile, Tile], bool]) -> Layout[Tile]:
    return Layout({placed: tuple(tile for tile in TILES if follows(tile, placed)) for placed in TILES})


TRIANGLES = {lead: _triangle(_hangs_from if lead is Lead.DOUBLE else _touches) for lead in Lead}
