"""The counts of the cards that one player was dealt, and the events that they are read from."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from bot.features.luck.chance import Hand

# A table's events in order, each as: the seats that were then the player's, its tag, and its JSON.
Events = Iterable[tuple[list[int], str, msgspec.Raw]]


@dataclass
class Dealt:
    bowers: list[Hand] = field(default_factory=list)
    trumps: list[Hand] = field(default_factory=list)
    sevens: list[Hand] = field(default_factory=list)
