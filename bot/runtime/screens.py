"""What a feature tells the runtime about the messages that show an activity."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Generic

from msgspec import Struct

from bot.runtime.activity import A
from bot.runtime.ports import Address
from bot.values.screen import Screen
from storage.players import Player


class Context(Struct, Generic[A], frozen=True):
    """All that an activity's screens are made from."""

    activity: A
    players: Mapping[int, Player]
    # Where the channel's message is, and why it cannot be kept up to date, if it cannot.
    address: Address | None = None
    channel_error: str | None = None


class Recipient(Struct, frozen=True):
    """Whom a private screen is for, and how it reaches them."""

    player: int
    # It is in the same channel as the message that everyone sees.
    sees_public: bool = False
    # Otherwise it is sent only at milestones, and must show nothing that could be untrue before the next.
    is_kept_current: bool = False
    # Why their last request was refused.
    remark: str | None = None


class Screens(ABC, Generic[A]):
    """For an activity with one message, which everyone in its channel sees."""

    # Whether the token that last answered with that message is stored, to outlive a restart.
    stores_token = False

    @abstractmethod
    def public(self, context: Context[A]) -> Screen: ...

    def follows_chat(self, activity: A) -> bool:
        """Whether the message is posted anew when chat has buried it."""
        return False

    def must_show_key(self, activity: A) -> Hashable:
        """The first snapshot with each new value is shown, even if newer ones are waiting."""
        return None

    def signpost(self, activity: A) -> Screen | None:
        """What its message says in the channel that it came from. With None, that message is deleted."""
        return None

    def repost_key(self, activity: A) -> Hashable:
        """The message is posted anew whenever this changes."""
        return None

    def notify_key(self, activity: A) -> str | None:
        """Each new value is announced once, even across a restart, by a new message that makes a sound."""
        return None


class PrivateScreens(Screens[A]):
    """For an activity whose readers also have a message each, by DM or in a private panel."""

    # Said once, above the first panel of someone who cannot be sent a DM.
    dms_are_closed: Screen

    @abstractmethod
    def private(self, context: Context[A], recipient: Recipient) -> Screen: ...

    @abstractmethod
    def refresh_key(self, activity: A, player: int) -> Hashable:
        """Changes whenever a waiting player's message is worth a request of its own."""

    @abstractmethod
    def moved_to_channel(self, context: Context[A]) -> Screen:
        """What the DM says while a panel is in use."""

    @abstractmethod
    def reminder(self, context: Context[A], player: int, dm: Address | None, *, dms_closed: bool) -> Screen:
        """Calls a player to their message: the one in `dm`, or without that a panel."""
