"""Adds tables to one bot, step by step, until answers or turns come late."""

import asyncio
import math
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.foursome import Foursome, Waits
from tests.benchmarks.speed.gauges import cpu_seconds, megabytes
from tests.benchmarks.speed.hall import RateLimit, open_hall
from tests.wire.process import bot_process

LATE_ANSWER, LATE_TURN = 1, 2
# A move about every five seconds.
PAUSES = (1, 9)
SETTLING_SECONDS, MEASURED_SECONDS = 30, 30
OPENED_AT_ONCE = 10
COLUMNS = (
    "Tables",
    "Answer",
    "Turn",
    "Table",
    "Hands",
    "Pictured",
    "Counted",
    "429s",
    "CPU ms",
    "MB",
    "A new table",
)


async def ramp(steps, per_second=math.inf, settling=SETTLING_SECONDS, **settings):
    limit, waits, foursomes = RateLimit(per_second), Waits(), []
    settings |= {"TURN_SECONDS": "600", "REQUESTS_PER_SECOND": str(min(per_second, 100_000))}
    print("|", " | ".join(COLUMNS), "|\n" + "|--:" * len(COLUMNS) + "|")
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        async with open_hall(Path(folder), limit) as server, bot_process(server, **settings) as bot:
            for tables in steps:
                while len(foursomes) < tables:
                    await _caught_up(foursomes)
                    new = [Foursome(server, len(foursomes) + n, waits) for n in range(OPENED_AT_ONCE)]
                    await asyncio.gather(*(each.sit_down(target=1000) for each in new))
                    foursomes += new
                until = time.monotonic() + settling + MEASURED_SECONDS
                async with asyncio.TaskGroup() as playing:
                    for each in foursomes:
                        playing.create_task(each.play(*PAUSES, until))
                    await asyncio.sleep(settling)
                    cells = await _measure(bot.pid, limit, waits, foursomes)
                    is_late = waits.p99("answer") > LATE_ANSWER or waits.p99("turn") > LATE_TURN
                    has_room = await Foursome(server, -tables, Waits()).open_lobby()
                cells += ("opens" if has_room else "refused",)
                print("|", " | ".join(map(str, cells)), "|", flush=True)
                if is_late:
                    break


async def _caught_up(foursomes):
    while any(each.unshown for each in foursomes):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def _measure(pid, limit, waits, foursomes):
    waits.clear()
    before, cpu = limit.requests.copy(), cpu_seconds(pid)
    await asyncio.sleep(MEASURED_SECONDS)
    # A table that has not caught up has waited at least this long.
    waits["table"] += [time.monotonic() - tapped for each in foursomes for tapped in each.unshown]
    moves, requests = len(waits["answer"]), limit.requests - before
    return (
        len(foursomes),
        *(f"{waits.p99(kind):.2f}" for kind in ("answer", "turn", "table")),
        f"{waits.hands.total() / moves:.1f}",
        f"{waits.hands['pictured'] / waits.hands.total():.0%}",
        f"{requests['counted'] / moves:.2f}",
        limit.requests["refused"],
        f"{1000 * (cpu_seconds(pid) - cpu) / moves:.0f}",
        f"{megabytes(pid):.0f}",
    )
