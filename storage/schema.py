"""Brings a database up to this code's format, through the numbered files in `migrations`."""

import sqlite3
from pathlib import Path

from aiosqlite import Connection

from storage.errors import StorageError

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
APPLICATION_ID = int.from_bytes(b"7CLB")
# STRICT tables and RETURNING.
OLDEST_SQLITE = (3, 37)


async def format_of(connection: Connection, path: Path) -> int:
    """Returns the database's format number. Refuses a newer one, or another program's file."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(f"This Python has SQLite {sqlite3.sqlite_version}: use one with 3.37 or newer.")
    [(application, version, objects)] = await connection.execute_fetchall(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
           FROM pragma_application_id, pragma_user_version"""
    )
    if objects and application != APPLICATION_ID:
        raise StorageError(f"The database {path} belongs to another program: point DATABASE_PATH elsewhere.")
    if version > len(MIGRATIONS):
        raise StorageError(
            f"The database {path} is newer (format {version}) than this Sevens Club "
            f"(format {len(MIGRATIONS)}): upgrade Sevens Club, or restore an older backup."
        )
    return int(version)


async def migrate(connection: Connection, stored_format: int) -> None:
    """Runs the remaining migrations, each in one transaction, so that a crash leaves a whole format."""
    for number, migration in enumerate(MIGRATIONS[stored_format:], stored_format + 1):
        script = migration.read_text(encoding="utf-8")
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
