"""What slow tables that are only waiting cost a real bot process at its start. Needs Linux."""

import argparse
import asyncio
import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from bot.features.tables.admission import MOST_WAITING
from bot.features.tables.terms import TablePace, Terms
from storage import activities as rows
from storage import players
from storage.database import open_database
from tests.bench import draft, running, seat
from tests.benchmarks.speed.gauges import megabytes
from tests.wire.driver import open_server
from tests.wire.process import bot_process

TABLES_A_SERVER, STARTS, SETTLING_SECONDS = 500, 5, 4


async def fill(path, tables):
    """Dealt by the real runtime, two people to ten tables, and then stored as it leaves them once shown."""
    async with open_database(path) as database, running(database) as runtime:
        for number in range(tables):
            server, user = 1 + number // TABLES_A_SERVER, 2 * (number // MOST_WAITING)
            pair = [(await players.meet(database, server, user + each, "Player")).id for each in (1, 2)]
            slow = replace(
                draft("euchre", {"players": 2}), server_id=server, terms=Terms(pace=TablePace.SLOW)
            )
            table = await seat(runtime.activities, slow, *pair)
            assert not table.timer.restarts_after_outage
            async with database.transaction() as transaction:
                await rows.mark_shown(transaction, table.key)


async def start(folder, stored):
    """The seconds until it is online, its megabytes a little later, and its requests about any channel."""
    async with open_server(folder) as server:
        shutil.copy(stored, server.world.folder.database)
        began = time.perf_counter()
        async with bot_process(server) as process:
            seconds = time.perf_counter() - began
            await asyncio.sleep(SETTLING_SECONDS)
            requests = sum("/channels/" in each.path for each in server.stand_in.network.log)
            return seconds, megabytes(process.pid), requests


async def main(tables):
    with TemporaryDirectory(dir="/dev/shm") as folder:
        paths = {count: Path(folder, f"{count}.db") for count in (0, tables)}
        for count, path in paths.items():
            await fill(path, count)
        found = {count: [] for count in paths}
        # By turns, so that a busy moment on the machine falls on both.
        for turn in range(STARTS):
            for count, path in paths.items():
                (room := Path(folder, f"room {turn} {count}")).mkdir()
                found[count].append(await start(room, path))
                shutil.rmtree(room)
    print("| Waiting tables | Until online, s | Memory, MB | Requests to channels |\n|--:|--:|--:|--:|")
    for count, starts in found.items():
        seconds, memory, requests = map(statistics.median, zip(*starts, strict=True))
        print(f"| {count:,} | {seconds:.2f} | {memory:.0f} | {requests} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20_000)
    asyncio.run(main(parser.parse_args().tables))
