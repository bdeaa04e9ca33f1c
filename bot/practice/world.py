"""One server with one channel: its threads, people, DMs and messages. Each change is saved at once."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from discord.utils import snowflake_time, time_snowflake

from bot.practice.attached import Attached
from bot.practice.errors import ApiError, Code, Declined
from bot.practice.folder import Folder
from bot.practice.records import (
    BOT_ROLE,
    CHANNEL_ID,
    ROLES,
    Emoji,
    Interaction,
    Json,
    Message,
    Person,
    Thread,
)

MOST_PEOPLE = 24
LONGEST_NAME = 32
MOST_THREADS = 12  # two club nights for a full room
MOST_MESSAGES = 200
MOST_FILE_BYTES = 32 << 20
TOKEN_LIFE = timedelta(minutes=15)
ID_TIME_SHIFT = 22


class World:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._records = folder.load()
        self.people = self._records.people
        self.threads = self._records.threads
        self.messages = self._records.messages
        self.commands = self._records.commands
        self.emojis = self._records.emojis
        self.attached = Attached()
        self.available = True
        # What the bot has set of its application and its user. A restart of the room forgets them.
        self.application: Json = {}
        self.bot_user: Json = {}
        self.is_announcement_channel = self.has_hidden_channel = False
        self.deleted_nonces = deque[str](maxlen=MOST_MESSAGES)
        self.age_of_new_posts = timedelta()
        self.watchers: set[Callable[[], None]] = set()
        self.announce: Callable[[str, Message | Thread | None], None] = lambda event, subject: None
        if not self.people:
            self.add_person("Guest")

    @property
    def skipped_seconds(self) -> int:
        return self._records.skipped_seconds

    def now(self) -> datetime:
        return datetime.now(UTC) + timedelta(seconds=self.skipped_seconds)

    def skip(self, seconds: int) -> None:
        self._records.skipped_seconds += seconds
        self._save()

    def new_id(self) -> str:
        """Ids carry their time, as Discord's do, and always rise."""
        self._records.last_id = max(time_snowflake(self.now()), self._records.last_id + 1)
        return str(self._records.last_id)

    def new_post_id(self) -> str:
        """An id for one of the bot's messages."""
        milliseconds = self.age_of_new_posts // timedelta(milliseconds=1)
        return str(int(self.new_id()) - (milliseconds << ID_TIME_SHIFT))

    def notify(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _save(self) -> None:
        self.folder.save(self._records)
        self.notify()

    def add_person(self, name: str, username: str = "", *, has_avatar: bool = True) -> Person:
        name = name.strip()
        if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(c) == "Cc" for c in name):
            raise Declined(f"A name is one line of 1 to {LONGEST_NAME} characters.")
        if any(person.name == name for person in self.people.values()):
            raise Declined(f"{name} is already here.")
        if len(self.people) >= MOST_PEOPLE:
            raise Declined(f"The room holds {MOST_PEOPLE} people.")
        person = Person(self.new_id(), name, dm_id=self.new_id(), manages_server=not self.people)
        latin = re.sub(r"[^a-z0-9_]", "", name.lower())
        person.username = username or (latin if len(latin) > 1 else f"guest{len(self.people) + 1}")
        person.avatar = f"{len(self.people):032x}" if has_avatar else None
        self.people[person.id] = person
        self._save()
        return person

    def set_locale(self, person: Person, locale: str) -> None:
        person.locale = locale
        self._save()

    def allow_dms(self, person: Person, allowed: bool) -> None:
        person.dms_open = allowed
        self._save()

    @property
    def bot_makes_threads(self) -> bool:
        return self._records.bot_makes_threads

    def allow_threads(self, allowed: bool) -> None:
        self._records.bot_makes_threads = allowed
        self._save()
        self.announce("CHANNEL_UPDATE", None)

    @property
    def bot_manages_roles(self) -> bool:
        return self._records.bot_manages_roles

    def allow_roles(self, allowed: bool) -> None:
        self._records.bot_manages_roles = allowed
        self._save()
        self.announce("GUILD_ROLE_UPDATE", None)

    def set_role(self, person_id: str, role_id: str, *, held: bool) -> None:
        """As the bot asks."""
        ranked = [role.id for role in ROLES]
        if (person := self.people.get(person_id)) is None:
            raise ApiError(Code.UNKNOWN_MEMBER)
        if role_id not in ranked:
            raise ApiError(Code.UNKNOWN_ROLE)
        if not self.bot_manages_roles or ranked.index(role_id) >= ranked.index(BOT_ROLE.id):
            raise ApiError(Code.MISSING_PERMISSIONS)
        person.role_ids = [each for each in person.role_ids if each != role_id] + [role_id] * held
        self._save()

    def add_thread(self, thread: Thread) -> None:
        """The oldest thread makes way, with its messages."""
        self.threads[thread.id] = thread
        if len(self.threads) > MOST_THREADS:
            self.delete_thread(next(iter(self.threads)))
        self._save()
        self.announce("THREAD_CREATE", thread)

    def change_thread(self, thread: Thread) -> None:
        self.threads[thread.id] = thread
        self._save()
        self.announce("THREAD_UPDATE", thread)

    def delete_thread(self, thread_id: str) -> None:
        """Its messages go too, with no event of their own."""
        thread = self.threads.pop(thread_id)
        for message in [each for each in self.messages.values() if each.channel_id == thread_id]:
            del self.messages[message.id]
        self._save()
        self.announce("THREAD_DELETE", thread)

    def make_available(self, available: bool) -> None:
        """Begins or ends an outage of the server alone. DMs carry on."""
        self.available = available
        self.announce("GUILD_CREATE" if available else "GUILD_DELETE", None)
        self.notify()

    def reachable(self, channel_id: str) -> bool:
        return self.available or not self.in_server(channel_id)

    def must_reach(self, channel_id: str) -> None:
        if not self.reachable(channel_id):
            raise Declined("The server is unavailable.")

    def set_commands(self, commands: list[Json]) -> None:
        self.commands[:] = commands
        self._save()

    def add_emoji(self, emoji: Emoji, image: bytes) -> None:
        file = self.folder.emoji(emoji.id)
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(image)
        self.emojis[emoji.id] = emoji
        self.folder.save(self._records)  # no page shows it yet

    def delete_emoji(self, emoji_id: str) -> None:
        if self.emojis.pop(emoji_id, None) is None:
            raise ApiError(Code.UNKNOWN_EMOJI)
        self.folder.save(self._records)
        self.folder.emoji(emoji_id).unlink(missing_ok=True)

    def in_server(self, channel_id: str) -> bool:
        return channel_id == CHANNEL_ID or channel_id in self.threads

    def recipient(self, channel_id: str) -> Person | None:
        """Whose DMs these are, or None for the server's channel and its threads."""
        if self.in_server(channel_id):
            return None
        for person in self.people.values():
            if person.dm_id == channel_id:
                return person
        raise ApiError(Code.UNKNOWN_CHANNEL)

    def seen_by(self, person: Person) -> list[Message]:
        """Oldest first."""
        seen = (
            message
            for message in self.messages.values()
            if message.channel_id == person.dm_id or self.in_server(message.channel_id)
            if message.only_for in (None, person.id)
        )
        return sorted(seen, key=lambda message: int(message.id))

    def message(self, message_id: str | None) -> Message:
        if message_id is None or message_id not in self.messages:
            raise ApiError(Code.UNKNOWN_MESSAGE)
        return self.messages[message_id]

    def write(self, message: Message) -> Message:
        """Posts a message, or replaces the one with its id."""
        self.recipient(message.channel_id)  # a token can outlive its thread
        if (thread := self.threads.get(message.channel_id)) and thread.archived:
            if message.id in self.messages:
                raise ApiError(Code.THREAD_IS_ARCHIVED)
            self.change_thread(Thread(thread.id, thread.name))
        is_new = self.messages.pop(message.id, None) is None
        self.messages[message.id] = message
        if is_new and self.in_server(message.channel_id):
            for person_id in self.people.keys() & message.pinged_ids:
                self.people[person_id].thread_id = (
                    message.channel_id if message.channel_id in self.threads else None
                )
        while len(self.messages) > MOST_MESSAGES or self._file_bytes() > MOST_FILE_BYTES:
            self.announce("MESSAGE_DELETE", self.messages.pop(next(iter(self.messages))))
        self._save()
        if is_new:
            self.announce("MESSAGE_CREATE", message)
        return message

    def delete(self, message: Message) -> None:
        self.deleted_nonces += [message.nonce] if message.nonce else []
        del self.messages[message.id]
        self._save()
        self.announce("MESSAGE_DELETE", message)

    def _file_bytes(self) -> int:
        return sum(file.size for message in self.messages.values() for file in message.files)

    def remember(self, answered: Interaction) -> None:
        """Keeps an interaction for as long as its token lasts, across a restart too."""
        living = {token: kept for token, kept in self._records.interactions.items() if not self._lapsed(kept)}
        self._records.interactions = living | {answered.token: answered}
        self._save()

    def interaction(self, token: str) -> Interaction | None:
        found = self._records.interactions.get(token)
        return None if found is None or self._lapsed(found) else found

    def _lapsed(self, interaction: Interaction) -> bool:
        return self.now() - snowflake_time(int(interaction.origin.id)) > TOKEN_LIFE
