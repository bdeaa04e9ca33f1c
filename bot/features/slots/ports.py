"""What running spins needs from the outside."""

from typing import NamedTuple, Protocol

from bot.features.slots.spin import Spin
from bot.games.slots.rules import Rules
from bot.runtime import ports
from bot.screen import Screen
from storage.players import Player
from storage.spins import Place


class Asking(NamedTuple):
    """A command or a tap. Only a tap's place has a message."""

    player: Player
    place: Place
    reply: ports.Reply
    # The channel that settings know the place by.
    home_channel: int


class Courier(ports.Courier, Protocol):
    async def find_answer(self, token: str) -> int | None:
        """The public message that answered a command, if there is one."""


class Screens(Protocol):
    def turning(self, spin: Spin, seconds: float) -> Screen:
        """The reels turn for that long. Nothing but the animation tells where they stop."""

    def still(self, spin: Spin, due: float) -> Screen:
        """`due` is when a bonus round will be finished for the spinner."""

    def ready(self, after: int, player: Player, rules: Rules, balance: int) -> Screen: ...

    def called_off(self) -> Screen: ...
