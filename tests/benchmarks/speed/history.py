"""What a move and a restart cost as finished games pile up, on the runtime and its database."""

import shutil
import statistics
import time
from contextlib import asynccontextmanager
from itertools import count, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.features.tables import play
from bot.features.tables.effects import Mover
from bot.features.tables.records import Stage
from storage import activities as rows
from storage import players
from storage.database import open_database
from tests.bench import draft, running, seat

SERVER, LIVE_TABLES, TURNS, GAMES_A_TURN = 1, 200, 15, 3
# The same people throughout, so that their own histories grow too.
REGULARS = (1, 2, 3, 4)


async def grow(games):
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        small, large, strangers = Path(folder, "small.db"), Path(folder, "large.db"), count(100)
        async with _runtime(small) as runtime:
            for _ in range(LIVE_TABLES):
                await _sit_down(runtime.activities, [next(strangers) for _ in REGULARS])
        await play_games(small, games // 10)
        shutil.copy(small, large)
        await play_games(large, games - games // 10)
        # Timed by turns, so that a busy moment on the machine falls on both.
        seconds = {path: ([], [], []) for path in (small, large)}
        for _, (path, (moves, last_moves, restarts)) in product(range(TURNS), seconds.items()):
            for *earlier, last in await play_games(path, GAMES_A_TURN):
                moves += earlier
                last_moves.append(last)
            restarts.append(await _restart(path))
        print("| Finished games | Database MB | A move, ms | A game's last move, ms | A restart, ms |")
        print("|--:" * 5 + "|")
        for stored, path in ((games // 10, small), (games, large)):
            medians = " | ".join(f"{1000 * statistics.median(each):.1f}" for each in seconds[path])
            print(f"| {stored:,} | {_megabytes(path):.0f} | {medians} |")


def _megabytes(path):
    return path.stat().st_size / 1e6


@asynccontextmanager
async def _runtime(path):
    """Its clock stands still, so that no live table times out."""
    async with open_database(path) as database, running(database, clock=lambda: 0.0) as runtime:
        yield runtime


async def play_games(path, games):
    async with _runtime(path) as runtime:
        # The benchmark makes every move, the forced ones too.
        await runtime.tasks.stop()
        return [await _play_game(runtime.activities, Random(seed)) for seed in range(games)]


async def _sit_down(activities, users):
    people = [(await players.meet(activities.database, SERVER, user, "Player")).id for user in users]
    options = {"hands": 1, "stick_the_dealer": True}
    return await seat(activities, draft("euchre", options, stake=1), *people)


async def _play_game(activities, rng):
    """The seconds that each move took. The last also pays the stakes and moves the ratings."""
    table, seconds = await _sit_down(activities, REGULARS), []
    while table.stage is Stage.PLAYING:
        turn = table.turns[0]
        move = rng.choice(table.game.legal(table.view(turn.seat)))
        mover = Mover.FORCED if turn.automatic else Mover.PERSON
        began = time.perf_counter()
        table = await activities.change(table, play.move, turn.seat, turn.decision, str(move), mover)
        seconds.append(time.perf_counter() - began)
    async with activities.database.transaction() as transaction:
        await rows.mark_shown(transaction, table.key)
    return seconds


async def _restart(path):
    began = time.perf_counter()
    async with _runtime(path) as runtime:
        await runtime.timers.resume()
        return time.perf_counter() - began
