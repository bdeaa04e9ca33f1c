"""Servers that have removed the bot, and the erasing of all that they stored."""

import json
from collections.abc import Iterable

from storage.database import Reader, Transaction

_OWN = "server_id = ?"
_OF_PLAYERS = "player_id IN (SELECT id FROM players WHERE server_id = ?)"
_OF_TABLES = "table_id IN (SELECT id FROM tables WHERE server_id = ?)"
# Every table that holds a server's rows, each before those that it refers to.
ROWS_OF_A_SERVER = {
    "messages": "(kind, id) IN (SELECT kind, id FROM activities WHERE server_id = ?)",
    "participants": _OF_PLAYERS,
    "activities": _OWN,
    "daily_goes": _OF_PLAYERS,
    "daily_days": _OWN,
    "days_down": _OWN,
    "practice_results": _OF_PLAYERS,
    "journal": _OF_TABLES,
    "seats": _OF_TABLES,
    "open_spins": _OF_PLAYERS,
    "spins": _OWN,
    "spin_totals": _OWN,
    "results": _OF_PLAYERS,
    "skills": _OF_PLAYERS,
    "figures": _OF_PLAYERS,
    "badges": _OF_PLAYERS,
    "standings": _OF_PLAYERS,
    "in_play": _OF_PLAYERS,
    "seasons": _OWN,
    "night_places": "night_id IN (SELECT id FROM nights WHERE server_id = ?)",
    "nights": _OWN,
    "schedules": _OWN,
    "league_titles": _OF_PLAYERS,
    "leagues": _OWN,
    "import_rows": "import_id IN (SELECT id FROM imports WHERE server_id = ?)",
    "imports": _OWN,
    "purchases": _OF_PLAYERS,
    "transfers": _OWN,
    "accounts": _OWN,
    "tables": _OWN,
    # They go with a person's last server.
    "preferences": """user_id IN (SELECT user_id FROM players WHERE server_id = ?1) AND NOT EXISTS (
                          SELECT 1 FROM players WHERE user_id = preferences.user_id AND server_id != ?1)""",
    "players": _OWN,
    "grants_had": _OWN,
    "server_settings": _OWN,
    "departures": _OWN,
}


async def take_stock(transaction: Transaction, present: Iterable[int], now: float) -> None:
    """Notes each server with data that the bot is not in, and strikes off any that it is in again."""
    ids = json.dumps(list(present))
    await transaction.run("DELETE FROM departures WHERE server_id IN (SELECT value FROM json_each(?))", ids)
    await transaction.run(
        """INSERT OR IGNORE INTO departures (server_id, at)
           SELECT server_id, ?
           FROM (SELECT server_id FROM players UNION SELECT server_id FROM server_settings)
           WHERE server_id NOT IN (SELECT value FROM json_each(?))""",
        now,
        ids,
    )


async def before(database: Reader, moment: float) -> list[int]:
    return [
        server for (server,) in await database.rows("SELECT server_id FROM departures WHERE at <= ?", moment)
    ]


async def erase(transaction: Transaction, server_id: int) -> None:
    await transaction.run("UPDATE departures SET erasing = 1 WHERE server_id = ?", server_id)
    for table, rows in ROWS_OF_A_SERVER.items():
        await transaction.run(f"DELETE FROM {table} WHERE {rows}", server_id)
