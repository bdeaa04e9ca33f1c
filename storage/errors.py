"""How storage fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_CAUSES = {
    sqlite3.SQLITE_NOTADB: "is not a SQLite database: point DATABASE_PATH elsewhere, or restore a backup",
    sqlite3.SQLITE_CORRUPT: "is damaged: restore a backup",
    sqlite3.SQLITE_READONLY: "cannot be written: give this user the right to write to it and to its folder",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: it must be a file in a folder that this user can write to",
    sqlite3.SQLITE_FULL: "cannot grow: the disk is full",
    sqlite3.SQLITE_BUSY: "is locked by another program: close that program",
}
_UNWRITABLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY)


class StorageError(Exception):
    """The database cannot do its job. The message is one sentence for the host."""


class Unwritable(StorageError):
    """The disk is full, failing, locked or read-only, so no change at all can be stored."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns trouble with the file into a `StorageError`. A broken constraint is a bug, and passes through."""
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        failure = Unwritable if code in _UNWRITABLE else StorageError
        raise failure(f"The database {path} {_CAUSES.get(code, f'failed: {error}')}.") from error
