"""The ids on a table's controls."""

from enum import StrEnum

from bot.runtime.custom_ids import CustomId, Number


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


class TableId(CustomId, frozen=True):
    forms = ("table:{table}:{action}", "table:{table}:{action}:{number}")

    table: Number
    action: Action
    # The team to join, or the hand to give up.
    number: Number | None = None


class MoveId(CustomId, frozen=True):
    forms = ("move:{table}:{decision}:{move}", "move:{table}:{decision}:{move}#{twin}")

    table: Number
    decision: Number
    move: str
    # Only tells two controls of one message apart.
    twin: Number | None = None


class AskId(CustomId, frozen=True):
    """Opens a text box, whose answer completes the move."""

    forms = ("ask:{table}:{decision}:{move}",)

    table: Number
    decision: Number
    move: str


class ReviewId(CustomId, frozen=True):
    """Opens the review of a finished game."""

    forms = ("review:{table}",)

    table: Number
