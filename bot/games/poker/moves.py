"""What a player can do on their turn."""

from enum import StrEnum

from msgspec import Struct


class Action(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    UP = "up"
    DOWN = "down"
    # Turns the next cards of a hand that has no betting left. It makes itself.
    DEAL = "deal"


WAGERS = (Action.BET, Action.RAISE)


class Move(Struct, frozen=True):
    action: Action
    # Of a bet or raise: all that the seat will then have bet in this round.
    total: int = 0

    def __str__(self) -> str:
        return f"{self.action} {self.total}" if self.action in WAGERS else str(self.action)


FOLD, CHECK, CALL = Move(Action.FOLD), Move(Action.CHECK), Move(Action.CALL)
UP, DOWN, DEAL = Move(Action.UP), Move(Action.DOWN), Move(Action.DEAL)
