import multiprocessing
import os

import pytest

from bot.screen import Picture
from bot.ui import drawing as easels


def sign(subject):
    if subject == "fatal" and multiprocessing.parent_process():
        os._exit(1)
    if subject == "faulty":
        raise LookupError
    return str(os.getpid()).encode()


async def drawn_here(subject):
    signature, _ = await easels.draw(Picture(sign, subject, "A signature"))
    return int(signature) == os.getpid()


async def test_pictures_are_drawn_in_another_process_and_in_this_one_if_that_dies():
    async with easels.in_processes():
        assert not await drawn_here("sound")
        with pytest.raises(LookupError):
            await drawn_here("faulty")
        assert await drawn_here("fatal")
        assert await drawn_here("sound")
