"""What a feature tells the runtime about the messages that show an activity."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Generic

from msgspec import Struct

from bot.runtime.activity import A
from bot.runtime.ports import Address
from bot.values.language import Text
from bot.values.screen import Screen
from storage.players import Player


class Context(Struct, Generic[A], frozen=True):
    """All that an activity's screens are made from."""

    activity: A
    players: Mapping[int, Player]
    # Where the channel's message is, and why it cannot be kept up to date, if it cannot.
    address: Address | None = None
    channel_error: Text | None = None
    # Something that the feature shows and does not store, such as a reaction.
    note: Hashable = None


class Recipient(Struct, frozen=True):
    """A private screen's reader, and whether they see the public message and get every update."""

    player: int
    # It is in the same channel as the message that everyone sees.
    sees_public: bool = False
    # Otherwise it is sent only when its `refresh_key` changes, and must stay true until then.
    is_kept_current: bool = False
    # Why their last request was refused.
    remark: str | None = None
    # What they have asked to see, in the feature's own terms. Like a remark, it lasts for one `refresh_key`.
    page: Hashable = None
    # It is an ephemeral message in a server's channel, and not a DM.
    is_panel: bool = False


class Screens(ABC, Generic[A]):
    """Makes the screens of an activity's public message, which everyone in its channel sees."""

    # Whether the token that last answered with that message is stored, to outlive a restart.
    stores_token = False

    @abstractmethod
    def public(self, context: Context[A]) -> Screen: ...

    def follows_chat(self, activity: A) -> bool:
        """Whether the message is posted anew when chat has buried it."""
        return False

    def must_show_key(self, activity: A) -> Hashable:
        """A key for moments that must not be skipped. Each new value is shown, even if it is behind."""
        return None

    def signpost(self, activity: A) -> Screen | None:
        """The screen left in the channel that the activity moved from. None deletes that message."""
        return None

    def repost_key(self, activity: A) -> Hashable:
        """A key whose change has the message reposted at the foot of the channel."""
        return None

    def notify_key(self, activity: A) -> str | None:
        """A key for what the channel must be told. Each new value gets one new message, with a sound."""
        return None

    def keepsake_key(self, activity: A) -> str | None:
        """A key for a moment that stays in the channel. An activity that has these has no `notify_key`.

        For each new value the message becomes `keepsake` for good, and a silent one takes over below it.
        That happens at most once, and not at all if the value has gone before it can be shown.
        """
        return None

    def keepsake(self, context: Context[A]) -> Screen:
        """The screen that stays, while there is a `keepsake_key`. It has no controls, turn or countdown."""
        raise NotImplementedError


class PrivateScreens(Screens[A]):
    """Also makes a private message for each reader: a DM, or an ephemeral "panel" in the channel."""

    @abstractmethod
    def dms_are_closed(self) -> Screen:
        """What is said once, above the first panel of someone who cannot be sent a DM."""

    @abstractmethod
    def private(self, context: Context[A], recipient: Recipient) -> Screen: ...

    @abstractmethod
    def refresh_key(self, activity: A, player: int) -> Hashable:
        """A key that changes whenever a waiting player's message is worth a request of its own."""

    @abstractmethod
    def moved_to_channel(self, context: Context[A]) -> Screen:
        """The screen that replaces a DM hand while the player uses a panel."""

    @abstractmethod
    def reminder(self, context: Context[A], player: int, dm: Address | None, *, dms_closed: bool) -> Screen:
        """A mention with a link to the hand at `dm` or, if that is None, a button that opens a panel."""
