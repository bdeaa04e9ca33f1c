"""The position that a viewer shows. Its controls carry it, so a restart loses nothing."""

from typing import NamedTuple

from bot.runtime.custom_ids import CustomId, Number

# The controls that do more than go to their bookmark. Other names only tell a message's controls apart.
PICK, SHARE, WHOLE_GAME = "pick", "share", "game"


class ViewerId(CustomId, frozen=True):
    forms = ("review:{table}:{deal}:{step}:{control}",)

    table: Number
    deal: Number
    step: Number
    control: str


class Bookmark(NamedTuple):
    table: int
    # From 0, among the finished deals.
    deal: int = 0
    # How many of its moves have been made.
    step: int = 0

    def id(self, control: str) -> str:
        return str(ViewerId(*self, control))
