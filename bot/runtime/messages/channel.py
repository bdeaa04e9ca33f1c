"""The one message in the channel: the lobby, then the table, then the result."""

import logging
import math
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.features.tables.table import Stage
from bot.runtime.messages.live import Surface
from bot.runtime.messages.post import Post
from bot.runtime.ports import Address, Reply, Showing, TryLater, Unreachable
from bot.screen import Screen
from storage.errors import StorageError

if TYPE_CHECKING:
    from bot.runtime.messages.subject import Display

BURIED_UNDER = 12
# Refused requests count towards a ban of the host, so a lost channel is tried only this often.
LOST_CHANNEL_SECONDS = 60

log = logging.getLogger(__name__)


class TableMessage(Surface[Showing]):
    def __init__(self, display: "Display") -> None:
        super().__init__(display)
        self.display = display
        self.trouble: str | None = None
        self.messages_since = 0.0
        self._next_try = self._deleted_at = -math.inf
        self._troubled_channel = display.table.channel_id

    @property
    def post(self) -> Post:
        return self.display.post("table")

    async def catch_up(self, showing: Showing) -> None:
        ended = showing.table.stage is Stage.ENDED
        channel_id = showing.table.channel_id
        is_too_soon = channel_id == self._troubled_channel and self.display.clock() < self._next_try
        if self.trouble and not ended and is_too_soon:
            return
        screen = self.display.screens.table(showing)
        try:
            # A lobby that closed unplayed is not worth anyone's attention.
            if self.messages_since >= BURIED_UNDER and not (ended and showing.table.state is None):
                with suppress(Unreachable):
                    await self.post.post(channel_id, screen)
                self.messages_since = 0
            await self.post.show(channel_id, screen)
        except (TryLater, StorageError):
            # It may have moved before the failure, and then must not move again.
            self._settle(showing, self.trouble)
            raise
        except Unreachable as error:
            if not self.trouble:
                log.warning("Table %s cannot be shown in channel %s: %s", showing.table.id, channel_id, error)
            self._troubled_channel, self._next_try = channel_id, self.display.clock() + LOST_CHANNEL_SECONDS
            self._settle(showing, str(error))
        else:
            self._settle(showing, None)
        await self.post.clear_up()

    async def answer_tap(self, reply: Reply) -> None:
        async with self.newest() as showing:
            screen = self.display.screens.table(showing)
            self.post.shown = None
            await self._use(showing, await reply.update(screen), screen, self.trouble)

    async def answer_anew(self, reply: Reply) -> None:
        """Puts the table at the bottom of the channel, as the answer to a command."""
        async with self.newest() as showing:
            screen = self.display.screens.table(showing)
            await self._use(showing, await reply.send(screen, private=False), screen, None)

    async def _use(self, showing: Showing, address: Address, screen: Screen, trouble: str | None) -> None:
        try:
            await self.post.adopt(replace(address, token=None), screen)
        finally:
            if self.post.address != showing.address:
                self._settle(showing, trouble)
                self.refresh()

    def deleted(self) -> None:
        """It is posted again, but not over and over in a channel that deletes by itself."""
        now = self.display.clock()
        if now < self._deleted_at + LOST_CHANNEL_SECONDS:
            self._troubled_channel, self._next_try = self.display.table.channel_id, now + LOST_CHANNEL_SECONDS
            self._tell_hands("Its message keeps being deleted.", moved=False)
        self._deleted_at, self.post.shown = now, None
        self.refresh()

    def _settle(self, before: Showing, trouble: str | None) -> None:
        """Hands link to the table and tell of its trouble, so they hear of a change to either."""
        moved = self.post.address != before.address
        if moved:
            self.messages_since = 0
        if moved or trouble != self.trouble:
            self._tell_hands(trouble, moved=moved and before.address is not None)

    def _tell_hands(self, trouble: str | None, *, moved: bool) -> None:
        self.trouble = trouble
        # After a late tap the hands' messages are forgotten, and would be sent a second time.
        if self.display.announced is None and self.display.table.stage is Stage.ENDED:
            return
        for hand in self.display.hands.values():
            hand.follow_table(moved=moved)
