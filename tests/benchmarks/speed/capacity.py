"""Adds tables to one bot, step by step, until answers or turns come late."""

import asyncio
import math
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.foursome import Foursome, TurnedAway, Waits
from tests.benchmarks.speed.gauges import cpu_seconds, megabytes
from tests.benchmarks.speed.hall import RateLimit, open_hall
from tests.wire.process import bot_process

LATE_ANSWER, LATE_TURN = 1, 3
# A move about every five seconds.
PAUSES = (1, 9)
SETTLING_SECONDS, MEASURED_SECONDS = 20, 30
OPENED_AT_ONCE = 10
HEAD = (
    "| Tables | Answer | Turn | Table | Counted a move | By token a move | 429s | CPU ms a move | MB |\n"
    + "|--:" * 9
    + "|"
)


async def ramp(steps, per_second=math.inf):
    limit, waits, foursomes, playing = RateLimit(per_second), Waits(), [], []
    settings = {"TURN_SECONDS": "600", "REQUESTS_PER_SECOND": str(min(per_second, 100_000))}

    async def add_table(server):
        foursomes.append(foursome := Foursome(server, len(foursomes), waits))
        await foursome.sit_down(target=1000)
        playing.append(asyncio.create_task(foursome.play(*PAUSES)))

    print(HEAD)
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        async with open_hall(Path(folder), limit) as server, bot_process(server, **settings) as bot:
            for tables in steps:
                turned_away = 0
                while len(playing) < tables and not turned_away:
                    new = [add_table(server) for _ in range(min(OPENED_AT_ONCE, tables - len(playing)))]
                    turned_away = await _count_turned_away(new)
                await asyncio.sleep(SETTLING_SECONDS)
                await _measure(bot.pid, limit, waits, foursomes, len(playing))
                if turned_away:
                    print(f"\nThe bot turned {turned_away} new tables away.")
                if turned_away or waits.p99("answer") > LATE_ANSWER or waits.p99("turn") > LATE_TURN:
                    break
            for task in playing:
                if task.done():
                    raise AssertionError("A table stopped") from task.exception()
                task.cancel()


async def _count_turned_away(openings):
    errors = [error for error in await asyncio.gather(*openings, return_exceptions=True) if error]
    for error in errors:
        if not isinstance(error, TurnedAway):
            raise error
    return len(errors)


async def _measure(pid, limit, waits, foursomes, tables):
    waits.clear()
    before, cpu = limit.requests.copy(), cpu_seconds(pid)
    await asyncio.sleep(MEASURED_SECONDS)
    # A table that has not caught up has waited at least this long.
    waits["table"] += [time.monotonic() - tapped for each in foursomes for tapped in each.unshown]
    moves, requests = len(waits["answer"]), limit.requests - before
    cells = (
        tables,
        *(f"{waits.p99(kind):.2f}" for kind in ("answer", "turn", "table")),
        f"{requests['counted'] / moves:.2f}",
        f"{requests['by token'] / moves - 1:.2f}",
        limit.requests["refused"],
        f"{1000 * (cpu_seconds(pid) - cpu) / moves:.0f}",
        f"{megabytes(pid):.0f}",
    )
    print("|", " | ".join(map(str, cells)), "|", flush=True)
