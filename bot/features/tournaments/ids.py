"""The ids on a club night's controls."""

from typing import Literal

from bot.runtime.custom_ids import CustomId, Number

NightAction = Literal["join", "leave", "start", "place"]


class NightId(CustomId, frozen=True):
    forms = ("club:{night}:{action}",)

    night: Number
    action: NightAction
