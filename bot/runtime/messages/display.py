"""All the messages that show one activity."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.runtime.activity import Activity
from bot.runtime.messages.channel import ChannelMessage
from bot.runtime.messages.private import PrivateMessage
from bot.runtime.messages.subject import Subject
from bot.runtime.ports import Reply
from bot.runtime.screens import Context
from storage import activities as rows
from storage import messages, players
from storage.errors import StorageError


@dataclass
class Display(Subject):
    on_done: Callable[["Display"], None]

    def __post_init__(self) -> None:
        super().__post_init__()
        self.channel = ChannelMessage(self)
        self._private: dict[int, PrivateMessage] = {}

    def private(self, player: int) -> PrivateMessage:
        if player not in self._private:
            self._private[player] = PrivateMessage(self, player)
        return self._private[player]

    def tapped_message(self, reply: Reply, player: int) -> ChannelMessage | PrivateMessage:
        return self.private(player) if reply.on_private_message else self.channel

    def hold(self, activity: Activity) -> None:
        if activity.version > self.activity.version:
            self.activity = activity

    def refresh(self) -> None:
        self.announced = self.activity.version
        for player in self.activity.readers:
            self.private(player)
        for message in (self.channel, *self._private.values()):
            message.refresh()
        # It may have no message at all.
        self.close_if_done()

    async def context(self) -> Context[Any]:
        database, key = self.activities.database, self.activity.key
        if self.stored is None:
            # A tap can bring a snapshot that it read just before the end.
            self.hold(await self.activities.load(database, key))
            self.stored = await messages.of(database, key)
            # One that was set aside no longer knows its people, but their messages are still there.
            known = {0, *self.activity.readers, *self._private}
            for player in {purpose.player_id for purpose in self.stored} - known:
                self.private(player).refresh()
            # One that was put away unshown tries again, unless a change announces it during this read.
            row = await rows.get(database, key) if self.announced is None else None
            if row and not row.shown and self.activity.is_open and self.announced is None:
                self.refresh()
        while missing := {*self.activity.named, *self._private} - self.players.keys():
            self.players |= await players.by_id(database, missing)
            if not missing <= self.players.keys():
                raise LookupError(f"{key} names players who do not exist: {missing}")
        return self.known()

    async def before_moving(self) -> None:
        """One that was waiting counts as shown, so after a crash nothing would finish the move."""
        if self.announced is None and self.activity.is_open:
            # A full disk is no reason to keep it out of sight.
            with suppress(StorageError):
                async with self.activities.database.transaction() as transaction:
                    await rows.mark_shown(transaction, self.activity.key, is_shown=False)
            self.refresh()

    def channel_changed(self, *, moved: bool) -> None:
        # After a late tap the private messages are forgotten, and would be sent a second time.
        if self.announced is not None or self.activity.is_open:
            # One that was waiting has come back into memory without them.
            for player in self.activity.readers if moved else ():
                self.private(player)
            for message in self._private.values():
                message.follow_channel(moved=moved)

    def channel_refused(self) -> None:
        self.channel.check_channel()

    def channel_is_behind(self) -> bool:
        return not (self.trouble or self.channel.idle)

    @property
    def is_done(self) -> bool:
        """Whether it can leave memory: all is shown, and a restart would have nothing to do for it."""
        if self.trouble and self.outages.is_unavailable(self.activity.server_id):
            return False
        timer = self.activity.timer
        is_settled = self.activity.is_final or (timer is not None and not timer.gets_fresh_time)
        is_shown = self.announced is None or (is_settled and self.announced == self.activity.version)
        return is_shown and all(message.idle for message in (self.channel, *self._private.values()))

    def close_if_done(self) -> None:
        if self.is_done:
            self.on_done(self)
