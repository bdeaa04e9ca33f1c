"""A row for each message that shows an activity, is being posted for one, or is yet to be deleted."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from storage.activities import Key
from storage.database import Reader, Transaction

Role = Literal["channel", "signpost", "dm", "panel", "reminder"]
State = Literal["posting", "live", "obsolete"]


class MessageRow(NamedTuple):
    # The message's id or, until that is known, the nonce that it is posted with.
    name: str
    state: State
    kind: str
    id: int
    role: Role
    # 0 for the one that everyone sees, and for any that is obsolete.
    player_id: int
    channel_id: int
    message_id: int | None = None
    token: str | None = None
    is_original: bool = False
    announced: str | None = None
    # For an obsolete nonce: a message that it may lead to, and that must stay.
    spared: int | None = None


async def of(database: Reader, key: Key) -> list[MessageRow]:
    """The activity's live messages, and those being posted."""
    rows = await database.rows(
        "SELECT * FROM messages WHERE kind = ? AND id = ? AND state != 'obsolete'", *key
    )
    return [MessageRow(*row) for row in rows]


async def obsolete(database: Reader) -> list[MessageRow]:
    return [
        MessageRow(*row) for row in await database.rows("SELECT * FROM messages WHERE state = 'obsolete'")
    ]


async def public_id(database: Reader, key: Key) -> int | None:
    """The id of the activity's message in its channel, if it has one."""
    found = (row.message_id for row in await of(database, key) if row.role == "channel")
    return next(filter(None, found), None)


async def public_among(database: Reader, message_ids: Iterable[int]) -> dict[int, Key]:
    """Maps each of these messages that is an activity's public one to that activity."""
    rows = await database.rows(
        """SELECT message_id, kind, messages.id FROM json_each(?) CROSS JOIN messages ON name = value
           WHERE state = 'live' AND role = 'channel'""",
        json.dumps([str(each) for each in message_ids]),
    )
    return {message_id: Key(*key) for message_id, *key in rows}


async def save(transaction: Transaction, row: MessageRow) -> None:
    """Stores a row, unless it is for a message in use whose activity or player has been deleted."""
    await transaction.run(
        """INSERT OR REPLACE INTO messages SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12
           WHERE ?2 = 'obsolete' OR EXISTS (SELECT 1 FROM activities WHERE kind = ?3 AND id = ?4)
           AND NOT EXISTS (SELECT 1 FROM players WHERE id = ?6 AND user_id IS NULL)""",
        *row,
    )
    if row.state == "posting":
        # Even an activity that has not changed must be loaded after a crash, to settle its post.
        await transaction.run(
            "UPDATE activities SET shown = 0 WHERE kind = ? AND id = ? AND due IS NOT NULL", row.kind, row.id
        )


async def is_wanted(database: Reader, nonce: str, message_id: int) -> bool:
    """Whether the message that a nonce has led to has a row of its own, or was left in Discord for good."""
    query = "SELECT 1 FROM messages WHERE name = ?1 OR name = ?2 AND spared = ?3"
    return bool(await database.value(query, str(message_id), nonce, message_id))


async def delete(transaction: Transaction, name: str, key: Key) -> None:
    """Deletes a row, unless its message has since passed to another activity."""
    await _spare(transaction, key, name)
    await transaction.run("DELETE FROM messages WHERE name = ? AND kind = ? AND id = ?", name, *key)


async def delete_obsolete(transaction: Transaction, name: str) -> None:
    await transaction.run("DELETE FROM messages WHERE name = ? AND state = 'obsolete'", name)


async def forget(transaction: Transaction, key: Key) -> None:
    """Deletes the rows of an activity's current messages, which stay in Discord as they are."""
    await _spare(transaction, key, None)
    await transaction.run("DELETE FROM messages WHERE kind = ? AND id = ? AND state != 'obsolete'", *key)


async def _spare(transaction: Transaction, key: Key, name: str | None) -> None:
    """Notes a live message that is losing its row (with None, each) beside any nonce that may find it."""
    await transaction.run(
        """UPDATE messages SET spared = live.message_id FROM messages AS live
           WHERE (messages.kind, messages.id, live.kind, live.id) = (?1, ?2, ?1, ?2)
           AND (messages.role, messages.channel_id) = (live.role, live.channel_id)
           AND messages.state = 'obsolete' AND messages.message_id IS NULL
           AND live.state = 'live' AND live.name = coalesce(?3, live.name)""",
        *key,
        name,
    )
