import asyncio
import sqlite3
from contextlib import closing

import pytest

from storage import activities, notes, schema
from storage.database import open_database
from storage.errors import StorageError, explained


async def refusal(path):
    with pytest.raises(StorageError) as refused:
        async with open_database(path):
            pass
    return str(refused.value)


def tamper(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


async def test_a_second_bot_is_kept_off_the_database_under_any_name(database, tmp_path):
    (tmp_path / "link.db").symlink_to(database.path)
    for path in (database.path, tmp_path / "link.db"):
        assert "Another Sevens Club is running" in await refusal(path)


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        (
            f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 999",
            "is newer (format 999)",
        ),
        ("CREATE TABLE recipes (name)", "belongs to another program"),
    ],
)
async def test_a_database_that_is_not_this_codes_is_left_untouched(tmp_path, sql, cause):
    path = tmp_path / "club.db"
    tamper(path, sql)
    before = path.read_bytes()
    assert cause in await refusal(path)
    assert path.read_bytes() == before


async def test_a_place_that_cannot_hold_a_database_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written" in await refusal(tmp_path / "file" / "club.db")
    assert "is a folder" in await refusal(tmp_path)


def test_a_read_only_database_is_explained(tmp_path):
    path = tmp_path / "club.db"
    tamper(path, "CREATE TABLE t (c)")
    with (
        closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as connection,
        pytest.raises(StorageError, match="cannot be written"),
        explained(path),
    ):
        connection.execute("INSERT INTO t VALUES (1)")


async def test_a_failed_transaction_is_never_seen_or_committed_by_another(database):
    written = asyncio.Event()

    async def fail():
        async with database.transaction() as transaction:
            await notes.write(transaction, "half", "done")
            written.set()
            assert await notes.read(database, "half") is None
            raise LookupError

    async def succeed():
        await written.wait()
        async with database.transaction() as transaction:
            await notes.write(transaction, "whole", "done")

    failure, _ = await asyncio.gather(fail(), succeed(), return_exceptions=True)
    assert isinstance(failure, LookupError)
    assert (await notes.read(database, "half"), await notes.read(database, "whole")) == (None, "done")


async def test_a_snapshot_is_guarded_by_its_version(database):
    async with database.transaction() as transaction:
        row = activities.ActivityRow(activities.Key("table", 1), 1, 2, 1, None, False, "{}")
        await activities.add(transaction, row, None)
        await activities.save(transaction, row._replace(version=2), 1)
        for version in (1, 2, 4):
            with pytest.raises(StorageError, match="changed by something else"):
                await activities.save(transaction, row._replace(version=version), version - 1)


async def test_a_migration_that_fails_leaves_the_old_format(tmp_path, monkeypatch):
    broken = tmp_path / "broken.sql"
    broken.write_text("DROP TABLE notes; SELECT nonsense")
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, broken])
        assert "nonsense" in await refusal(tmp_path / "club.db")
    async with open_database(tmp_path / "club.db") as database:
        assert await database.value("SELECT count(*) FROM notes") == 0
