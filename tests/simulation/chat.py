"""What Discord holds: messages, who can read each, and the tokens and nonces that reach them."""

from dataclasses import dataclass, field
from itertools import count
from types import SimpleNamespace

from bot.runtime.ports import ChannelGone, DmsClosed, Gone, Lapsed, Unreachable
from bot.ui.failures import UploadsBarred
from bot.values.screen import Screen
from tests.simulation.limits import Limits
from tests.simulation.roles import Roles
from tests.simulation.virtual_time import now

SERVER, CHANNEL, OTHER_CHANNEL = 1, 2, 3
# A user's DM channel has the user's id.
USERS = range(100, 1000)
SHUT_OUT = "I may not post in that channel."
TOKEN_SECONDS = 900


@dataclass(eq=False)
class Message:
    id: int
    channel_id: int
    # The one user who can see it. With None, everyone can.
    reader: int | None
    screen: Screen
    posted_at: float = field(default_factory=now)
    # For one that was sent by a token, and so with no nonce: the moment it arrived.
    answered_at: int | None = None
    # Whether the bot heard that it had arrived.
    confirmed: bool = False
    # Whether the bot has heard that an edit of it arrived.
    is_taken_up: bool = False
    # Its places in the chat's `shown`.
    showings: list[int] = field(default_factory=list)

    # Everyone speaks English, so it does not matter who asked for it.
    interaction_metadata = None

    @property
    def flags(self):
        return SimpleNamespace(ephemeral=self.is_panel)

    @property
    def in_dm(self):
        return self.channel_id in USERS

    @property
    def is_panel(self):
        return self.reader is not None and not self.in_dm


@dataclass(eq=False)
class Token:
    user: int
    channel_id: int
    issued: float
    works: bool = False
    # The first is the original: the message that was tapped, or the command's answer.
    messages: list[int] = field(default_factory=list)


class Chat:
    def __init__(self, faults, allows_threads):
        self._faults, self._ids, self._nonces = faults, count(1000), {}
        self.messages, self.tokens, self.closed_dms = {}, {}, set()
        # Those that a moderator deleted.
        self.removed, self.removed_at = [], {}
        # Each thread, with the channel that it is in.
        self._allows_threads, self.threads, self.deleted_threads = allows_threads, {}, set()
        self.thread_names = {}
        # By user: when the bot first opened their DM.
        self.dms_opened = {}
        # When each upload that the server barred arrived.
        self.barred_at = []
        self.limits, self.roles = Limits(faults), Roles(faults)
        # By channel: until when it is closed to the bot, and when it last refused it. Tokens still work.
        self.lost_until, self.refused_at = {}, {}
        # The same, with the refusals in an outage of the server.
        self.last_refused_at = {}
        # Every screen that ever arrived, after its moment, its time and its reader.
        self.shown = []
        # Each that came as a new message with a sound, after its reader.
        self.sounds = []

    def seen_by(self, user):
        return [message for message in self.messages.values() if message.reader in (None, user)]

    def is_lost(self, channel_id):
        outage = channel_id not in USERS and self._faults.outage_of("server")
        return bool(outage and outage.is_harsh) or now() < self.lost_until.get(channel_id, 0)

    def issue_token(self, user, channel_id, tapped):
        name = f"token {len(self.tokens)}"
        self.tokens[name] = Token(user, channel_id, now())
        self.tokens[name].messages += [tapped.id] if tapped else []
        return name

    def token(self, name):
        token = self.tokens[name]
        if not token.works or now() > token.issued + TOKEN_SECONDS:
            self._faults.note("lapsed tokens")
            raise Lapsed
        return token

    def post(self, channel_id, screen, nonce, silent):
        if channel_id in self.closed_dms:
            self._faults.note("DMs refused")
            raise DmsClosed("Their DMs are closed.")
        self._admit(channel_id)
        if (channel_id, nonce) not in self._nonces:
            reader = channel_id if channel_id in USERS else None
            self._nonces[channel_id, nonce] = self._add(channel_id, reader, screen)
            self.sounds += [] if silent else [(reader, screen)]
        if self._nonces[channel_id, nonce].id not in self.messages:
            self._faults.note("nonces of deleted messages")
            raise Gone
        return self._nonces[channel_id, nonce]

    def open_dm(self, user):
        self.dms_opened.setdefault(user, now())
        return user

    def admit_upload(self, channel_id):
        if self._faults.plan.bars_uploads and channel_id not in USERS:
            self._faults.note("uploads barred")
            self.barred_at.append(now())
            raise UploadsBarred("No uploads.")

    def answer(self, name, screen, private):
        token = self.token(name)
        self._must_exist(token.channel_id)
        reader = token.user if private or token.channel_id in USERS else None
        message = self._add(token.channel_id, reader, screen)
        message.answered_at = self._faults.moment()
        token.messages.append(message.id)
        return message

    def edit(self, address, screen):
        if not address.token:
            self._admit(address.channel_id)
        message = self._find(address)
        # The bot takes a message for old a sixth sooner than Discord does.
        if not address.token and now() > message.posted_at + 1.2 * self._faults.plan.old_seconds:
            self.limits.admit_old_edit(address.channel_id)
        self._show(message, screen)

    def delete(self, address):
        if not address.token:
            self._admit(address.channel_id)
        self._faults.tell("deleted", self.messages.pop(self._find(address).id).id)

    def may_open_thread(self, channel_id):
        is_thread = channel_id in self.threads or channel_id in self.deleted_threads
        return self._allows_threads and not is_thread and not self.is_lost(channel_id)

    def open_thread(self, channel_id, name):
        if not self.may_open_thread(channel_id):
            raise Unreachable("I may not make threads there.")
        self.threads[thread := next(self._ids)] = channel_id
        self.thread_names[channel_id, name] = thread
        self._faults.note("threads", thread)
        return thread

    def delete_thread(self, thread):
        del self.threads[thread]
        self.deleted_threads.add(thread)
        for message in [each for each in self.messages.values() if each.channel_id == thread]:
            self.removed.append(self.messages.pop(message.id))

    def _must_exist(self, channel_id):
        if channel_id in self.deleted_threads:
            raise ChannelGone

    def _admit(self, channel_id):
        self._must_exist(channel_id)
        if self.is_lost(channel_id):
            self._faults.note("requests refused by a channel", channel_id)
            # An outage excuses nothing, since the bot is told when it is over.
            if now() < self.lost_until.get(channel_id, 0):
                self.refused_at[channel_id] = now()
            self.last_refused_at[channel_id] = now()
            raise Unreachable(SHUT_OUT)

    def _find(self, address):
        message = self.messages.get(address.message_id)
        if address.token:
            reaches = address.message_id in self.token(address.token).messages
        else:
            reaches = message and not message.is_panel and message.channel_id == address.channel_id
        if not (message and reaches):
            raise Gone
        return message

    def _add(self, channel_id, reader, screen):
        message = Message(next(self._ids), channel_id, reader, screen)
        self.messages[message.id] = message
        self._show(message, screen)
        return message

    def _show(self, message, screen):
        message.screen = screen
        message.showings.append(len(self.shown))
        self.shown.append((self._faults.moment(), now(), message.reader, screen))
        where = "DM of" if message.in_dm else "panel of" if message.reader else "in"
        self._faults.tell("shown", message.id, where, message.reader or message.channel_id, screen.text)
