"""The ids on a table's controls."""

from enum import StrEnum
from typing import Literal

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
    PLAY_ON = "on"
    WIN = "win"
    MODERATE = "moderate"
    AGAIN = "again"
    BUY_IN = "buy"
    AHEAD = "ahead"
    HINT = "hint"
    SIT = "sit"
    CALL = "call"
    CLAIM = "claim"
    UNDO = "undo"
    GIVE_TIME = "time"
    SHARE = "share"
    TOP_UP = "topup"
    SIT_OUT = "out"
    DEAL_IN = "in"


class TableId(CustomId, frozen=True):
    forms = (
        "table:{table}:{action}",
        "table:{table}:{action}:{number}",
        "table:{table}:{action}#{revision}",
        "table:{table}:{action}:{number}#{revision}",
    )

    table: Number
    action: Action
    # The team to join, the hand to give up, the chips to bring, a page, or what the tap was drawn for.
    number: Number | None = None
    # On "Join": the lobby's, if that is not 0.
    revision: Number | None = None

    @property
    def asks_anew(self) -> bool:
        return self.action in (
            Action.BACK,
            Action.BUY_IN,
            Action.AHEAD,
            Action.HAND,
            Action.PLAY_ON,
            Action.SIT,
            Action.CLAIM,
            Action.UNDO,
            Action.GIVE_TIME,
            Action.TOP_UP,
            Action.SIT_OUT,
            Action.DEAL_IN,
        )


class HandPage(StrEnum):
    HAND = "hand"
    SCORE = "score"
    REACT = "react"
    MORE = "more"


class PageId(CustomId, frozen=True):
    """Shows another page of a hand, in its own message."""

    forms = ("table:{table}:page:{page}",)

    table: Number
    page: HandPage

    @property
    def asks_anew(self) -> bool:
        return True


class ReactId(CustomId, frozen=True):
    """Offers the reactions privately, or makes one."""

    forms = ("table:{table}:react", "table:{table}:react:{emote}", "table:{table}:react:{emote}#{is_on_hand}")

    table: Number
    emote: str | None = None
    is_on_hand: Number | None = None


class OptionsId(CustomId, frozen=True):
    """Opens the lobby's options, turns to one of their menus, or chooses from one."""

    forms = (
        "table:{table}:options",
        "table:{table}:options:{menu}",
        "table:{table}:options:{menu}#{twin}",
        "table:{table}:options:{menu}:{value}",
    )

    table: Number
    menu: str | None = None
    # On a button. A select gives its own.
    value: str | None = None
    twin: Number | None = None


Command = Literal["hand", "show", "leave", "end", "invite", "remove"]


class WhichId(CustomId, frozen=True):
    """Says which table a `/table` command was for."""

    forms = ("table:{table}:which:{command}", "table:{table}:which:{command}:{other}")

    table: Number
    command: Command
    # The player whom it named.
    other: Number | None = None


class MoveId(CustomId, frozen=True):
    forms = ("move:{table}:{decision}:{move}", "move:{table}:{decision}:{move}#{twin}")

    table: Number
    decision: Number
    move: str
    # Only tells two controls of one message apart.
    twin: Number | None = None

    @property
    def asks_anew(self) -> bool:
        return True


class AskId(CustomId, frozen=True):
    """Opens a text box, whose answer completes the move."""

    forms = ("ask:{table}:{decision}:{move}",)

    table: Number
    decision: Number
    move: str


class RulesId(CustomId, frozen=True):
    """Turns a page of a `rules` command's answer."""

    forms = ("rules:{game}:{page}", "rules:{game}:{page}:{option}:{value}")

    game: str
    page: Number
    # The one option that the command has, if it was given.
    option: Literal["variant", "betting"] | None = None
    value: str | None = None


class PlayId(CustomId, frozen=True):
    """Deals a game against computers, at once and privately."""

    forms = ("play:{game}",)

    game: str

    @property
    def asks_anew(self) -> bool:
        return True


class ReviewId(CustomId, frozen=True):
    """Opens the review of a finished game."""

    forms = ("review:{table}",)

    table: Number
