"""Named values that the bot keeps between runs."""

import hmac
import secrets

from storage.database import Reader, Transaction


async def read(database: Reader, key: str) -> str | None:
    value: str | None = await database.value("SELECT value FROM notes WHERE key = ?", key)
    return value


async def write(transaction: Transaction, key: str, value: str) -> None:
    await transaction.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", key, value)


async def keyed_hash(transaction: Transaction, key: str, text: str) -> bytes:
    """Hashes the text with the secret stored under `key`, creating the secret on first use."""
    if (secret := await read(transaction, key)) is None:
        await write(transaction, key, secret := secrets.token_hex(32))
    return hmac.digest(secret.encode(), text.encode(), "sha256")
