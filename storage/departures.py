"""Servers that have removed the bot, and the erasing of all that they stored."""

import json
from collections.abc import Iterable

from storage.database import BATCH_ROWS, Database, Reader, Transaction


def _first(table: str, columns: str = "id", order: str = "rowid") -> str:
    return f"(SELECT {columns} FROM {table} WHERE server_id = ?1 ORDER BY {order} LIMIT ?2)"


_OWN = "server_id = ?1"
_OF_ACTIVITIES = f"(kind, id) IN {_first('activities', 'kind, id')}"
_OF_PLAYERS = f"player_id IN {_first('players')}"
_FIRST_TABLES = _first("tables", order="status, id")
_OF_TABLES = f"table_id IN {_FIRST_TABLES}"
# Every table that holds a server's rows, each before those that it refers to, with the rows that go next.
# Where others refer to a table, its first few rows go at a time, after all that refers to them.
ROWS_OF_A_SERVER = {
    "messages": _OF_ACTIVITIES,
    "activities": _OF_ACTIVITIES,
    "seats": _OF_TABLES,
    "daily_goes": _OF_TABLES,
    "practice_results": _OF_TABLES,
    "results": _OF_TABLES,
    "journal": _OF_TABLES,
    "tables": f"id IN {_FIRST_TABLES}",
    "daily_days": _OWN,
    "days_down": _OWN,
    "open_spins": "(SELECT server_id FROM spins WHERE id = spin_id) = ?1",
    "spins": _OWN,
    "spin_totals": _OWN,
    "seasons": _OWN,
    "night_places": f"night_id IN {_first('nights')}",
    "nights": f"id IN {_first('nights')}",
    "schedules": _OWN,
    "league_titles": f"league_id IN {_first('leagues')}",
    "leagues": f"id IN {_first('leagues')}",
    "import_rows": "import_id IN (SELECT id FROM imports WHERE server_id = ?1)",
    "imports": _OWN,
    "in_play": "(SELECT server_id FROM accounts WHERE id = escrow) = ?1",
    "transfers": _OWN,
    "accounts": _OWN,
    "participants": _OF_PLAYERS,
    "meetings": _OF_PLAYERS,
    "skills": _OF_PLAYERS,
    "figures": _OF_PLAYERS,
    "badges": _OF_PLAYERS,
    "standings": _OF_PLAYERS,
    "purchases": _OF_PLAYERS,
    # They go with a person's last server.
    "preferences": f"""user_id IN {_first("players", "user_id")} AND NOT EXISTS (
                          SELECT 1 FROM players WHERE user_id = preferences.user_id AND server_id != ?1)""",
    "players": f"id IN {_first('players')}",
    "grants_had": _OWN,
    "server_settings": _OWN,
    "departures": _OWN,
}


async def take_stock(transaction: Transaction, present: Iterable[int], now: float) -> None:
    """Notes each server with data that the bot is not in, and strikes off any that it is in again."""
    ids = json.dumps(list(present))
    await transaction.run(
        "DELETE FROM departures WHERE NOT erasing AND server_id IN (SELECT value FROM json_each(?))", ids
    )
    # It steps from one server to the next in the index, and so does not read every player.
    await transaction.run(
        """WITH RECURSIVE known (server_id) AS (
               SELECT min(server_id) FROM players UNION ALL
               SELECT (SELECT min(server_id) FROM players WHERE server_id > known.server_id)
               FROM known WHERE server_id IS NOT NULL)
           INSERT OR IGNORE INTO departures (server_id, at)
           SELECT server_id, ? FROM (SELECT server_id FROM known UNION SELECT server_id FROM server_settings)
           WHERE server_id IS NOT NULL AND server_id NOT IN (SELECT value FROM json_each(?))""",
        now,
        ids,
    )


async def before(database: Reader, moment: float) -> list[int]:
    return [
        server for (server,) in await database.rows("SELECT server_id FROM departures WHERE at <= ?", moment)
    ]


async def erase(database: Database, server_id: int) -> None:
    """Erases a departed server in batches. Once begun it is finished, even if the bot is added back."""
    async with database.transaction() as transaction:
        await transaction.run("UPDATE departures SET erasing = 1 WHERE server_id = ?", server_id)
        database.erasing.add(server_id)
    await finish_erasing(database, server_id)


async def finish_erasing(database: Database, server_id: int) -> None:
    """Returns once a server is not half erased. Several tasks may do this at once."""
    if server_id not in database.erasing:
        return
    keys = dict(
        await database.rows(
            """SELECT value, group_concat(name) FROM json_each(?), pragma_table_info(value)
               WHERE pk GROUP BY value""",
            json.dumps(list(ROWS_OF_A_SERVER)),
        )
    )
    sources = {table: f"FROM {table} WHERE {rows}" for table, rows in ROWS_OF_A_SERVER.items()}
    # Each transaction looks from the top, so it needs no record of how far the last one got.
    cases = " ".join(f"WHEN EXISTS (SELECT 1 {source}) THEN '{table}'" for table, source in sources.items())
    while True:
        async with database.transaction() as transaction:
            table = await transaction.value(
                f"SELECT CASE {cases} END FROM departures WHERE server_id = ?1 AND erasing",
                *(server_id, BATCH_ROWS),
            )
            if table is None:
                database.erasing.discard(server_id)
                return
            key, source = keys[table], sources[table]
            await transaction.run(
                f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} {source} LIMIT ?2)",
                server_id,
                BATCH_ROWS,
            )
