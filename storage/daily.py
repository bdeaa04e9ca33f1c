"""The days of the daily deal, and each person's attempt."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from storage.database import Reader, Transaction


class Attempt(NamedTuple):
    table_id: int
    # By hand, once it has been played out and scored.
    points: tuple[int, ...] | None


async def day_id(database: Reader, server_id: int, day: int) -> int | None:
    found: int | None = await database.value(
        "SELECT id FROM daily_days WHERE server_id = ? AND day = ?", server_id, day
    )
    return found


async def add_day(transaction: Transaction, server_id: int, day: int) -> int:
    added: int = await transaction.value(
        "INSERT INTO daily_days (server_id, day) VALUES (?, ?) RETURNING id", server_id, day
    )
    return added


async def attempt(database: Reader, player_id: int, day: int) -> Attempt | None:
    rows = await database.rows(
        "SELECT table_id, points FROM daily_goes WHERE player_id = ? AND day = ?", player_id, day
    )
    return next((Attempt(table_id, points and tuple(json.loads(points))) for table_id, points in rows), None)


async def add_attempt(transaction: Transaction, player_id: int, day: int, table_id: int) -> None:
    await transaction.run(
        "INSERT INTO daily_goes (player_id, day, table_id) VALUES (?, ?, ?)", player_id, day, table_id
    )


async def score(transaction: Transaction, day_id: int, table_id: int, points: Sequence[int]) -> None:
    await transaction.run("UPDATE daily_goes SET points = ? WHERE table_id = ?", json.dumps(points), table_id)
    await transaction.run("UPDATE daily_days SET finishers = finishers + 1 WHERE id = ?", day_id)


async def mark_shared(transaction: Transaction, table_id: int, *, is_shared: bool) -> bool:
    """Marks an attempt as shared or not. Returns whether that changed anything."""
    return bool(
        await transaction.rows(
            "UPDATE daily_goes SET is_shared = ?2 WHERE table_id = ?1 AND is_shared != ?2 RETURNING 1",
            *(table_id, is_shared),
        )
    )


async def open_tables(database: Reader, server_id: int, day: int) -> list[int]:
    """Returns the tables at which a day's deal is still being played."""
    rows = await database.rows(
        """SELECT table_id FROM tables CROSS JOIN daily_goes ON table_id = id
           WHERE status = 'open' AND server_id = ? AND day = ?""",
        *(server_id, day),
    )
    return [table_id for (table_id,) in rows]


async def count_open_attempts(database: Reader, player_id: int) -> int:
    return int(
        await database.value(
            "SELECT count(*) FROM seats CROSS JOIN daily_goes USING (table_id) WHERE seats.player_id = ?",
            player_id,
        )
    )


async def add_days_down(transaction: Transaction, server_id: int, days: Iterable[int]) -> None:
    await transaction.run(
        "INSERT OR IGNORE INTO days_down SELECT ?, value FROM json_each(?)", server_id, json.dumps(list(days))
    )


async def streak(database: Reader, server_id: int, player_id: int | None, day: int) -> int:
    """The days in a row, up to this one, on which a player finished the deal; with None, on which anyone did.

    This day may yet be played, and one on which the bot was down could not be, so missing those ends nothing.
    """
    finished = (
        "daily_days WHERE server_id = ?1 AND finishers"
        if player_id is None
        else "daily_goes WHERE player_id = ?2 AND points IS NOT NULL"
    )
    days: int = await database.value(
        f"""WITH RECURSIVE back (reached, played) AS (
                SELECT ?3 + 1, 0 UNION ALL
                SELECT reached - 1, EXISTS (SELECT 1 FROM {finished} AND day = reached - 1) FROM back
                WHERE played OR reached >= ?3
                OR EXISTS (SELECT 1 FROM days_down WHERE server_id = ?1 AND day = reached)
            ) SELECT sum(played) FROM back""",
        *(server_id, player_id, day),
    )
    return days
