"""The snapshot and the timer of every activity. Only migrations and the export look inside a snapshot."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Reader, Transaction
from storage.errors import StorageError

_KEY = "(kind, id) = (?, ?)"


class Key(NamedTuple):
    kind: str
    id: int

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} {self.id}"


class ActivityRow(NamedTuple):
    key: Key
    server_id: int
    channel_id: int
    version: int
    due: float | None
    shown: bool
    snapshot: str


async def get(database: Reader, key: Key) -> ActivityRow | None:
    rows = await database.rows(
        f"SELECT server_id, channel_id, version, due, shown, snapshot FROM activities WHERE {_KEY}", *key
    )
    return ActivityRow(key, *rows[0]) if rows else None


async def add(transaction: Transaction, row: ActivityRow, parent: Key | None) -> None:
    await transaction.run(
        """INSERT INTO activities
           (kind, id, server_id, channel_id, version, due, shown, snapshot, parent_kind, parent_id)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *row.key,
        *row[1:],
        *(parent or (None, None)),
    )


async def save(transaction: Transaction, row: ActivityRow, over_version: int) -> None:
    saved = await transaction.rows(
        f"""UPDATE activities SET channel_id = ?, version = ?, due = ?, shown = ?, snapshot = ?
            WHERE {_KEY} AND version = ? RETURNING id""",
        *row[2:],
        *row.key,
        over_version,
    )
    if not saved:
        raise StorageError(f"{row.key} was changed by something else at version {row.version}.")


async def set_participants(transaction: Transaction, key: Key, players: Iterable[int]) -> None:
    await transaction.run(f"DELETE FROM participants WHERE {_KEY}", *key)
    await transaction.run_each(
        "INSERT INTO participants VALUES (?, ?, ?)", [(each, *key) for each in players]
    )


async def quarantine(transaction: Transaction, key: Key) -> None:
    """Keeps a copy of an unreadable snapshot, for whoever looks into it."""
    await transaction.run(
        f"UPDATE activities SET set_aside = coalesce(set_aside, snapshot) WHERE {_KEY}", *key
    )


async def mark_shown(transaction: Transaction, key: Key, *, is_shown: bool = True) -> None:
    await transaction.run(f"UPDATE activities SET shown = ? WHERE {_KEY}", is_shown, *key)


async def delete(transaction: Transaction, key: Key) -> None:
    await transaction.run(f"DELETE FROM activities WHERE {_KEY}", *key)


async def unshown(database: Reader, server_id: int | None = None) -> list[Key]:
    rows = await database.rows(
        "SELECT kind, id FROM activities WHERE shown = 0 AND server_id = coalesce(?, server_id)", server_id
    )
    return [Key(*row) for row in rows]


async def due(database: Reader, now: float) -> tuple[list[Key], float | None]:
    """Returns the activities that are due, and the next moment at which one will be."""
    *rows, (_, _, later) = await database.rows(
        """SELECT kind, id, due FROM activities WHERE due <= ?1
           UNION ALL SELECT NULL, NULL, min(due) FROM activities WHERE due > ?1""",
        now,
    )
    return [Key(kind, number) for kind, number, _ in rows], later


async def waiting_in(database: Reader, channel_id: int) -> list[Key]:
    """Returns a channel's activities that have a timer."""
    rows = await database.rows(
        "SELECT kind, id FROM activities WHERE due IS NOT NULL AND channel_id = ?", channel_id
    )
    return [Key(*row) for row in rows]


async def parent(database: Reader, key: Key) -> Key | None:
    rows = await database.rows(
        f"SELECT parent_kind, parent_id FROM activities WHERE {_KEY} AND parent_id IS NOT NULL", *key
    )
    return Key(*rows[0]) if rows else None


async def children(database: Reader, key: Key) -> list[Key]:
    rows = await database.rows(
        "SELECT kind, id FROM activities WHERE parent_kind = ? AND parent_id = ?", *key
    )
    return [Key(*row) for row in rows]
