import asyncio
import os

import pytest

from bot.render.drawing import caches
from bot.render.drawing.lettering import text
from bot.ui import drawing
from bot.values.screen import Picture
from tests.bench import until, with_worker


def sign(subject):
    if subject == f"fatal to a child of {os.getppid()}":
        os._exit(1)
    if subject == "faulty":
        raise LookupError
    return str(os.getpid()).encode()


async def drawn_here(subject):
    signature, _ = await drawing.draw(Picture(sign, subject, "A signature"))
    return int(signature) == os.getpid()


async def test_pictures_are_drawn_in_a_worker_while_there_is_one_and_in_this_process_if_it_dies():
    async with drawing.pooled() as pool:
        assert await drawn_here("sound")
        await with_worker(pool)
        assert not await drawn_here("sound")
        with pytest.raises(LookupError):
            await drawn_here("faulty")
        assert await drawn_here(f"fatal to a child of {os.getpid()}")
        await until(lambda: not pool.size)


def cache_size(_):
    return str(sum(cache.maxsize for cache in caches.CACHES)).encode()


async def test_the_caches_pass_from_this_process_to_a_worker():
    async with drawing.pooled() as pool:
        text("Seven", 30)
        await with_worker(pool)
        drawing.keep_within(60_000_000)
        assert not any(cache.currsize for cache in caches.CACHES)
        size, _ = await drawing.draw(Picture(cache_size, None, "A size"))
        assert int(size) == pytest.approx(60_000_000)
    assert int(cache_size(None)) == pytest.approx(caches.MOST_BYTES)


async def test_pictures_that_are_asked_for_together_come_back_to_each_asker_whatever_befalls_the_others():
    def draw(subject):
        return sign(subject) if subject == "faulty" else subject.encode()

    subjects = ("first", "faulty", "abandoned", "last")
    first, faulty, abandoned, last = (
        asyncio.create_task(drawing.draw(Picture(draw, each, each))) for each in subjects
    )
    await asyncio.sleep(0)
    abandoned.cancel()
    assert [(await each)[0] for each in (first, last)] == [b"first", b"last"]
    with pytest.raises(LookupError):
        await faulty
