"""The connections: one writer behind a lock, one reader, and another for the length of a long read."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from storage import schema
from storage.errors import StorageError, Unwritable, explained

# How much of a long job is done at a time. A move may wait for a batch at each of its statements.
BATCH_ROWS = 200
# How often, and how far apart, the log is tried while something reads from it.
LOG_TRIES, LOG_PAUSE_SECONDS = 100, 0.05


class Reader:
    """Runs queries. Only this package writes them."""

    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self.path = path

    async def rows(self, sql: str, *values: object) -> list[Any]:
        with explained(self.path):
            return list(await self._connection.execute_fetchall(sql, values))

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None


class LongRead(Reader):
    def __init__(self, connection: aiosqlite.Connection, path: Path, closing: AsyncExitStack) -> None:
        super().__init__(connection, path)
        self._closing = closing

    async def batches(self, sql: str, *values: object) -> AsyncIterator[list[dict[str, Any]]]:
        """Yields a query's rows as dictionaries, a few hundred at a time."""
        with explained(self.path):
            # A query that is left unfinished would pin the log, even after its connection has closed.
            cursor = await self._closing.enter_async_context(self._connection.execute(sql, values))
            names = [column[0] for column in cursor.description]
            while rows := await cursor.fetchmany(BATCH_ROWS):
                yield [dict(zip(names, row, strict=True)) for row in rows]


class Transaction(Reader):
    async def run(self, sql: str, *values: object) -> None:
        await self.rows(sql, *values)

    async def run_each(self, sql: str, rows: Iterable[Iterable[object]]) -> None:
        with explained(self.path):
            await self._connection.executemany(sql, rows)


class Database(Reader):
    """Reads see what has been committed; writes go through `transaction`."""

    def __init__(self, reader: aiosqlite.Connection, writer: aiosqlite.Connection, path: Path) -> None:
        super().__init__(reader, path)
        self._writer = writer
        # aiosqlite queues statements, not transactions: without this, tasks would commit each other's work.
        self._writing = asyncio.Lock()
        self._reading_long = asyncio.Lock()
        # The least version that a change may give an activity.
        self.first_number = 0
        # The servers that are half erased, as `departures` has them.
        self.erasing: set[int] = set()
        self.on_unwritable: Callable[[], None] = lambda: None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Opens a write transaction. Other writers wait meanwhile, so never await Discord inside."""
        async with self._writing:
            transaction = Transaction(self._writer, self.path)
            try:
                await transaction.run("BEGIN IMMEDIATE")
                yield transaction
                await transaction.run("COMMIT")
            except BaseException as error:
                if isinstance(error, Unwritable):
                    self.on_unwritable()
                await self._writer.rollback()
                raise

    @asynccontextmanager
    async def long_read(self) -> AsyncIterator[LongRead]:
        """Opens a read of the database as of one moment. Only other long reads and `empty_log` wait."""
        async with self._reading_long, AsyncExitStack() as stack:
            with explained(self.path):
                connection = await stack.enter_async_context(
                    aiosqlite.connect(self.path, isolation_level=None)
                )
                await connection.executescript("PRAGMA query_only = ON; BEGIN")
            yield LongRead(connection, self.path, stack)

    async def empty_log(self) -> None:
        """Truncates the write-ahead log, in which deleted data would otherwise linger."""
        # A long read or a backup pins the log. Waiting for it in SQLite would hold up every writer.
        writer = Transaction(self._writer, self.path)
        for _ in range(LOG_TRIES):
            async with self._reading_long, self._writing:
                patience = await writer.value("PRAGMA busy_timeout")
                try:
                    await writer.run("PRAGMA busy_timeout = 20")
                    is_pinned = await writer.value("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await writer.run(f"PRAGMA busy_timeout = {patience}")
            if not is_pinned:
                return
            await asyncio.sleep(LOG_PAUSE_SECONDS)


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Makes or upgrades the database, and keeps any other bot off it."""
    async with AsyncExitStack() as stack:
        stack.enter_context(_sole_use(path))
        with explained(path):
            writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            stored_format = await schema.format_of(writer, path)
            # Setting the id on every start also finds out at once whether the file can be written.
            await writer.executescript(
                f"""PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA journal_mode = WAL;
                    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"""
            )
            await schema.migrate(writer, stored_format)
            reader = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await reader.executescript("PRAGMA query_only = ON")
            erasing = await reader.execute_fetchall("SELECT server_id FROM departures WHERE erasing")
        database = Database(reader, writer, path)
        database.erasing.update(server_id for (server_id,) in erasing)
        yield database


def is_in_use(path: Path) -> bool:
    """Whether a bot has the database open. Where its lock cannot be tried, it is taken to."""
    try:
        with _lock(path, wait_seconds=0):
            return False
    except OSError:
        return True


def _lock(path: Path, wait_seconds: float) -> BaseFileLock:
    return FileLock(f"{path.resolve()}.lock", timeout=wait_seconds)


@contextmanager
def _sole_use(path: Path) -> Iterator[None]:
    """Locks the database against other bots. The lock dies with the process, even on kill -9."""
    if path.is_dir():
        raise StorageError(f"The database {path} is a folder: DATABASE_PATH must name a file.")
    # `is_in_use` may hold it for a moment.
    lock = _lock(path, wait_seconds=0.2)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise StorageError(f"Another Sevens Club is running on {path}: stop that one first.") from None
    except OSError as error:
        raise StorageError(
            f"The database {path} cannot be written ({error.strerror}): "
            "set DATABASE_PATH to a file in a folder that this user can write to."
        ) from error
    try:
        yield
    finally:
        lock.release()
