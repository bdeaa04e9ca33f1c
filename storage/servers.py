"""Each server's settings, as JSON."""

from storage.database import Reader, Transaction


async def settings(database: Reader, server_id: int) -> str | None:
    stored: str | None = await database.value(
        "SELECT settings FROM server_settings WHERE server_id = ?", server_id
    )
    return stored


async def save_settings(transaction: Transaction, server_id: int, settings: str) -> None:
    await transaction.run("INSERT OR REPLACE INTO server_settings VALUES (?, ?)", server_id, settings)
