"""The ids on a club night's controls."""

import re
from typing import NamedTuple

from bot.refusal import Refusal
from bot.ui.custom_ids import UNKNOWN


class NightId(NamedTuple):
    """`club:<night>:<action>`."""

    night: int
    action: str

    def __str__(self) -> str:
        return f"club:{self.night}:{self.action}"

    @classmethod
    def read(cls, custom_id: str) -> "NightId":
        if not (found := re.fullmatch("club:([0-9]{1,18}):(join|leave|start|place)", custom_id)):
            raise Refusal(UNKNOWN)
        return cls(int(found[1]), found[2])
