"""The players who have asked to be called when a table wants players."""

import json
from collections.abc import Iterable

from storage.database import Reader, Transaction

# As the index has it.
_KNOWN = "server_id = ?1 AND (is_on_call OR called_at IS NOT NULL)"


async def set_on_call(transaction: Transaction, player_id: int, *, on: bool) -> None:
    await transaction.run("UPDATE players SET is_on_call = ? WHERE id = ?", on, player_id)


async def last(database: Reader, server_id: int) -> float | None:
    at: float | None = await database.value(f"SELECT max(called_at) FROM players WHERE {_KNOWN}", server_id)
    return at


async def call(
    transaction: Transaction, server_id: int, now: float, most: int, but: Iterable[int]
) -> list[int]:
    """Marks as called the players who have waited longest for a call, and returns their Discord ids."""
    rows = await transaction.rows(
        f"""UPDATE players SET called_at = ?2 WHERE id IN (
                SELECT id FROM players WHERE {_KNOWN} AND is_on_call AND user_id IS NOT NULL AND NOT has_left
                AND id NOT IN (SELECT value FROM json_each(?4)) ORDER BY called_at LIMIT ?3
            ) RETURNING user_id""",
        *(server_id, now, most, json.dumps(list(but))),
    )
    return [user_id for (user_id,) in rows]
