"""A night's one message: the sign-up, then the standings, then the podium."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from bot.features.tables.service import Tables
from bot.features.tournaments.night import Night, Phase
from bot.runtime.messages.live import Surface
from bot.runtime.messages.post import Post
from bot.runtime.pacer import Pacer
from bot.runtime.ports import Courier, Reply, Unreachable
from bot.screen import Screen
from storage import nights, players
from storage.errors import StorageError
from storage.players import Player

log = logging.getLogger(__name__)


class NightShowing(NamedTuple):
    night: Night
    people: Mapping[int, Player]
    # The ids of this round's tables that have played all their hands.
    finished: frozenset[int]


@dataclass
class NightDisplay:
    night: Night
    tables: Tables
    courier: Courier
    pacer: Pacer
    screen: Callable[[NightShowing], Screen]
    on_done: Callable[[int], object]
    finished: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        self.chores, self.name = self.tables.chores, f"Club night {self.night.id}"
        self.message = StandingsMessage(self)
        self._post: Post | None = None

    async def post(self) -> Post:
        if self._post is None:
            database, night_id = self.tables.database, self.night.id
            row = await nights.message(database, night_id)
            self._post = Post(
                database, self.courier, row, lambda on, new: nights.save_message(on, night_id, new)
            )
        return self._post

    async def showing(self) -> NightShowing:
        night = self.night
        return NightShowing(night, await players.by_id(self.tables.database, night.everyone), self.finished)

    def close_if_done(self) -> None:
        if self.night.phase is Phase.OVER and self.message.idle and self.on_done(self.night.id):
            self.chores.begin(self._put_away())

    async def _put_away(self) -> None:
        try:
            async with self.tables.database.transaction() as transaction:
                await nights.put_away(transaction, self.night.id)
        except StorageError as error:
            log.warning("%s %s will be shown again after a restart.", error, self.name)


class StandingsMessage(Surface[NightShowing]):
    def __init__(self, display: NightDisplay) -> None:
        super().__init__(display)
        self._display = display
        # A round's tables bury it, so it comes down below them when the round is over.
        self.buried = False

    async def catch_up(self, showing: NightShowing) -> None:
        post, screen = await self._display.post(), self._display.screen(showing)
        # Taken before the request, during which it may be set again.
        buried, self.buried = self.buried, False
        try:
            await (post.post if buried else post.show)(showing.night.channel_id, screen)
        except Unreachable as error:
            log.warning("%s cannot be shown: %s", self._display.name, error)
        await post.clear_up()

    def bring_down(self) -> None:
        self.buried = True
        self.refresh()

    async def answer(self, reply: Reply, *, anew: bool) -> None:
        async with self.newest() as showing:
            post, screen = await self._display.post(), self._display.screen(showing)
            post.shown = None
            address = await (reply.send(screen, private=False) if anew else reply.update(screen))
            await post.adopt(replace(address, token=None), screen)
