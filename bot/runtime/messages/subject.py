"""What the messages of one activity share: its newest snapshot, its people's names, and their addresses."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from bot.runtime.activities import Activities
from bot.runtime.activity import Activity
from bot.runtime.messages.post import Post
from bot.runtime.outages import Outages
from bot.runtime.pacer import Pacer
from bot.runtime.ports import Address, Courier
from bot.runtime.screens import Context, Screens
from bot.runtime.tasks import Tasks
from storage import messages, players
from storage.messages import MessageRow, Purpose, Role


@dataclass
class Subject(ABC):
    """The side of a `Display` that its messages see."""

    activity: Activity
    screens: Screens[Any]
    activities: Activities
    courier: Courier
    pacer: Pacer
    tasks: Tasks
    outages: Outages

    def __post_init__(self) -> None:
        # Why the channel's message cannot be kept up to date, if it cannot.
        self.trouble: str | None = None
        # The last version that every message was told to show. A tap can bring a newer one first.
        self.announced: int | None = None
        self.players: dict[int, players.Player] = {}
        self.posts: dict[Purpose, Post] = {}
        self.stored: dict[Purpose, MessageRow] | None = None

    @abstractmethod
    async def context(self) -> Context[Any]:
        """Reads whatever the screens need and is not yet known."""

    @abstractmethod
    async def before_moving(self) -> None:
        """The channel's message is about to be posted anew, though the activity has not changed."""

    @abstractmethod
    def channel_changed(self, *, moved: bool) -> None:
        """The channel's message has a new address, or its trouble has begun or ended."""

    @abstractmethod
    def channel_refused(self) -> None:
        """Its token would hide from the channel's message that the channel is lost."""

    @abstractmethod
    def channel_is_behind(self) -> bool:
        """The channel's message has work to do, and has not given the channel up."""

    @abstractmethod
    def close_if_done(self) -> None: ...

    def known(self) -> Context[Any]:
        """Like `post`, only for use after a first `context`."""
        found = self.post("channel").address
        return Context(
            self.activity, self.players, found and Address(found.channel_id, found.message_id), self.trouble
        )

    def post(self, role: Role, player: int = 0) -> Post:
        assert self.stored is not None
        key, purpose = self.activity.key, Purpose(role, player)
        if purpose not in self.posts:
            self.posts[purpose] = Post(
                self.activities.database,
                self.courier,
                self.stored.get(purpose, MessageRow()),
                lambda transaction, row: messages.save(transaction, key, purpose, row),
                is_panel=role == "panel",
                stores_token=self.screens.stores_token,
            )
        return self.posts[purpose]
