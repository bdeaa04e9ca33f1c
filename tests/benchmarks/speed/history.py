"""What a move and a restart cost as finished games pile up, on the table service and its database."""

import statistics
import time
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.tables import lobby, play
from bot.tables.change import Mover
from bot.tables.table import Stage
from storage import players
from storage import tables as stored_tables
from storage.database import open_database
from tests.tables.bench import running

SERVER, LIVE_TABLES, TIMED_GAMES, RESTARTS = 1, 200, 50, 5
# The same people throughout, so that their own histories grow too.
REGULARS = (1, 2, 3, 4)


async def grow(games):
    print("| Finished games | Database MB | A move, ms | A game's last move, ms | A restart, ms |")
    print("|--:" * 5 + "|")
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        path, played, strangers = Path(folder, "history.db"), 0, count(100)
        async with open_database(path) as database, _service(database) as tables:
            for _ in range(LIVE_TABLES):
                await _sit_down(tables, [next(strangers) for _ in REGULARS])
        for stored in (games // 10, games):
            async with open_database(path) as database, _service(database) as tables:
                timings = [await _play_game(tables, Random(seed)) for seed in range(played, stored)]
            played, latest = stored, timings[-TIMED_GAMES:]
            seconds = (
                [move for game in latest for move in game[:-1]],
                [game[-1] for game in latest],
                [await _restart(path) for _ in range(RESTARTS)],
            )
            medians = " | ".join(f"{1000 * statistics.median(each):.1f}" for each in seconds)
            print(f"| {stored:,} | {_megabytes(path):.0f} | {medians} |", flush=True)


def _megabytes(path):
    return path.stat().st_size / 1e6


def _service(database):
    """Its clock stands still, so that no live table times out."""
    return running(database, clock=lambda: 0.0)


async def _sit_down(tables, users):
    host, *others = [(await players.meet(tables.database, SERVER, user, "Player")).id for user in users]
    options = {"hands": 1, "stick_the_dealer": True}
    table = await tables.open(lobby.Wanted(SERVER, 1, "euchre", options, stake=1), host)
    for player in others:
        table = await tables.change(table.id, lobby.join, player)
    return table


async def _play_game(tables, rng):
    """The seconds that each move took. The last also pays the stakes and moves the ratings."""
    table, seconds = await _sit_down(tables, REGULARS), []
    while table.stage is Stage.PLAYING:
        tables.chores.cancel_alarm(table.id)
        turn = table.turns[0]
        move = rng.choice(table.game.legal(table.view(turn.seat)))
        mover = Mover.FORCED if turn.automatic else Mover.PERSON
        began = time.perf_counter()
        table = await tables.change(table.id, play.move, turn.seat, turn.decision, str(move), mover)
        seconds.append(time.perf_counter() - began)
    async with tables.database.transaction() as transaction:
        await stored_tables.mark_published(transaction, table.id)
    return seconds


async def _restart(path):
    began = time.perf_counter()
    async with open_database(path) as database, running(database) as tables:
        await tables.resume()
        return time.perf_counter() - began
