"""Where the messages that show a table are."""

from typing import NamedTuple

from storage.database import Reader, Transaction


class Slot(NamedTuple):
    table_id: int
    kind: str
    player_id: int = 0


class MessageRow(NamedTuple):
    channel_id: int | None = None
    message_id: int | None = None
    token: str | None = None
    nonce: str | None = None
    replaced_id: int | None = None


async def of_table(database: Reader, table_id: int) -> dict[Slot, MessageRow]:
    rows = await database.rows(
        "SELECT kind, player_id, channel_id, message_id, token, nonce, replaced_id FROM messages "
        "WHERE table_id = ?",
        table_id,
    )
    return {Slot(table_id, kind, player_id): MessageRow(*rest) for kind, player_id, *rest in rows}


async def save(transaction: Transaction, slot: Slot, row: MessageRow) -> None:
    """A post that was under way while its player's data was deleted leaves no trace."""
    await transaction.run(
        """INSERT OR REPLACE INTO messages SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8
           WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = ?3 AND user_id IS NULL)""",
        *slot,
        *row,
    )


async def forget(transaction: Transaction, table_id: int) -> None:
    await transaction.run("DELETE FROM messages WHERE table_id = ?", table_id)
