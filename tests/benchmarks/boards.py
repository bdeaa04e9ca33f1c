"""How long the top ten and one's own rank take: `python -m tests.benchmarks.boards`.

Everyone is on every board in every period, and the asker is last, which is the most that a rank can cost.
Results and transfers go in as rows, and the boards are made by the product's own code.
"""

import asyncio
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.features.leaderboards import standings
from bot.features.leaderboards.roll_call import stretch
from storage import boards, results
from storage.boards import Period
from storage.database import Transaction, open_database
from storage.ledger import Account, Reason, Transfer
from storage.results import Result

SIZES = (10_000, 100_000)
MOST_MS = 20
REPEATS = 9
# As long as a real one, since it is in every entry of the index.
SERVER = 1_400_000_000_000_000_000
NOW = int(datetime(2026, 3, 20, 12, tzinfo=UTC).timestamp())
DAY = 86_400
SINCE = {
    Period.WEEK: int(datetime(2026, 3, 16, tzinfo=UTC).timestamp()),
    Period.MONTH: int(datetime(2026, 3, 1, tzinfo=UTC).timestamp()),
    Period.SEASON: NOW - 30 * DAY,
    Period.ALL: 0,
}
# Each player's ten results, by how many days ago they were.
ROUNDS = ((80, 60, 45, 40, 35), (25, 15, 10, 2, 1))
# Repeatable noise.
NOISE = "((n * 2654435761 + :salt * 40503) % 1000003 * (n + :salt) % 1000003)"
EACH = "WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < :players)"

# The same answers from the rows themselves, as (player, proven, score).
FROM_RESULTS = """SELECT player_id, count(*) >= 5 AS proven, sum(gain) AS score FROM results NOT INDEXED
                  WHERE game = 'euchre' AND at >= {since} GROUP BY player_id"""
FROM_TRANSFERS = """SELECT iif(source > {players}, target, source) AS player_id, 1 AS proven,
                           sum(iif(source > {players}, chips, -chips)) AS score FROM transfers NOT INDEXED
                    WHERE {which} AND at >= {since} GROUP BY 1"""
PLAIN = {
    boards.rating("euchre"): (FROM_RESULTS, ""),
    boards.winnings("stud"): (FROM_TRANSFERS, "game = 'stud'"),
    boards.winnings("slots"): (FROM_TRANSFERS, "game = 'slots'"),
    boards.ALL_WINNINGS: (FROM_TRANSFERS, "game IS NOT NULL"),
    boards.FORTUNE: (FROM_TRANSFERS, "1"),
}


class Unthreaded:
    """A transaction without aiosqlite's thread, which would take most of the time that filling does."""

    def __init__(self, connection):
        self._connection = connection

    async def rows(self, sql, *values):
        return self._connection.execute(sql, values).fetchall()

    async def run_each(self, sql, rows):
        self._connection.executemany(sql, rows)

    run, value = Transaction.run, Transaction.value


