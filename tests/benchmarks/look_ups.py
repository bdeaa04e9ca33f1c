"""What `/euchre review` and `/privacy export` cost with a long history. Needs Linux."""

import asyncio
import multiprocessing
import resource
import sqlite3
import statistics
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from bot.features.people.requests.privacy import Privacy
from bot.features.review import archive
from bot.values.refusal import Refusal
from storage import players
from storage.database import open_database
from tests.benchmarks.speed.history import REGULARS, SERVER, play_games
from tests.registry import REGISTRY

GAMES, PLAYED, SPINS, EXPORTS = 3000, 30, 100_000, 4
NEWCOMER = 99


async def review(path):
    await play_games(path, PLAYED)
    with closing(sqlite3.connect(path)) as connection, connection:
        for offset in range(PLAYED, GAMES, PLAYED):
            connection.execute(
                """INSERT INTO tables
                   SELECT id + ?, server_id, channel_id, game, status FROM tables WHERE id <= ?""",
                (offset, PLAYED),
            )
            connection.execute(
                """INSERT INTO journal (table_id, at, entry)
                   SELECT table_id + ?, at, entry FROM journal WHERE table_id <= ? ORDER BY id""",
                (offset, PLAYED),
            )
    async with open_database(path) as database:
        for who, user in (("played last", REGULARS[0]), ("has never played", NEWCOMER)):
            player, seconds = await players.meet(database, SERVER, user, "Player"), []
            for _ in range(9):
                began = time.perf_counter()
                with suppress(Refusal):
                    await archive.latest_table(database, player.id)
                seconds.append(time.perf_counter() - began)
            print(f"Review at {GAMES:,} games, for one who {who}: {1000 * statistics.median(seconds):.2f} ms")


async def spin(path):
    """One person's spins, each with its bet and every third with a payout."""
    async with open_database(path) as database:
        player = await players.meet(database, SERVER, 1, "Ada")
    rng, at = Random(7), 1.8e9
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO accounts VALUES (1, ?, 'bank', 0, 0)", [SERVER])
        connection.execute("INSERT INTO accounts VALUES (2, ?, 'wallet', ?, 1e9)", [SERVER, player.id])
        for number in range(SPINS):
            at, won = round(at + rng.uniform(3, 30), 6), rng.randint(1, 100) * (number % 3 == 0)
            connection.execute(
                """INSERT INTO spins (server_id, player_id, machine, bet, won, at)
                VALUES (?, ?, 'lucky-sevens', 20, ?, ?)""",
                (SERVER, player.id, won, at),
            )
            for reason, *ends, chips in [("bet", 2, 1, 20), ("payout", 1, 2, won)][: 1 + bool(won)]:
                connection.execute(
                    "INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 'slots', NULL)",
                    (SERVER, f"{reason}:{number}", at, *ends, chips, reason),
                )


async def export(path):
    sizes, waits = [], []

    async def send_file(text, name, data):
        sizes.append(len(data))

    interaction = SimpleNamespace(user=SimpleNamespace(id=1), guild_id=SERVER, filesize_limit=10 << 20)
    reply = SimpleNamespace(interaction=interaction, in_dm=False, send_file=send_file)
    async with open_database(path) as database:
        no_limit = SimpleNamespace(spend=lambda *_: None)
        privacy = Privacy(SimpleNamespace(database=database), None, no_limit, REGISTRY.personal_data, ())
        before = _peak_megabytes()
        began = time.perf_counter()
        exports = asyncio.gather(*(privacy.export(reply) for _ in range(EXPORTS)))
        while not exports.done():
            asked = time.perf_counter()
            await asyncio.sleep(0.005)
            await players.find(database, SERVER, 1)
            waits.append(time.perf_counter() - asked - 0.005)
        await exports
    print(
        f"{EXPORTS} exports at once at {SPINS:,} spins: {_peak_megabytes() - before:.0f} MB more memory, "
        f"{time.perf_counter() - began:.1f} s in all, {sizes[0] / 1e6:.1f} MB a file; "
        f"another read waited at most {1000 * max(waits):.0f} ms"
    )


def _peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def _run(part, path):
    asyncio.run(part(path))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        # A process each, so that one's peak of memory does not hide the next's.
        for part, name in ((review, "games.db"), (spin, "spins.db"), (export, "spins.db")):
            process = multiprocessing.Process(target=_run, args=(part, Path(folder, name)))
            process.start()
            process.join()
