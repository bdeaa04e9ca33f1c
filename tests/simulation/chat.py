"""What Discord holds: messages, who can read each, and the tokens and nonces that reach them."""

from dataclasses import dataclass, field
from itertools import count

from bot.screen import Screen
from bot.tables.publishing.ports import Gone, Lapsed, Unreachable
from tests.simulation.virtual_time import now

SERVER, CHANNEL = 1, 2
TOKEN_SECONDS = 900


@dataclass(eq=False)
class Message:
    id: int
    channel_id: int
    # The one user who can see it. With None, everyone can.
    reader: int | None
    screen: Screen
    # For one that was sent by a token, and so with no nonce: the moment it arrived.
    answered_at: int | None = None
    # Whether the bot heard that it had arrived.
    confirmed: bool = False

    @property
    def in_dm(self):
        return self.channel_id != CHANNEL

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
    """A user's DM channel has the user's id."""

    def __init__(self, faults):
        self._faults, self._ids, self._nonces = faults, count(1000), {}
        self.messages, self.tokens, self.closed_dms = {}, {}, set()
        # Every screen that ever arrived, with its reader.
        self.shown = []

    def seen_by(self, user):
        return [message for message in self.messages.values() if message.reader in (None, user)]

    def issue_token(self, user, tapped):
        name = f"token {len(self.tokens)}"
        self.tokens[name] = Token(user, tapped.channel_id if tapped else CHANNEL, now())
        self.tokens[name].messages += [tapped.id] if tapped else []
        return name

    def token(self, name):
        token = self.tokens[name]
        if not token.works or now() > token.issued + TOKEN_SECONDS:
            self._faults.note("lapsed tokens")
            raise Lapsed
        return token

    def post(self, channel_id, screen, nonce):
        if channel_id in self.closed_dms:
            self._faults.note("DMs refused")
            raise Unreachable("Their DMs are closed.")
        # A nonce gives back its first message, even if that has been deleted since.
        if (channel_id, nonce) not in self._nonces:
            reader = None if channel_id == CHANNEL else channel_id
            self._nonces[channel_id, nonce] = self._add(channel_id, reader, screen)
        return self._nonces[channel_id, nonce]

    def answer(self, name, screen, private):
        token = self.token(name)
        reader = token.user if private or token.channel_id != CHANNEL else None
        message = self._add(token.channel_id, reader, screen)
        message.answered_at = self._faults.moment()
        token.messages.append(message.id)
        return message

    def edit(self, address, screen):
        self._show(self._find(address), screen)

    def delete(self, address):
        self._faults.tell("deleted", self.messages.pop(self._find(address).id).id)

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
        self.shown.append((message.reader, screen))
        where = "DM of" if message.in_dm else "panel of" if message.reader else "public"
        self._faults.tell("shown", message.id, where, message.reader or "", screen.text)
