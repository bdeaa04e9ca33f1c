"""Where pictures are drawn: in processes of their own while the bot is served, and otherwise in a thread.

A picture takes the GIL back a hundred times. In threads, each of those waits for the event loop, and the
database's one writer waits for them all.
"""

import asyncio
import os
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import ClassVar, TypeVar

from bot.render.encoding import EXTENSION, encode
from bot.runtime.pool import Pool, Unavailable
from bot.values.screen import Picture

# Each has caches of its own, and two draw as much as the event loop can send.
PROCESSES = 2 if (os.cpu_count() or 1) >= 4 else 1

T = TypeVar("T")
# A file's contents and extension.
File = tuple[bytes, str]
_pool: Pool | None = None


class _Batch:
    """The pictures asked for in one turn of the loop, as a move's are. They share a trip to the pool."""

    gathering: ClassVar["_Batch | None"] = None

    def __init__(self) -> None:
        self.pictures: list[Picture] = []
        self.files = asyncio.create_task(self._draw())

    async def _draw(self) -> list[File | Exception]:
        _Batch.gathering = None
        return await run(_each_drawn, self.pictures, low_priority=False)


@asynccontextmanager
async def in_processes() -> AsyncIterator[None]:
    global _pool
    _pool = pool = Pool(PROCESSES, most_waiting_each=1000, patience_seconds=20)
    pool.warm(__name__, "bot.render.euchre", "bot.render.slots.animation")
    try:
        yield
    finally:
        _pool = None
        pool.stop()


async def draw(picture: Picture) -> File:
    if picture.low_priority or picture.is_animated:
        return await run(_drawn, picture, low_priority=picture.low_priority)
    if (batch := _Batch.gathering) is None or batch.files.cancelled():
        batch = _Batch.gathering = _Batch()
    place = len(batch.pictures)
    batch.pictures.append(picture)
    if isinstance(file := (await asyncio.shield(batch.files))[place], Exception):
        raise file
    return file


async def run(work: Callable[..., T], subject: object, *, low_priority: bool) -> T:
    if _pool:
        with suppress(Unavailable):
            return await (_pool.run_yielding if low_priority else _pool.run)(work, subject)
    return await asyncio.to_thread(work, subject)


def _each_drawn(pictures: list[Picture]) -> list[File | Exception]:
    """Draws a batch of pictures. One that fails gives its error, and the others are still drawn."""
    files: list[File | Exception] = []
    for picture in pictures:
        try:
            files.append(_drawn(picture))
        except Exception as error:
            # A traceback does not cross to another process.
            error.add_note(traceback.format_exc())
            files.append(error)
    return files


def _drawn(picture: Picture) -> File:
    drawn = picture.draw(picture.subject)
    return (drawn, "gif") if isinstance(drawn, bytes) else (encode(drawn), EXTENSION)
