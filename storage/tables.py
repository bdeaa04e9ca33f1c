"""What tables are searched by, their seats and their journals."""

import json
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from storage.database import Reader, Transaction

Status = Literal["open", "closed", "set_aside"]


class TableRow(NamedTuple):
    server_id: int
    game: str
    status: Status


async def add(transaction: Transaction, server_id: int, channel_id: int, game: str) -> int:
    table_id: int = await transaction.value(
        "INSERT INTO tables (server_id, channel_id, game, status) VALUES (?, ?, ?, 'open') RETURNING id",
        *(server_id, channel_id, game),
    )
    return table_id


async def save(transaction: Transaction, table_id: int, channel_id: int, status: Status) -> None:
    await transaction.run(
        "UPDATE tables SET channel_id = ?, status = ? WHERE id = ?", channel_id, status, table_id
    )


async def get(database: Reader, table_id: int) -> TableRow | None:
    rows = await database.rows("SELECT server_id, game, status FROM tables WHERE id = ?", table_id)
    return TableRow(*rows[0]) if rows else None


async def count_open(database: Reader, server_id: int) -> int:
    return int(
        await database.value("SELECT count(*) FROM tables WHERE status = 'open' AND server_id = ?", server_id)
    )


async def newest_open(database: Reader, server_id: int, most: int) -> list[int]:
    """Returns a server's newest open tables, of those that are in a channel."""
    rows = await database.rows(
        """SELECT id FROM tables INDEXED BY open_tables
           WHERE status = 'open' AND server_id = ? AND channel_id > 0 ORDER BY id DESC LIMIT ?""",
        *(server_id, most),
    )
    return [table_id for (table_id,) in rows]


async def open_in_channel(database: Reader, server_id: int, channel_id: int) -> list[int]:
    """Returns a channel's open tables, including those that have moved from it to a thread."""
    rows = await database.rows(
        """SELECT id FROM tables WHERE status = 'open' AND server_id = ?1 AND (channel_id = ?2 OR EXISTS (
               SELECT 1 FROM messages
               WHERE (kind, id, role, channel_id) = ('table', tables.id, 'signpost', ?2) AND state = 'live'
           )) ORDER BY id""",
        server_id,
        channel_id,
    )
    return [table_id for (table_id,) in rows]


async def is_being_played_in(database: Reader, server_id: int, channel_id: int) -> bool:
    """Whether a channel has an open table that has been dealt and is not merely waiting."""
    return bool(
        await database.value(
            """SELECT 1 FROM tables WHERE status = 'open' AND server_id = ? AND channel_id = ?
               AND EXISTS (SELECT 1 FROM journal WHERE table_id = tables.id)
               AND EXISTS (SELECT 1 FROM activities WHERE (kind, id, shown) = ('table', tables.id, 0))""",
            *(server_id, channel_id),
        )
    )


async def set_seats(
    transaction: Transaction, table_id: int, present: Mapping[int, bool], *, is_live: bool = True
) -> None:
    await transaction.run("DELETE FROM seats WHERE table_id = ?", table_id)
    await transaction.run_each(
        "INSERT INTO seats VALUES (?, ?, ?, ?)",
        [(table_id, player, here, is_live) for player, here in present.items()],
    )


async def players_not_live(database: Reader, table_id: int) -> list[int]:
    """The players who are present at a table that is not live, and so may not be watching it."""
    rows = await database.rows(
        "SELECT player_id FROM seats WHERE table_id = ? AND present AND NOT is_live", table_id
    )
    return [player_id for (player_id,) in rows]


async def with_newest_hand(database: Reader, user_id: int, table_ids: Iterable[int]) -> int | None:
    """Returns whichever of these tables last sent the user a hand as a new message."""
    table_id: int | None = await database.value(
        """SELECT messages.id FROM players CROSS JOIN messages ON player_id = players.id
           WHERE user_id = ? AND kind = 'table' AND role IN ('dm', 'panel') AND state = 'live'
           AND messages.id IN (SELECT value FROM json_each(?)) ORDER BY message_id DESC LIMIT 1""",
        *(user_id, json.dumps(list(table_ids))),
    )
    return table_id


async def channels_where_present(database: Reader, player_id: int, *, is_live: bool) -> list[int]:
    """Returns the channel of each live table, or each other table, where a player is present."""
    rows = await database.rows(
        """SELECT channel_id FROM seats JOIN tables ON id = table_id
           WHERE player_id = ? AND present AND is_live = ?""",
        *(player_id, is_live),
    )
    return [channel_id for (channel_id,) in rows]


async def seats_of_user(database: Reader, user_id: int) -> list[tuple[int, int]]:
    """Returns (table id, player id) for a user's seats on all servers: present, live and newest first."""
    rows = await database.rows(
        """SELECT table_id, player_id FROM players JOIN seats ON player_id = id
           WHERE user_id = ? ORDER BY present DESC, is_live DESC, table_id DESC""",
        user_id,
    )
    return [(table_id, player_id) for table_id, player_id in rows]


async def add_to_journal(transaction: Transaction, table_id: int, at: float, entries: Iterable[str]) -> None:
    for entry in entries:
        await transaction.run(
            "INSERT INTO journal (table_id, at, entry) VALUES (?, ?, ?)", table_id, at, entry
        )
