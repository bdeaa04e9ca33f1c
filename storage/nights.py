"""Each server's club nights, and the places that people took in them."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from storage.database import Reader, Transaction


class NightTotals(NamedTuple):
    nights: int
    wins: int
    best_place: int | None


async def add(transaction: Transaction, server_id: int) -> int:
    night_id: int = await transaction.value(
        "INSERT INTO nights (server_id, is_open) VALUES (?, 1) RETURNING id", server_id
    )
    return night_id


async def close(transaction: Transaction, night_id: int, places: Mapping[int, int]) -> None:
    await transaction.run("UPDATE nights SET is_open = 0 WHERE id = ?", night_id)
    rows = [(player, night_id, place) for player, place in places.items()]
    await transaction.run_each("INSERT INTO night_places VALUES (?, ?, ?)", rows)


async def newest(database: Reader, server_id: int) -> int | None:
    night_id: int | None = await database.value("SELECT max(id) FROM nights WHERE server_id = ?", server_id)
    return night_id


async def newest_played(database: Reader, server_id: int, before: int = sys.maxsize) -> int | None:
    night_id: int | None = await database.value(
        """SELECT max(id) FROM nights WHERE server_id = ? AND id < ?
           AND EXISTS (SELECT 1 FROM night_places WHERE night_id = nights.id)""",
        server_id,
        before,
    )
    return night_id


async def open_ids(database: Reader, server_id: int) -> list[int]:
    rows = await database.rows(
        "SELECT id FROM nights INDEXED BY open_nights WHERE server_id = ? AND is_open", server_id
    )
    return [night_id for (night_id,) in rows]


async def record_of(database: Reader, player_id: int) -> NightTotals:
    [row] = await database.rows(
        "SELECT count(*), count(nullif(place = 1, 0)), min(place) FROM night_places WHERE player_id = ?",
        player_id,
    )
    return NightTotals(*row)
