"""A spin's moves. Only a pick is a choice: the others make themselves."""

import re
from enum import StrEnum

from msgspec import Struct

from bot.games.interface import Refusal
from bot.values.language import tr


class Go(StrEnum):
    SPIN = "spin"
    BONUS = "bonus"


class Pick(Struct, frozen=True):
    """A tile or a hat. Places count from 0, and people count from 1."""

    place: int

    def __str__(self) -> str:
        return f"pick {self.place + 1}"


Move = Go | Pick


def read_move(text: str) -> Move:
    words = " ".join(text.casefold().split())
    if words in tuple(Go):
        return Go(words)
    if found := re.fullmatch("(?:pick )?([0-9]{1,3})", words):
        return Pick(int(found[1]) - 1)
    raise Refusal(tr("That is not a move on a slot machine: pick a tile or a hat by its number."))
