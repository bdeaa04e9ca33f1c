"""Each server's leagues, and who won them."""

from collections.abc import Iterable

from storage.database import Reader, Transaction


async def add(transaction: Transaction, server_id: int) -> int:
    league_id: int = await transaction.value(
        "INSERT INTO leagues (server_id) VALUES (?) RETURNING id", server_id
    )
    return league_id


async def newest(database: Reader, server_id: int) -> int | None:
    """Returns a server's newest league, which is the only one that can be open."""
    league_id: int | None = await database.value("SELECT max(id) FROM leagues WHERE server_id = ?", server_id)
    return league_id


async def naming(database: Reader, player_id: int) -> list[int]:
    """The leagues, past or present, in which a player has any part."""
    rows = await database.rows(
        "SELECT id FROM participants WHERE player_id = ? AND kind = 'league'", player_id
    )
    return [league_id for (league_id,) in rows]


async def set_champions(transaction: Transaction, league_id: int, players: Iterable[int]) -> None:
    await transaction.run("DELETE FROM league_titles WHERE league_id = ?", league_id)
    await transaction.run_each(
        "INSERT INTO league_titles VALUES (?, ?)", [(each, league_id) for each in players]
    )


async def titles_of(database: Reader, player_id: int) -> int:
    return int(await database.value("SELECT count(*) FROM league_titles WHERE player_id = ?", player_id))
