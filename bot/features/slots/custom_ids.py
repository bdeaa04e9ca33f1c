"""The ids on a machine's controls. Old messages keep theirs for ever, so no form may change."""

import re
from typing import Literal, NamedTuple

from bot.games.slots.moves import Pick
from bot.games.slots.rules import Rules, checked_rules, machine_called
from bot.refusal import Refusal
from bot.ui.custom_ids import UNKNOWN

PAYTABLE = "slots:pays:"
# Bounded, to stay within SQLite's integers.
_NUMBER = "([0-9]{1,18})"


class PickId(NamedTuple):
    """`move:s<spin>:<bonus round>:pick <number>`."""

    spin: int
    round: int
    move: Pick

    def __str__(self) -> str:
        return f"move:s{self.spin}:{self.round}:{self.move}"

    @classmethod
    def read(cls, custom_id: str) -> "PickId":
        if not (found := re.fullmatch(f"move:s{_NUMBER}:{_NUMBER}:pick {_NUMBER}", custom_id)):
            raise Refusal(UNKNOWN)
        return cls(int(found[1]), int(found[2]), Pick(int(found[3]) - 1))


class BetId(NamedTuple):
    """`slots:<spin or bet>:<the spin before>:<machine>:<bet>:<lines>`: to play a bet, or to offer it."""

    action: Literal["spin", "bet"]
    after: int
    rules: Rules

    def __str__(self) -> str:
        return (
            f"slots:{self.action}:{self.after}:{self.rules.machine_key}:{self.rules.bet}:{self.rules.lines}"
        )

    @classmethod
    def read(cls, custom_id: str) -> "BetId":
        if not (found := re.fullmatch(f"slots:(spin|bet):{_NUMBER}:([^:]+):{_NUMBER}:{_NUMBER}", custom_id)):
            raise Refusal(UNKNOWN)
        lines = int(found[5]) if len(machine_called(found[3]).lines) > 1 else None
        rules = checked_rules(found[3], int(found[4]), lines)
        return cls("spin" if found[1] == "spin" else "bet", int(found[2]), rules)
