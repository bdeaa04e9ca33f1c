import asyncio
import os
import time

import pytest

from bot.runtime.pool import Pool, Unavailable


@pytest.fixture
def thinker():
    thinker = Pool(workers=1, most_waiting_each=2, patience_seconds=60)
    yield thinker
    thinker.stop()


async def test_thought_happens_in_another_process_and_an_overload_is_turned_away(thinker):
    first, second, third = await asyncio.gather(
        *(thinker.run(os.getpid) for _ in range(3)), return_exceptions=True
    )
    assert first == second != os.getpid()
    assert isinstance(third, Unavailable)


async def test_nobody_waits_long_for_a_thought(thinker):
    thinker.patience_seconds = 0.01
    with pytest.raises(Unavailable):
        await thinker.run(time.sleep, 0.5)


async def test_a_crashed_pool_rests_and_then_works_again(thinker):
    for work in ((os._exit, 1), (os.getpid,)):
        with pytest.raises(Unavailable):
            await thinker.run(*work)
    thinker._rest_until = 0
    assert await thinker.run(abs, -7) == 7
