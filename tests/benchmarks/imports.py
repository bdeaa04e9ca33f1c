"""An import's time and memory, and how long a move waits meanwhile. Each size has its own process."""

import argparse
import asyncio
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from fractions import Fraction
from pathlib import Path
from random import Random
from statistics import median

from bot.features.chips.wallets import Wallet
from bot.features.imports import apart, batches, job, reading, writing
from storage import ledger, players
from storage.database import BATCH_ROWS, open_database
from tests.bench import running

BASELINE_ROWS = 2000


def sheet(rows):
    rng = Random(7)
    users = (f'<@{rng.randrange(10**17, 2**60)}>,Member {n},"{rng.randrange(10**5):,}"' for n in range(rows))
    return "\n".join(["user_id,name,balance", *users]).encode()


@asynccontextmanager
async def measured(database, rows, step):
    """Meanwhile a player reads their wallet in a transaction twenty times a second, as a move would."""
    waits = []

    async def play():
        while True:
            began = time.perf_counter()
            await asyncio.sleep(0.05)
            async with database.transaction() as transaction:
                await Wallet(transaction, 1, 1, 0).balance()
            waits.append(1000 * (time.perf_counter() - began - 0.05))

    player, wall, cpu = asyncio.create_task(play()), time.perf_counter(), time.process_time()
    yield
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    await asyncio.sleep(0.1)
    player.cancel()
    await asyncio.wait([player])
    print(
        f"| {rows:,} | {step} | {wall:.1f} | {cpu:.1f} | {median(waits):.0f} | {max(waits):.0f} |", flush=True
    )


async def one_at_a_time(database, by_user):
    """As `/settings wallet` would set them, but with as many to a transaction as an import has."""
    rows = list(by_user.items())
    for first in range(0, len(rows), BATCH_ROWS):
        async with database.transaction() as transaction:
            some = dict(rows[first : first + BATCH_ROWS])
            for user, player in (await players.meet_each(transaction, 2, list(some), "Player")).items():
                wallet = Wallet(transaction, 2, player, 0)
                if change := some[user] - await wallet.balance():
                    await wallet.correct(f"correction:{user}", change, 1)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


async def run(rows, path):
    async with open_database(path) as database, running(database) as runtime:
        activities, moderator = runtime.activities, await players.meet(database, 1, 1, "Moderator")
        data, idle = sheet(rows), peak_megabytes()
        async with measured(database, rows, "Preview"):
            by_user = (await asyncio.to_thread(apart.read_apart, data, 1, Fraction(1))).by_user
            made, _ = await batches.stage(activities, moderator, by_user)
        async with measured(database, rows, "Import"):
            made = await batches.carry_on(activities, await activities.change(made, job.confirm, 1))
        assert (made.wallets, made.chips) == (rows, sum(by_user.values()))
        async with measured(database, rows, "Export"):
            await writing.as_files(database, 1, [], reading.MOST_BYTES)
        async with measured(database, rows, "Undo"):
            await batches.carry_on(activities, await activities.change(made, job.undo, 1))
        grown = peak_megabytes() - idle
        assert await ledger.faults(database) == []
        async with measured(database, BASELINE_ROWS, "Baseline: a wallet at a time"):
            await one_at_a_time(database, dict(list(by_user.items())[:BASELINE_ROWS]))
    print(f"{rows:,} rows, {len(data) / 1e6:.1f} MB: peak memory grew by {grown:.0f} MB from {idle:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int)
    if rows := parser.parse_args().rows:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(run(rows, Path(folder, "club.db")))
        return
    print("| Rows | Step | Wall, s | CPU, s | A move's median wait, ms | Longest, ms |", flush=True)
    for rows in (10_000, 100_000):
        subprocess.run([sys.executable, "-m", __spec__.name, "--rows", str(rows)], check=True)


if __name__ == "__main__":
    main()
