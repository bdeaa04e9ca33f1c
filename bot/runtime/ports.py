"""What the runtime needs of Discord: ways to deliver a screen, and the ways in which that fails."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from bot.values.catalogues import ENGLISH
from bot.values.language import Phrase, Text, speaking
from bot.values.screen import Screen


class Address(Struct, frozen=True):
    channel_id: int
    message_id: int
    # An interaction's token reaches a private message, and is outside Discord's rate limit. It lapses.
    token: str | None = None
    # Whether this is the message that the token's interaction was first answered with.
    is_original: bool = False
    # When the token lapses, if that is known.
    lapses: float = 0

    def without_token(self) -> "Address":
        return Address(self.channel_id, self.message_id)


class Role(Struct, frozen=True):
    name: str
    # Compares as Discord ranks roles.
    height: tuple[int, int]
    # By Discord or an app, as @everyone and a bot's own role are.
    is_managed: bool
    # The names of the moderating permissions that it has anywhere on the server.
    powers: tuple[str, ...]
    # Of the bot's highest role. None if the bot lacks Manage Roles.
    bot_height: tuple[int, int] | None
    # The server's channels that are hidden from the bot, in which its powers are not known.
    unchecked_channels: int = 0


class Member(Struct, frozen=True):
    name: str
    roles: frozenset[int]
    username: str = ""
    avatar: str = ""


class Undelivered(Exception):
    """A message was not delivered."""


class TryLater(Undelivered):
    """Discord or the network is failing. The request may or may not have arrived."""


class RateLimited(TryLater):
    """Discord did not carry out the request, and allows no other on its route for a time."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"Discord asks for a wait of {seconds:g} s.")
        self.seconds = seconds


class Gone(Undelivered):
    """The message is deleted, or can no longer be edited."""


class Lapsed(Undelivered):
    """The interaction's token has expired."""


class Unreachable(Undelivered):
    """The channel is gone, or Discord refuses the bot there. Its `reason` says which, for players to read."""

    def __init__(self, reason: Text = "") -> None:
        self.reason = reason
        # For the log.
        with speaking(ENGLISH):
            super().__init__(str(reason))


class ChannelGone(Unreachable):
    """The channel or thread has been deleted."""

    def __init__(self, reason: Text = Phrase("Its channel has been deleted.")) -> None:
        super().__init__(reason)


class DmsClosed(Unreachable):
    """The person takes no new DMs from the bot."""


class DiscordPort(Protocol):
    """The requests that the runtime makes of Discord. `bot.ui.discord_api` is the real one."""

    async def ping(self) -> None:
        """Makes the cheapest request that there is, to see whether Discord answers."""

    def servers(self) -> dict[int, str] | None:
        """The names of the bot's servers by id, or None while Discord has yet to list them all."""

    async def post(self, channel_id: int, screen: Screen, nonce: str, *, silent: bool = False) -> int:
        """Posts a message, or finds the one already posted with this nonce. Returns its id."""

    async def send_ephemeral(self, channel_id: int, token: str, screen: Screen) -> int:
        """Posts a message that only the token's user sees. Returns its id."""

    async def find_answer(self, token: str) -> int | None:
        """The id of the public message that answered a command, if there is one."""

    async def edit(self, address: Address, screen: Screen, shown: Screen | None) -> None: ...

    async def delete(self, address: Address) -> None: ...

    async def open_dm(self, user_id: int) -> int:
        """Opens a DM channel, and returns its id."""

    def is_old(self, address: Address) -> bool:
        """Whether the message is nearly so old that Discord would ration its edits."""

    def may_open_thread(self, channel_id: int) -> bool: ...

    async def open_thread(self, channel_id: int, name: str) -> int:
        """Returns the id of a new public thread that the bot can post in."""

    def find_thread(self, channel_id: int, name: str) -> int | None:
        """Finds the bot's active thread by name. Threads have no nonce, so only this prevents a double."""

    def has_thread(self, channel_id: int) -> bool:
        """Whether a channel is a thread that still exists."""

    def role(self, server_id: int, role_id: int) -> Role | None:
        """Returns a role from the cache. Raises `TryLater` while Discord has yet to send its server."""

    async def members(self, server_id: int, user_ids: Sequence[int]) -> dict[int, Member]:
        """Returns those of up to a hundred users who are on the server. Raises `TryLater`."""

    async def set_role(self, server_id: int, user_id: int, role_id: int, *, held: bool) -> None:
        """Gives or takes a role. Raises `Gone` if the user is no longer a member."""


class Reply(Protocol):
    """The answer that a tap or a command is owed."""

    @property
    def channel_id(self) -> int | None: ...

    @property
    def in_dm(self) -> bool: ...

    @property
    def on_private_message(self) -> bool: ...

    @property
    def on_bare_message(self) -> bool:
        """Whether the tapped message had lost all its controls by the time that Discord took the tap."""

    @property
    def tapped_id(self) -> int | None:
        """The id of the message that was tapped. A command has none."""

    @property
    def own_token(self) -> str:
        """The interaction's token, which works only once the answer has been given."""

    def refuses(self, why: str) -> None:
        """Notes that the request was refused, in case the answer that says so is lost."""

    async def update(self, screen: Screen) -> Address:
        """Answers by changing the message that was tapped."""

    async def send(self, screen: Screen, *, private: bool) -> Address:
        """Answers with a new message."""

    async def token(self) -> str:
        """Returns the interaction's token once the answer has been given, and so once it works."""
