"""The ids on controls. Old messages keep theirs for ever, so a form may be added but never changed."""

import re
from enum import StrEnum
from typing import NamedTuple

from bot.refusal import Refusal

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
    BUY_IN = "buy"
    AHEAD = "ahead"
    HINT = "hint"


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


class AskId(NamedTuple):
    """`ask:<table>:<decision>:<move>`: opens a text box, whose answer completes the move."""

    move_id: MoveId

    def __str__(self) -> str:
        return "ask" + str(self.move_id).removeprefix("move")

    @classmethod
    def read(cls, custom_id: str) -> "AskId":
        return cls(MoveId.read("move" + custom_id.removeprefix("ask")))


class TableId(NamedTuple):
    """`table:<table>:<action>`, and for some actions `:<number>`: the team to join, the hand to give up."""

    table: int
    action: Action
    number: int | None = None

    def __str__(self) -> str:
        return f"table:{self.table}:{self.action}" + ("" if self.number is None else f":{self.number}")

    @classmethod
    def read(cls, custom_id: str) -> "TableId":
        if not (found := re.fullmatch(f"table:{_NUMBER}:({'|'.join(Action)})(?::{_NUMBER})?", custom_id)):
            raise Refusal(UNKNOWN)
        return cls(int(found[1]), Action(found[2]), None if found[3] is None else int(found[3]))
