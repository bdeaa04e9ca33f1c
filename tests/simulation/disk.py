"""Real SQLite, run without threads so that a seed repeats, on a disk that fills and under a bot that dies."""

import asyncio
import sqlite3

import aiosqlite

from tests.simulation.virtual_time import now

_WRITES = ("INSERT", "UPDATE", "DELETE", "REPLACE")


class FaultyConnection(sqlite3.Connection):
    faults = None

    def execute(self, sql, values=()):
        if sql == "COMMIT":
            return self.commit()
        if sql.startswith("BEGIN"):
            self.faults.may_fill_disk()
        # Most writes stay in the cache, so a full disk often shows only at the commit.
        elif self.faults.disk_is_full and sql.startswith(_WRITES) and self.faults.rng.random() < 0.3:
            self._refuse()
        return super().execute(sql, values)

    def commit(self):
        if self.faults.disk_is_full:
            self._refuse()
        self.faults.at_commit("before")
        cursor = super().execute("COMMIT")
        self.faults.at_commit("after")
        return cursor

    def _refuse(self):
        self.faults.refuse_write()
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error


class Connection(aiosqlite.Connection):
    """In place of `aiosqlite.connect`. Other tasks get their chance around a statement, as with a thread."""

    def __init__(self, faults, path, **options):
        super().__init__(None, 64)
        self._faults = faults
        self._connection = sqlite3.connect(path, factory=FaultyConnection, **options)
        self._connection.faults = faults
        self._connection.create_function("moment", 0, faults.moment)
        self._connection.create_function("clock", 0, now)
        self._connection.create_function("clock_error", 0, lambda: faults.clock_error)

    async def __aenter__(self):
        return self

    async def close(self):
        # A dead process holds no lock, but a closed connection keeps its own while a cursor is left.
        self._connection.rollback()
        self._connection.close()
        self._connection = None

    async def _execute(self, function, *arguments, **options):
        luck = self._faults.rng.random()
        if luck < 0.05:
            await asyncio.sleep(luck)
        self._faults.must_be_alive()
        result = function(*arguments, **options)
        if luck > 0.95:
            await asyncio.sleep(1 - luck)
        return result
