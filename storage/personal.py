"""Finding a person's players, and cutting their link to the person."""

import hmac
from collections.abc import Iterable, Sequence

from storage import notes, players
from storage.database import Reader, Transaction
from storage.players import Player

FORMER_NAME = "Former player"
# Everyone who deletes their data leaves one of these: the second if they never had starting chips.
_MARKS_OF_DELETING = _WELCOME, _NO_WELCOME = "welcome", "deleted"


async def of_user(database: Reader, user_id: int) -> list[int]:
    """Returns a Discord user's player ids, one for each server."""
    return [player for (player,) in await database.rows("SELECT id FROM players WHERE user_id = ?", user_id)]


async def remember_grants(transaction: Transaction, player: Player, grants: Iterable[str]) -> None:
    """Stores a keyed hash for each grant that the person has had, which outlasts their deletion."""
    for grant in grants:
        mark = await notes.keyed_hash(transaction, "mark key", f"{player.server_id}:{player.user_id}:{grant}")
        await transaction.run("INSERT OR IGNORE INTO grants_had VALUES (?, ?)", player.server_id, mark)


async def unlink(transaction: Transaction, player: Player) -> None:
    """Removes a player's Discord id, names, messages, standings and badges. Other rows keep a bare id."""
    if not await had_grant(transaction, player.server_id, player.id, _WELCOME):
        await remember_grants(transaction, player, [_NO_WELCOME])
    await transaction.run(
        """UPDATE players SET user_id = NULL, name = ?, username = '', avatar = '', dm_channel_id = NULL,
           is_on_call = 0 WHERE id = ?""",
        FORMER_NAME,
        player.id,
    )
    await transaction.run("DELETE FROM messages WHERE player_id = ?", player.id)
    await transaction.run("DELETE FROM standings WHERE player_id = ?", player.id)
    await transaction.run("DELETE FROM badges WHERE player_id = ?", player.id)


async def is_unlinked(database: Reader, player_id: int) -> bool:
    return bool(await database.value("SELECT user_id IS NULL FROM players WHERE id = ?", player_id))


async def had_grant(database: Reader, server_id: int, player_id: int, grant: str) -> bool:
    """Whether the same person had these free chips as an earlier player, whose data was deleted."""
    mark = await _mark(database, player_id, grant)
    return bool(
        await database.value("SELECT 1 FROM grants_had WHERE server_id = ? AND mark = ?", server_id, mark)
    )


async def have_deleted(database: Reader, server_id: int, user_ids: Sequence[int]) -> set[int]:
    """Returns the users, of those given, who have ever deleted their data on the server."""
    if (key := await notes.read(database, "mark key")) is None:
        return set()
    users = {
        _hashed(key, f"{server_id}:{user}", grant): user for user in user_ids for grant in _MARKS_OF_DELETING
    }
    found = await database.rows(
        f"SELECT mark FROM grants_had WHERE server_id = ? AND mark IN ({', '.join('?' * len(users))})",
        *(server_id, *users),
    )
    return {users[mark] for (mark,) in found}


async def deleters_among(database: Reader, server_id: int, player_ids: Iterable[int]) -> set[int]:
    """The players whose data was deleted, and those whose person has come back after deleting it."""
    found = (await players.by_id(database, player_ids)).values()
    returned = await have_deleted(database, server_id, [each.user_id for each in found if each.user_id])
    return {each.id for each in found if each.user_id is None or each.user_id in returned}


async def _mark(database: Reader, player_id: int, grant: str) -> bytes | None:
    if (key := await notes.read(database, "mark key")) is None:
        return None
    ids = await database.value("SELECT server_id || ':' || user_id FROM players WHERE id = ?", player_id)
    return _hashed(key, ids, grant)


def _hashed(key: str, ids: str, grant: str) -> bytes:
    return hmac.digest(key.encode(), f"{ids}:{grant}".encode(), "sha256")
