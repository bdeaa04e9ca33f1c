"""Has pictures drawn off the event loop: by a pool while the bot is served, and otherwise in a thread."""

import asyncio
import traceback
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import ClassVar, NamedTuple, TypeVar

from bot.render.drawing import caches, photos
from bot.render.encoding import EXTENSION, encode
from bot.runtime import memory
from bot.runtime.pool import CORES, Pool
from bot.values.language import speaking
from bot.values.screen import Picture

# Each has caches of its own, and two draw as much as the event loop can send.
PROCESSES = 2 if CORES >= 4 else 1

T = TypeVar("T")
# A file's contents and extension.
File = tuple[bytes, str]
_pool: Pool | None = None
# How often someone has had their data deleted. No one process can be addressed, so every job says it.
_erasures = 0
# How many bytes of images a process that draws may keep. Every job says that too.
_most_kept = caches.MOST_BYTES


class _Job(NamedTuple):
    picture: Picture
    avatars: Mapping[str, bytes]
    erasures: int
    most_kept: int


class _Batch:
    """The pictures asked for in one turn of the loop, as a move's are. They share a trip to the pool."""

    gathering: ClassVar["_Batch | None"] = None

    def __init__(self) -> None:
        self.jobs: list[_Job] = []
        self.files = asyncio.create_task(self._draw())

    async def _draw(self) -> list[File | Exception]:
        _Batch.gathering = None
        return await run(_each_drawn, self.jobs, low_priority=False)


@asynccontextmanager
async def pooled() -> AsyncIterator[Pool]:
    global _pool
    modules = __name__, "bot.render.euchre", "bot.render.slots.animation"
    _pool = pool = Pool(PROCESSES, threads=3, modules=modules)
    try:
        yield pool
    finally:
        _pool = None
        keep_within(caches.MOST_BYTES)
        await pool.dismiss_workers()


def keep_within(most_bytes: int) -> None:
    """Sizes the caches of each process that draws. This one needs none while it has workers."""
    global _most_kept
    _most_kept = most_bytes
    _resize(0 if _pool and _pool.running else most_bytes)


async def draw(picture: Picture, avatars: Mapping[str, bytes] | None = None) -> File:
    """Draws a picture with these avatars, by path. Anyone else in it gets initials."""
    job = _Job(picture, avatars or {}, _erasures, _most_kept)
    if picture.low_priority or picture.is_animated:
        return await run(_done, job, low_priority=picture.low_priority)
    if (batch := _Batch.gathering) is None or batch.files.cancelled():
        batch = _Batch.gathering = _Batch()
    place = len(batch.jobs)
    batch.jobs.append(job)
    if isinstance(file := (await asyncio.shield(batch.files))[place], Exception):
        raise file
    return file


async def erase_photos() -> None:
    """Has every process drop its photos: this and one worker now, and any other at its next job."""
    global _erasures
    _erasures += 1
    photos.note_erasures(_erasures)
    await run(photos.note_erasures, _erasures, low_priority=False)


async def run(work: Callable[..., T], subject: object, *, low_priority: bool) -> T:
    if _pool:
        return await _pool.run_surely(work, subject, yielding=low_priority)
    return await asyncio.to_thread(work, subject)


def _each_drawn(jobs: list[_Job]) -> list[File | Exception]:
    """Draws a batch of pictures. One that fails gives its error, and the others are still drawn."""
    files: list[File | Exception] = []
    for job in jobs:
        try:
            files.append(_done(job))
        except Exception as error:
            # A traceback does not cross to another process.
            error.add_note(traceback.format_exc())
            files.append(error)
    return files


def _done(job: _Job) -> File:
    photos.note_erasures(job.erasures)
    _resize(job.most_kept)
    with photos.showing(job.avatars):
        file = _drawn(job.picture)
    # Again, since a deletion meanwhile could not take away a photo that was yet to be kept.
    photos.note_erasures(job.erasures)
    return file


def _resize(most_bytes: int) -> None:
    if caches.resize(most_bytes):
        memory.give_back()


def _drawn(picture: Picture) -> File:
    with speaking(picture.locale):
        drawn = picture.draw(picture.subject)
    return (drawn, "gif") if isinstance(drawn, bytes) else (encode(drawn), EXTENSION)
