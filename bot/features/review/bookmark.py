"""Where a viewer is. Its controls carry this, so nothing is stored and a restart loses nothing."""

import re
from typing import NamedTuple

from bot.refusal import Refusal
from bot.ui.custom_ids import UNKNOWN

PREFIX = "review:"
# The controls that do more than go to their bookmark. Other names only tell a message's controls apart.
PICK, SHARE, WHOLE_GAME = "pick", "share", "game"


class Bookmark(NamedTuple):
    """`review:<table>`, or `review:<table>:<deal>:<step>:<control>`."""

    table: int
    # From 0, among the finished deals.
    deal: int = 0
    # How many of its moves have been made.
    step: int = 0

    def id(self, control: str) -> str:
        return f"{PREFIX}{self.table}:{self.deal}:{self.step}:{control}"

    @classmethod
    def read(cls, custom_id: str) -> tuple["Bookmark", str | None]:
        found = re.fullmatch(PREFIX + "([0-9]{1,18})(?::([0-9]{1,6}):([0-9]{1,6}):([a-z]+))?", custom_id)
        if not found:
            raise Refusal(UNKNOWN)
        return cls(int(found[1]), int(found[2] or 0), int(found[3] or 0)), found[4]
