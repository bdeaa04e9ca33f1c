"""What the stand-in remembers. The bounds are Discord's, so a message that it would refuse fails here too."""

from typing import Annotated, Any

from discord import Permissions
from msgspec import Meta, Struct, field

Json = dict[str, Any]

BOT_NAME = "Sevens Club"
BOT_ID = "700000000000000001"
SERVER_ID = "700000000000000002"
CHANNEL_ID = "700000000000000003"


class Role(Struct, frozen=True):
    id: str
    name: str
    permissions: Permissions = field(default_factory=Permissions.none)


BOT_ROLE = Role("700000000000000007", "Sevens Club", Permissions(manage_roles=True))
# The lowest first. Two can be put on offer, and the others show why a role cannot.
ROLES = (
    Role("700000000000000004", "High roller"),
    Role("700000000000000005", "Champion"),
    Role("700000000000000006", "Moderator", Permissions(manage_messages=True)),
    BOT_ROLE,
    Role("700000000000000008", "Founder"),
)


class Person(Struct):
    id: str
    name: str
    dm_id: str
    manages_server: bool
    dms_open: bool = True
    thread_id: str | None = None  # their table: where they were last mentioned, unless that was the channel
    role_ids: list[str] = []
    username: str = ""  # with none, their name serves
    avatar: str | None = None  # its hash
    locale: str = "en-US"


class Thread(Struct):
    id: str
    name: Annotated[str, Meta(min_length=1, max_length=100)]
    archived: bool = False


class Emoji(Struct):
    id: str
    name: str
    content_type: str


class Control(Struct, omit_defaults=True):
    """A button or a select, with Discord's field names."""

    type: int
    custom_id: Annotated[str, Meta(max_length=100)] | None = None
    label: Annotated[str, Meta(max_length=80)] | None = None
    style: int | None = None
    emoji: Json | None = None
    url: str | None = None
    disabled: bool = False
    placeholder: Annotated[str, Meta(max_length=150)] | None = None
    options: Annotated[list[Json], Meta(min_length=1, max_length=25)] | None = None
    min_values: int = 1
    max_values: int = 1


class ActionRow(Struct):
    type: int
    components: Annotated[list[Control], Meta(min_length=1, max_length=5)]


class File(Struct):
    id: str
    filename: str
    description: str | None
    content_type: str
    size: int


class Picture(File):
    width: int
    height: int


class Origin(Struct):
    """The interaction that a message answers."""

    id: str
    type: int
    person_id: str
    command: str | None


class Message(Struct):
    id: str
    channel_id: str
    author_id: str = BOT_ID
    content: str = ""
    rows: list[ActionRow] = []
    pictures: list[Picture] = []
    downloads: list[File] = []
    pinged_ids: list[str] = []
    only_for: str | None = None  # the one person who sees a private reply
    thinking: bool = False
    silent: bool = False
    nonce: str | None = None
    origin: Origin | None = None

    @property
    def files(self) -> list[File]:
        return [*self.pictures, *self.downloads]

    @property
    def controls(self) -> list[Control]:
        return [control for row in self.rows for control in row.components]

    @property
    def moves(self) -> list[Control]:
        """The enabled controls that make a game move."""
        return [c for c in self.controls if (c.custom_id or "").startswith("move:") and not c.disabled]


class Interaction(Struct):
    origin: Origin
    token: str
    channel_id: str
    tapped_id: str | None = None
    original_id: str | None = None


class Records(Struct):
    people: dict[str, Person] = {}
    threads: dict[str, Thread] = {}  # oldest first
    bot_makes_threads: bool = True
    bot_manages_roles: bool = True
    messages: dict[str, Message] = {}  # least recently written first
    interactions: dict[str, Interaction] = {}  # the answered ones, by token
    commands: list[Json] = []
    emojis: dict[str, Emoji] = {}
    skipped_seconds: int = 0  # how far the room's clock is ahead of the computer's
    last_id: int = 0
