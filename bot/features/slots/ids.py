"""The ids on a machine's controls."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.games.slots.rules import Rules, checked_rules, machine_called
from bot.runtime.custom_ids import CustomId, Number


class PickId(CustomId, frozen=True):
    forms = ("move:s{spin}:{round}:pick {tile}",)

    spin: Number
    round: Number
    # From 1.
    tile: Number

    @property
    def asks_anew(self) -> bool:
        return True


class BetId(CustomId, frozen=True):
    """Plays a bet, or offers it, on the message of the spin before."""

    forms = ("slots:{action}:{after}:{machine}:{bet}:{lines}",)

    # The button for "spin-priced" names what it costs.
    action: Literal["spin", "spin-priced", "bet"]
    after: Number
    machine: str
    bet: Number
    lines: Number

    @property
    def asks_anew(self) -> bool:
        return self.action != "bet"


class QuestionId(CustomId, frozen=True):
    """Answers the question that is asked before a spin which costs over half the wallet."""

    forms = ("slots:{answer}:{command}:{machine}:{bet}:{lines}",)

    answer: Literal["spin-once", "keep"]
    # Discord's id for it, which is too large for a `Number`.
    command: Annotated[str, Meta(pattern="^[0-9]{1,20}$")]
    machine: str
    bet: Number
    lines: Number


class ShareId(CustomId, frozen=True):
    forms = ("slots:share:{spin}",)

    spin: Number


class PaytableId(CustomId, frozen=True):
    forms = ("slots:pays:{machine}", "slots:pays:{machine}:{page}")

    machine: str
    page: Number | None = None


def rules_of(control: BetId | QuestionId) -> Rules:
    lines = control.lines if len(machine_called(control.machine).lines) > 1 else None
    return checked_rules(control.machine, control.bet, lines)
