"""A server's seasons, numbered from 1."""

from storage.database import Reader, Transaction


async def current_season(database: Reader, server_id: int) -> int:
    return await database.value("SELECT max(number) FROM seasons WHERE server_id = ?", server_id) or 1


async def start_season(transaction: Transaction, server_id: int, now: float) -> int:
    """Starts the next season and returns its number. Only the season's boards begin afresh."""
    number = await current_season(transaction, server_id) + 1
    await transaction.run("INSERT INTO seasons VALUES (?, ?, ?)", server_id, number, now)
    return number
