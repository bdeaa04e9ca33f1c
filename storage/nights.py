"""Club nights. Snapshots are JSON that this package does not read."""

from collections.abc import Mapping
from typing import NamedTuple

from storage.database import Reader, Transaction
from storage.messages import MessageRow


class NightTotals(NamedTuple):
    nights: int
    wins: int
    best_place: int | None


async def add(transaction: Transaction, server_id: int) -> int:
    """Takes an id, for a `save` in the same transaction."""
    night_id: int = await transaction.value(
        "INSERT INTO nights (server_id, is_open, snapshot) VALUES (?, 1, '') RETURNING id", server_id
    )
    return night_id


async def save(transaction: Transaction, night_id: int, snapshot: str, *, is_open: bool) -> None:
    await transaction.run(
        "UPDATE nights SET snapshot = ?, is_open = ? WHERE id = ?", snapshot, is_open, night_id
    )


async def snapshot(database: Reader, night_id: int) -> str | None:
    stored: str | None = await database.value("SELECT snapshot FROM nights WHERE id = ?", night_id)
    return stored


async def newest(database: Reader, server_id: int) -> int | None:
    night_id: int | None = await database.value("SELECT max(id) FROM nights WHERE server_id = ?", server_id)
    return night_id


async def open_channel(database: Reader, server_id: int) -> int | None:
    """Where the server's open night is, if it has one."""
    channel_id: int | None = await database.value(
        "SELECT json_extract(snapshot, '$.channel_id') FROM nights WHERE server_id = ? AND is_open", server_id
    )
    return channel_id


async def unpublished(database: Reader) -> list[int]:
    return [night_id for (night_id,) in await database.rows("SELECT id FROM nights WHERE published = 0")]


async def put_away(transaction: Transaction, night_id: int) -> None:
    """For a night whose end has been shown, or that will not load. Its snapshot is kept."""
    await transaction.run("UPDATE nights SET is_open = 0, published = 1 WHERE id = ?", night_id)


async def message(database: Reader, night_id: int) -> MessageRow:
    [row] = await database.rows(
        "SELECT channel_id, message_id, NULL, nonce, replaced_id FROM nights WHERE id = ?", night_id
    )
    return MessageRow(*row)


async def save_message(transaction: Transaction, night_id: int, row: MessageRow) -> None:
    await transaction.run(
        "UPDATE nights SET channel_id = ?, message_id = ?, nonce = ?, replaced_id = ? WHERE id = ?",
        *(row.channel_id, row.message_id, row.nonce, row.replaced_id, night_id),
    )


async def save_places(transaction: Transaction, night_id: int, places: Mapping[int, int]) -> None:
    rows = [(player, night_id, place) for player, place in places.items()]
    await transaction.run_each("INSERT INTO night_places VALUES (?, ?, ?)", rows)


async def record_of(database: Reader, player_id: int) -> NightTotals:
    [row] = await database.rows(
        "SELECT count(*), count(nullif(place = 1, 0)), min(place) FROM night_places WHERE player_id = ?",
        player_id,
    )
    return NightTotals(*row)
