"""Reading the journal back, for reviews and the page on luck."""

import json
from collections.abc import Sequence

from storage.database import Reader


async def entries(database: Reader, table_id: int) -> list[str]:
    rows = await database.rows("SELECT entry FROM journal WHERE table_id = ? ORDER BY id", table_id)
    return [entry for (entry,) in rows]


async def closed_tables_of(database: Reader, player_id: int, games: Sequence[str], count: int) -> list[int]:
    """Returns the player's latest closed tables of these games, newest first."""
    rows = await database.rows(
        """SELECT id FROM participants CROSS JOIN tables USING (id)
           WHERE player_id = ? AND kind = 'table' AND status = 'closed'
           AND game IN (SELECT value FROM json_each(?)) ORDER BY participants.id DESC LIMIT ?""",
        *(player_id, json.dumps(games), count),
    )
    return [table_id for (table_id,) in rows]


async def latest_closed_table(
    database: Reader, player_id: int, game: str, event: str
) -> tuple[int, int] | None:
    """Finds a player's last move at a closed table whose journal has an event with this tag.

    Returns the id of that move in the journal, and of its table.
    """
    # `journal_by_player` is partial, and serves only a query that repeats its `json_valid`.
    rows = await database.rows(
        """SELECT journal.id, table_id FROM journal JOIN tables ON tables.id = table_id
           WHERE json_valid(entry) AND json_extract(entry, '$.player') = ?
           AND game = ? AND status = 'closed' AND EXISTS (
               SELECT 1 FROM journal AS other, json_each(other.entry, '$.events')
               WHERE other.table_id = tables.id AND json_extract(value, '$.event') = ?
           )
           ORDER BY journal.id DESC LIMIT 1""",
        player_id,
        game,
        event,
    )
    return rows[0] if rows else None
