import asyncio
import multiprocessing
import os

import pytest

from bot.ui import drawing
from bot.values.screen import Picture


def sign(subject):
    if subject == "fatal" and multiprocessing.parent_process():
        os._exit(1)
    if subject == "faulty":
        raise LookupError
    return str(os.getpid()).encode()


async def drawn_here(subject):
    signature, _ = await drawing.draw(Picture(sign, subject, "A signature"))
    return int(signature) == os.getpid()


async def test_pictures_are_drawn_in_another_process_and_in_this_one_if_that_dies():
    async with drawing.in_processes():
        assert not await drawn_here("sound")
        with pytest.raises(LookupError):
            await drawn_here("faulty")
        assert await drawn_here("fatal")
        assert await drawn_here("sound")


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
