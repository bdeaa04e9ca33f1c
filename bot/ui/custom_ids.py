"""The ids on controls. Old messages keep theirs for ever, so a form may be added but never changed."""

import re
from enum import StrEnum
from typing import NamedTuple

from bot.games.interface import Refusal

UNKNOWN = "This bot does not know that control."
# Bounded, to stay within SQLite's integers.
_NUMBER = "([0-9]{1,18})"


class Action(StrEnum):
    JOIN = "join"
    START = "start"
    LEAVE = "leave"
    FORFEIT = "forfeit"
    STAY = "stay"
    HAND = "hand"
    RULES = "rules"
    BACK = "back"
    END = "end"
    WIN = "win"
    MODERATE = "moderate"
    AGAIN = "again"


class MoveId(NamedTuple):
    """`move:<table>:<decision>:<move>`. What follows a `#` only tells two controls of one message apart."""

    table: int
    decision: int
    move: str

    def __str__(self) -> str:
        return f"move:{self.table}:{self.decision}:{self.move}"

    @classmethod
    def read(cls, custom_id: str) -> "MoveId":
        if not (found := re.fullmatch(f"move:{_NUMBER}:{_NUMBER}:([^#]*)(#.*)?", custom_id)):
            raise Refusal(UNKNOWN)
        return cls(int(found[1]), int(found[2]), found[3])


class TableId(NamedTuple):
    """`table:<table>:<action>`, and for a team's "Join" also `:<team>`."""

    table: int
    action: Action
    team: int | None = None

    def __str__(self) -> str:
        return f"table:{self.table}:{self.action}" + ("" if self.team is None else f":{self.team}")

    @classmethod
    def read(cls, custom_id: str) -> "TableId":
        if not (found := re.fullmatch(f"table:{_NUMBER}:({'|'.join(Action)})(?::([0-9]))?", custom_id)):
            raise Refusal(UNKNOWN)
        return cls(int(found[1]), Action(found[2]), None if found[3] is None else int(found[3]))