async def fill(connection, players):
    transaction = Unthreaded(connection)

    def run(sql, **values):
        return connection.execute(
            f"{EACH} {sql}", {"players": players, "bank": players + 1, "server": SERVER, "salt": 0} | values
        ).fetchall()

    async def transfer(name, source, target, chips, reason, game=None, ago=1):
        made = run(
            f"""INSERT INTO transfers (server_id, key, at, source, target, chips, reason, game)
                SELECT :server, :name || n, :at, {source}, {target}, {chips}, :reason, :game FROM each
                RETURNING key, at, source, target, chips""",
            name=name,
            at=NOW - ago * DAY,
            reason=reason,
            game=game,
            salt=len(name),
        )
        for key, at, *ends, moved in made:
            each = Transfer(key, at, *map(accounts.get, ends), moved, Reason(reason), game)
            await standings.count_transfer(transaction, each)

    connection.executescript(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -600000"
    )
    run("INSERT INTO players (server_id, user_id, name) SELECT :server, n, 'Player ' || n FROM each")
    run("INSERT INTO accounts (id, server_id, kind, owner) SELECT n, :server, 'wallet', n FROM each")
    run("INSERT INTO accounts (id, server_id, kind, owner) VALUES (:bank, :server, 'bank', 0)")
    run("INSERT INTO accounts SELECT :bank + n, :server, 'escrow', n, 0 FROM each WHERE n <= :players / 4")
    run(
        """INSERT INTO tables SELECT NULL, :server, 1, 'euchre', 'closed'
           FROM each, each LIMIT :players * 10 / 4"""
    )
    accounts = {row[0]: Account(*row[1:]) for row in run("SELECT id, server_id, kind, owner FROM accounts")}
    await transfer("welcome", ":bank", "n", "10000", "welcome", ago=90)
    for season, rounds in enumerate(ROUNDS):
        if season:
            run("INSERT INTO seasons VALUES (:server, 2, :at)", at=SINCE[Period.SEASON])
        for number, ago in enumerate(rounds, 5 * season):
            made = run(
                f"""SELECT :first + (n + 3) / 4, n, 'euchre', :at, n % 2, n % 2, 1000, {NOISE} % 201 - 100
                    FROM each""",
                first=number * players // 4,
                at=NOW - ago * DAY,
                salt=number,
            )
            await results.add(transaction, ended := list(map(Result._make, made)))
            await standings.count_results(transaction, SERVER, ended)
    escrow, swing = ":bank + (n + 3) / 4", "iif(n % 2, 1, -1) * ((n + 1) / 2 * 7919 % 199 + 1)"
    await transfer("buy in", "n", escrow, "200", "bet", "stud")
    await transfer("cash out", escrow, "n", f"200 + {swing}", "payout", "stud")
    await transfer("bet", "n", ":bank", "900", "bet", "slots")
    await transfer("spin won", ":bank", "n", f"1 + {NOISE} % 1800", "payout", "slots")
    connection.commit()


def plainly(connection, players, board, period, asker):
    sql, which = PLAIN[board]
    scores = sql.format(since=SINCE[period], players=players, which=which)
    rows = connection.execute(
        f"""SELECT * FROM (SELECT player_id, score, rank() OVER (ORDER BY proven DESC, score DESC) AS rank,
                                  row_number() OVER (ORDER BY proven DESC, score DESC, player_id DESC) AS line
                           FROM ({scores}))
            WHERE line <= 10 OR player_id = ? ORDER BY line""",
        (asker,),
    )
    return [row[:3] for row in rows]


async def as_shipped(database, board, period, asker):
    ladder = await boards.ladder(database, SERVER, board, period, NOW // DAY)
    top = await stretch(database, ladder, range(10), 99)
    own = await boards.standing_of(database, ladder, asker)
    return [(each.player_id, each.score, each.rank) for each in (*top.shown, own)]


async def measure(path, players):
    async with open_database(path):
        pass
    with closing(sqlite3.connect(path)) as connection:
        await fill(connection, players)
    times = {}
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT count(*) FROM results").fetchone() == (10 * players,)
        async with open_database(path) as database:
            for board in PLAIN:
                for period in [Period.ALL] if board == boards.FORTUNE else SINCE:
                    ladder = await boards.ladder(database, SERVER, board, period, NOW // DAY)
                    [last] = await boards.page(database, ladder, players - 1, 2)
                    runs = []
                    for _ in range(REPEATS):
                        began = time.process_time()
                        found = await as_shipped(database, board, period, last.player_id)
                        runs.append(1000 * (time.process_time() - began))
                    began = time.process_time()
                    assert found == plainly(connection, players, board, period, last.player_id)
                    times[board, period] = (
                        statistics.median(runs),
                        max(runs),
                        1000 * (time.process_time() - began),
                    )
    return times


async def main():
    with tempfile.TemporaryDirectory() as folder:
        small, large = [await measure(Path(folder, f"{size}.db"), size) for size in SIZES]
    columns = [f"{size:,} players{kind}" for size in SIZES for kind in ("", ", no summary")]
    print(f"| Board | Period | {' | '.join(columns)} |\n|---|---|--:|--:|--:|--:|")
    for key in large:
        cells = (f"{times[key][0]:.1f} | {times[key][2]:,.0f}" for times in (small, large))
        print(f"| `{key[0]}` | {key[1]} | {' | '.join(cells)} |")
    print(f"Milliseconds of CPU. The slowest single run: {max(most for _, most, _ in large.values()):.1f}")
    if max(median for median, _, _ in large.values()) > MOST_MS:
        sys.exit(f"A board took more than {MOST_MS} ms.")


if __name__ == "__main__":
    asyncio.run(main())
