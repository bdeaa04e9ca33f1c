"""Fetches people's avatars from Discord's CDN in the background, and keeps them only in memory."""

import asyncio
import logging
from collections.abc import Iterable
from typing import NamedTuple

import aiohttp
import discord
from cachetools import LRUCache, TTLCache

from bot.render.drawing import photos
from bot.runtime.tasks import Tasks
from bot.ui import drawing

MOST_FILE_BYTES, MOST_KEPT_BYTES = 256_000, 12_000_000
AT_ONCE, MOST_WAITING = 4, 500
FETCH_SECONDS, RETRY_SECONDS = 5, 600
# How long after its fetch began an avatar is still waited for, so that a slow CDN costs one wait at most.
WAIT_SECONDS = 0.6

log = logging.getLogger(__name__)


def path_of(user: discord.User | discord.Member) -> str:
    """Returns the CDN path of a still of someone's server avatar, or else of their own. Empty with none."""
    asset = getattr(user, "guild_avatar", None) or user.avatar
    return asset.url.removeprefix(discord.Asset.BASE).rpartition(".")[0] + ".png" if asset else ""


class _Fetch(NamedTuple):
    task: asyncio.Task[None]
    awaited_until: float


class Avatars:
    """With no connector it has no network, and everyone keeps their initials."""

    def __init__(self, connector: aiohttp.BaseConnector | None) -> None:
        self._connector, self._tasks, self._slots = connector, Tasks(), asyncio.Semaphore(AT_ONCE)
        # All by path, which changes whenever the avatar does.
        self._kept = LRUCache[str, bytes](MOST_KEPT_BYTES, getsizeof=len)
        self._failed: TTLCache[str, None] = TTLCache(maxsize=5_000, ttl=RETRY_SECONDS)
        self._fetches: dict[str, _Fetch] = {}

    def fetch(self, path: str) -> None:
        """Starts to fetch an avatar, unless it is kept, is on its way, or has lately failed."""
        if not (path and self._connector) or path in self._kept or path in self._failed:
            return
        is_wanted = path not in self._fetches and len(self._fetches) < MOST_WAITING
        if is_wanted and (task := self._tasks.start(self._fetch(path))):
            self._fetches[path] = _Fetch(task, asyncio.get_running_loop().time() + WAIT_SECONDS)
            task.add_done_callback(lambda _: self._fetches.pop(path))

    def at_hand(self, paths: Iterable[str]) -> dict[str, bytes]:
        """Returns those of the avatars that have arrived, and starts to fetch the rest."""
        found = {}
        for path in paths:
            if path in self._kept:
                found[path] = self._kept[path]
            else:
                self.fetch(path)
        return found

    async def wait_for(self, paths: tuple[str, ...]) -> None:
        """Gives avatars a moment to arrive."""
        self.at_hand(paths)
        if fetches := [self._fetches[path] for path in paths if path in self._fetches]:
            seconds = max(each.awaited_until for each in fetches) - asyncio.get_running_loop().time()
            await asyncio.wait([each.task for each in fetches], timeout=max(0, seconds))

    async def forget(self, user_id: int) -> None:
        """Drops every avatar that a user has had, here and in the drawing processes."""
        for path in [*self._kept, *self._failed, *self._fetches]:
            if f"/{user_id}/" in path:
                self._kept.pop(path, None)
                self._failed.pop(path, None)
                if path in self._fetches:
                    self._fetches[path].task.cancel()
        await drawing.erase_photos()

    async def stop(self) -> None:
        await self._tasks.stop()

    async def _fetch(self, path: str) -> None:
        try:
            async with self._slots:
                png = await self._download(path)
            self._kept[path] = await drawing.run(photos.prepared, png, low_priority=True)
        # Pillow has many errors for a bad image. The path is not logged, since it holds a user's id.
        except Exception as error:
            log.info("An avatar could not be used (%s), so initials stand in for it.", type(error).__name__)
            self._failed[path] = None

    async def _download(self, path: str) -> bytes:
        """Asks in a session of its own, so that no token goes with the request."""
        async with aiohttp.request(
            "GET",
            f"{discord.Asset.BASE}{path}?size={photos.SIDE}",
            connector=self._connector,
            timeout=aiohttp.ClientTimeout(total=FETCH_SECONDS),
            allow_redirects=False,
            raise_for_status=True,
        ) as response:
            try:
                await response.content.readexactly(MOST_FILE_BYTES + 1)
            except asyncio.IncompleteReadError as whole:
                return whole.partial
        raise ValueError(f"An avatar of over {MOST_FILE_BYTES} bytes is too large.")
