"""What a player can do. Each `str` is permanent."""

from typing import Generic

from msgspec import Struct

from bot.games.shedding.layout import Piece


class Play(Struct, Generic[Piece], frozen=True):
    piece: Piece

    def __str__(self) -> str:
        return f"play {self.piece}"


class Draw(Struct, frozen=True):
    def __str__(self) -> str:
        return "draw"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


Move = Play[Piece] | Draw | Pass
