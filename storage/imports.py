"""The rows of a balances file, from its preview until it can no longer be undone."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from storage.database import Reader, Transaction
from storage.players import Player


class Row(NamedTuple):
    user_id: int
    chips: int
    added: int | None


class InGame(NamedTuple):
    user_id: int
    game: str
    # None for a spin.
    channel_id: int | None


async def add(transaction: Transaction, server_id: int) -> int:
    import_id: int = await transaction.value(
        "INSERT INTO imports (server_id) VALUES (?) RETURNING id", server_id
    )
    return import_id


async def of_server(database: Reader, server_id: int) -> list[int]:
    """Returns the ids of a server's imports, newest first."""
    rows = await database.rows("SELECT id FROM imports WHERE server_id = ? ORDER BY id DESC", server_id)
    return [import_id for (import_id,) in rows]


async def add_rows(transaction: Transaction, import_id: int, rows: Iterable[tuple[int, int]]) -> None:
    await transaction.run_each(
        "INSERT INTO import_rows VALUES (?, ?, ?, NULL)", [(import_id, *row) for row in rows]
    )


async def rows_after(database: Reader, import_id: int, user_id: int, count: int) -> list[Row]:
    rows = await database.rows(
        """SELECT user_id, chips, added FROM import_rows
           WHERE import_id = ? AND user_id > ? ORDER BY user_id LIMIT ?""",
        *(import_id, user_id, count),
    )
    return [Row(*row) for row in rows]


async def in_game(database: Reader, import_id: int, server_id: int) -> InGame | None:
    """Finds someone who has chips in a game, and less in their wallet than the import added to it."""
    rows = await database.rows(
        """SELECT players.user_id, playing.game, playing.channel_id FROM (
               SELECT player_id, game, channel_id FROM tables
               CROSS JOIN accounts ON (accounts.server_id, kind, owner) = (?2, 'escrow', tables.id)
               CROSS JOIN seats ON table_id = tables.id
               WHERE tables.server_id = ?2 AND status = 'open' AND balance > 0
               UNION ALL SELECT player_id, 'slots', NULL FROM open_spins
           ) AS playing
           CROSS JOIN players ON players.id = player_id AND players.server_id = ?2
           CROSS JOIN import_rows ON (import_id, import_rows.user_id) = (?1, players.user_id)
           CROSS JOIN accounts ON (accounts.server_id, kind, owner) = (?2, 'wallet', players.id)
           WHERE balance < added LIMIT 1""",
        *(import_id, server_id),
    )
    return InGame(*rows[0]) if rows else None


async def note_added(transaction: Transaction, import_id: int, by_user: Mapping[int, int]) -> None:
    await transaction.run_each(
        "UPDATE import_rows SET added = ? WHERE import_id = ? AND user_id = ?",
        [(added, import_id, user_id) for user_id, added in by_user.items()],
    )


async def delete_rows(transaction: Transaction, import_id: int, last_user_id: int) -> None:
    await transaction.run(
        "DELETE FROM import_rows WHERE import_id = ? AND user_id <= ?", import_id, last_user_id
    )


async def delete_rows_of(transaction: Transaction, player: Player) -> None:
    await transaction.run(
        """DELETE FROM import_rows
           WHERE user_id = ? AND import_id IN (SELECT id FROM imports WHERE server_id = ?)""",
        *(player.user_id, player.server_id),
    )


async def delete(transaction: Transaction, import_id: int) -> None:
    await transaction.run("DELETE FROM import_rows WHERE import_id = ?", import_id)
    await transaction.run("DELETE FROM imports WHERE id = ?", import_id)
