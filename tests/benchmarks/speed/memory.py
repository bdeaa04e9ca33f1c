"""The bot's memory when idle, and while thousands of short games come and go."""

import asyncio
import math
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.foursome import Foursome, Waits
from tests.benchmarks.speed.gauges import megabytes
from tests.benchmarks.speed.hall import RateLimit, open_hall
from tests.wire.process import bot_process

AT_ONCE, READINGS, IDLE_SECONDS = 20, 8, 15


async def watch(games):
    begun, finished, waits = count(), count(1), Waits()

    async def play_on(server, pid):
        # New people in a new channel each time, since a leak could as well be by person as by table.
        while (number := next(begun)) < games:
            foursome = Foursome(server, number, waits)
            await foursome.sit_down(hands=1, stake=10, stick_the_dealer=True)
            await foursome.play(0, 0)
            if (so_far := next(finished)) % (games // READINGS) == 0:
                print(f"| {so_far:,} | {megabytes(pid):.0f} |", flush=True)

    print("| Finished games | MB |\n|--:|--:|")
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        async with (
            open_hall(Path(folder), RateLimit(math.inf)) as server,
            bot_process(server, REQUESTS_PER_SECOND="100000") as bot,
        ):
            await asyncio.sleep(IDLE_SECONDS)
            print(f"| 0 | {megabytes(bot.pid):.0f} |", flush=True)
            await asyncio.gather(*(play_on(server, bot.pid) for _ in range(AT_ONCE)))
