"""Each Discord user's preferences, as JSON. Unlike all else, they belong to no one server."""

from storage.database import Reader, Transaction


async def of_user(database: Reader, user_id: int) -> str | None:
    stored: str | None = await database.value(
        "SELECT preferences FROM preferences WHERE user_id = ?", user_id
    )
    return stored


async def save(transaction: Transaction, user_id: int, preferences: str) -> None:
    await transaction.run("INSERT OR REPLACE INTO preferences VALUES (?, ?)", user_id, preferences)


async def delete(transaction: Transaction, user_id: int) -> None:
    await transaction.run("DELETE FROM preferences WHERE user_id = ?", user_id)
