"""Copying and examining a database, also while a bot runs on it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.database import Reader
from storage.errors import StorageError, explained


def back_up(path: Path, copy: Path) -> None:
    """Writes one self-contained file, which appears only once it is whole and has been found sound."""
    if not path.is_file():
        raise StorageError(f"There is no database at {path}: check DATABASE_PATH and the working folder.")
    if copy.exists():
        raise StorageError(f"{copy} already exists: name a new file for the backup.")
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        partial.write_bytes(b"")
        try:
            _copy(path, partial)
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"The backup {copy} cannot be written: {error.strerror}.") from error


def _copy(path: Path, copy: Path) -> None:
    # Reading first leaves the copy as the one to blame for a disk that is full or failing.
    format_of(path)
    with explained(path), closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
        try:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            raise OSError(0, str(error).removeprefix("database or ")) from error
    if not is_sound(copy):
        raise StorageError(f"The database {path} is damaged: restore a backup.")


def is_sound(path: Path) -> bool:
    """Whether the file holds a database in which SQLite finds no damage."""
    try:
        return format_of(path) > 0 and _value(path, "PRAGMA integrity_check(1)") == "ok"
    except StorageError:
        return False


def is_backup(path: Path) -> bool:
    """Whether the file is a backup that no bot has run on yet. A running bot uses a write-ahead log."""
    return format_of(path) > 0 and _value(path, "PRAGMA journal_mode") != "wal"


def format_of(path: Path) -> int:
    """Returns the file's format number, or 0 if there is no database yet."""
    return int(_value(path, "PRAGMA user_version")) if path.is_file() else 0


def open_tables(path: Path) -> int:
    return format_of(path) and int(_value(path, "SELECT count(*) FROM tables WHERE status = 'open'"))


def _value(path: Path, sql: str) -> str | int:
    with explained(path), closing(sqlite3.connect(path)) as connection:
        value: str | int = connection.execute(sql).fetchone()[0]
        return value


async def damage(database: Reader) -> list[str]:
    found = [line for (line,) in await database.rows("PRAGMA integrity_check") if line != "ok"]
    orphans = await database.rows("PRAGMA foreign_key_check")
    return found + sorted({f"rows of {table} name missing {parent}" for table, _, parent, _ in orphans})
