"""Gives a server a long past. Two games are really played, and the rest are copies of their rows."""

import sqlite3
import time
from contextlib import closing
from random import Random

from msgspec.structs import replace

from bot.features.tables import play
from bot.features.tables.effects import Mover
from bot.features.tables.records import Stage
from storage import activities as rows
from storage import players
from storage.database import open_database
from tests.bench import draft, running, seat

WALLETS, GAMES, SPINS = 100_000, 5000, 100_000
# The latest, which the luck page reads. The others are of one hand, to keep the file small.
WHOLE_GAMES = 200
FIRST_STRANGER = 10**17
_EACH = "WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < :count)"
_COPIES = (
    """INSERT INTO tables
       SELECT id + n, server_id, channel_id, game, status FROM each, tables WHERE id = :table""",
    """INSERT INTO activities (kind, id, server_id, channel_id, version, shown, snapshot)
       SELECT kind, id + n, server_id, channel_id, version, 1, json_set(snapshot, '$.id', id + n)
       FROM each, activities WHERE (kind, id) = ('table', :table)""",
    """INSERT INTO participants
       SELECT player_id, kind, id + n FROM each, participants WHERE (kind, id) = ('table', :table)""",
    """INSERT INTO journal
       SELECT NULL, table_id + n, at, entry FROM each, journal WHERE table_id = :table ORDER BY n, id""",
    """INSERT INTO results SELECT NULL, table_id + n, player_id, game, at, won != n % 2, team, rating, gain
       FROM each, results WHERE table_id = :table ORDER BY n, id""",
)
_BANK = "(SELECT id FROM accounts WHERE (server_id, kind) = (:server, 'bank'))"
_OWN = "(SELECT id FROM accounts WHERE (server_id, kind, owner) = (:server, 'wallet', :player))"
_WALLETS = (
    "INSERT INTO players (server_id, user_id, name) SELECT :server, :first + n, 'Member ' || n FROM each",
    """INSERT INTO accounts (server_id, kind, owner)
       SELECT :server, 'wallet', id FROM players WHERE server_id = :server AND name GLOB 'Member *'""",
    f"""INSERT INTO transfers (server_id, key, at, source, target, chips, reason)
        SELECT :server, 'welcome:' || owner, :now, {_BANK}, id, 2000 + id * 7919 % 5000, 'welcome'
        FROM accounts WHERE (server_id, kind, balance) = (:server, 'wallet', 0)""",
    """INSERT OR IGNORE INTO standings
       SELECT owner, value, 'all', :server, 0, balance, 9, 4, 0, 1
       FROM accounts CROSS JOIN json_each('["fortune", "rating:euchre", "winnings"]')
       WHERE (server_id, kind) = (:server, 'wallet')""",
)
_SPINS = (
    """INSERT INTO spins (server_id, player_id, machine, bet, won, at, lines)
       SELECT :server, :player, 'triple-red-7s', 9, 9, :now - n, 9 FROM each""",
    f"""INSERT INTO transfers (server_id, key, at, source, target, chips, reason, game)
        SELECT :server, value || ':old:' || n, :now - n, iif(key, {_BANK}, {_OWN}), iif(key, {_OWN}, {_BANK}),
               9, value, 'slots' FROM each CROSS JOIN json_each('["bet", "payout"]')""",
)


async def fill(path, server_id, users):
    """The same four people played every game, all of them today. The first also made every spin."""
    for count, options in ((GAMES - WHOLE_GAMES, {"hands": 1}), (WHOLE_GAMES, {})):
        async with open_database(path) as database, running(database) as runtime:
            await runtime.tasks.stop()
            people = [(await players.meet(database, server_id, user, "Player")).id for user in users]
            table = replace(draft("euchre", {"stick_the_dealer": True, **options}, 1), server_id=server_id)
            table = await _play(runtime.activities, await seat(runtime.activities, table, *people))
        _run(path, _COPIES, count=count - 1, table=table.id)
    values = {"server": server_id, "now": time.time(), "player": people[0], "first": FIRST_STRANGER}
    _run(path, _WALLETS, count=WALLETS, **values)
    _run(path, _SPINS, count=SPINS, **values)


async def _play(activities, table):
    rng = Random(7)
    while table.stage is Stage.PLAYING:
        turn = table.turns[0]
        move = rng.choice(table.game.legal(table.view(turn.seat)))
        mover = Mover.FORCED if turn.automatic else Mover.PERSON
        table = await activities.change(table, play.move, turn.seat, turn.decision, str(move), mover)
    async with activities.database.transaction() as transaction:
        await rows.mark_shown(transaction, table.key)
    return table


def _run(path, statements, **values):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -200000")
        for sql in statements:
            connection.execute(f"{_EACH} {sql}", values)
