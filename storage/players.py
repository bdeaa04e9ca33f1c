"""People, as each server knows them."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from storage import boards, departures
from storage.database import Database, Reader, Transaction

_COLUMNS = """id, server_id, user_id, name, dm_channel_id,
              (SELECT preferences FROM preferences WHERE preferences.user_id = players.user_id), has_left,
              username, avatar"""


class Player(NamedTuple):
    id: int
    server_id: int
    # None once the person has had their data deleted.
    user_id: int | None
    name: str
    dm_channel_id: int | None
    preferences: str | None = None
    # As of the last time that they were looked up or seen.
    has_left: bool = False
    username: str = ""
    # A path on Discord's CDN. Empty for someone with no avatar.
    avatar: str = ""

    @property
    def looks(self) -> tuple[str, str, str]:
        return self.name, self.username, self.avatar


async def find(database: Reader, server_id: int, user_id: int) -> Player | None:
    rows = await database.rows(
        f"SELECT {_COLUMNS} FROM players WHERE user_id = ? AND server_id = ?", user_id, server_id
    )
    return Player(*rows[0]) if rows else None


async def meet(
    database: Database, server_id: int, user_id: int, name: str, username: str = "", avatar: str = ""
) -> Player:
    """Finds or adds the player of someone who is on the server, and keeps their names and avatar current."""
    # A server that adds the bot back half-way through being erased begins afresh.
    await departures.finish_erasing(database, server_id)
    known = await find(database, server_id, user_id)
    if known and known.looks == (name, username, avatar) and not known.has_left:
        return known
    async with database.transaction() as transaction:
        await boards.note_members(transaction, server_id, {user_id: name})
        [row] = await transaction.rows(
            f"""INSERT INTO players (server_id, user_id, name, username, avatar) VALUES (?1, ?2, ?3, ?4, ?5)
                ON CONFLICT (user_id, server_id) DO UPDATE SET name = ?3, username = ?4, avatar = ?5
                RETURNING {_COLUMNS}""",
            *(server_id, user_id, name, username, avatar),
        )
    return Player(*row)


async def meet_each(
    transaction: Transaction, server_id: int, user_ids: Sequence[int], name: str
) -> dict[int, int]:
    """Finds or adds a player for each user, and returns their ids by user id. New ones get `name`."""
    users = json.dumps(user_ids)
    await transaction.run(
        """INSERT INTO players (server_id, user_id, name) SELECT ?1, value, ?2 FROM json_each(?3)
           WHERE NOT EXISTS (SELECT 1 FROM players WHERE user_id = value AND server_id = ?1)""",
        *(server_id, name, users),
    )
    return dict(
        await transaction.rows(
            """SELECT user_id, players.id FROM json_each(?)
               CROSS JOIN players ON user_id = value AND server_id = ?""",
            *(users, server_id),
        )
    )


async def by_id(database: Reader, ids: Iterable[int]) -> dict[int, Player]:
    rows = await database.rows(
        f"SELECT {_COLUMNS} FROM players WHERE id IN (SELECT value FROM json_each(?))", json.dumps(list(ids))
    )
    return {row[0]: Player(*row) for row in rows}


async def set_dm_channel(transaction: Transaction, player_id: int, channel_id: int | None) -> None:
    await transaction.run(
        "UPDATE players SET dm_channel_id = ? WHERE id = ? AND user_id IS NOT NULL", channel_id, player_id
    )
