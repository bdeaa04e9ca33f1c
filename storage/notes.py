"""What the bot remembers of itself between runs."""

from storage.database import Reader, Transaction


async def read(database: Reader, key: str) -> str | None:
    value: str | None = await database.value("SELECT value FROM notes WHERE key = ?", key)
    return value


async def write(transaction: Transaction, key: str, value: str) -> None:
    await transaction.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", key, value)
