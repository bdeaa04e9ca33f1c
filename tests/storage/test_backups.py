import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.features.tables.records import Ending
from bot.features.tables.table import Table
from storage import backups
from storage.backups import Backups
from storage.database import open_database
from storage.errors import StorageError
from tests.bench import play_on, running

NOW, DAY = datetime.fromisoformat("2027-01-01T12:00Z").timestamp(), 86_400
RELEASED = Path(__file__).parents[1] / "fixtures" / "format-6.db"


def names(copies):
    return sorted(copy.name for copy in copies.folder.iterdir())


async def test_one_a_day_is_made_and_the_last_seven_are_kept(database):
    copies = Backups(database.path, 7)
    for half_days in range(20):
        copies.daily(NOW + half_days * DAY / 2)
    assert names(copies) == [f"2027-01-{day:02}-auto-daily.db" for day in range(5, 12)]


async def test_none_outlives_the_privacy_policy_even_when_they_are_off_and_the_hosts_own_stay(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path / "club.db"))
    Backups(path, 7).before_upgrade(NOW)
    Backups(path, 7).daily(NOW)
    (off := Backups(path, 0)).folder.joinpath("2020-01-01-mine.db").touch()
    off.daily(NOW + 28 * DAY)
    assert len(names(off)) == 3
    off.daily(NOW + 29 * DAY)
    assert names(off) == ["2020-01-01-mine.db"]


async def test_on_a_tight_disk_the_oldest_go_first_and_the_last_one_never(database, monkeypatch):
    copies = Backups(database.path, 7)
    for day in range(4):
        copies.daily(NOW + day * DAY)
    most = 3
    monkeypatch.setattr(
        backups.shutil, "disk_usage", lambda _: SimpleNamespace(free=10**12 * (len(names(copies)) < most))
    )
    copies.daily(NOW + 4 * DAY)
    assert [name[8:10] for name in names(copies)] == ["03", "04", "05"]
    most = 0
    with pytest.raises(StorageError, match="too little room"):
        copies.daily(NOW + 5 * DAY)
    assert names(copies) == ["2027-01-05-auto-daily.db"]


async def test_the_copy_from_before_an_upgrade_is_in_the_old_format_and_plays_on(tmp_path):
    copies = Backups(Path(shutil.copy(RELEASED, tmp_path / "club.db")), 7)
    for day in range(2):
        copies.before_upgrade(NOW + day * DAY)
        async with open_database(copies.database):
            pass
    assert names(copies) == ["2027-01-01-auto-format-6.db"]
    with closing(sqlite3.connect(copies.latest())) as old:
        assert old.execute("PRAGMA user_version").fetchall() == [(6,)]
        playing = "SELECT id FROM tables WHERE status = 'open' AND snapshot ->> 'stage' = 'playing'"
        [table_id, *_] = (number for (number,) in old.execute(playing))
    async with open_database(copies.latest()) as restored, running(restored) as runtime:
        await runtime.timers.resume()
        table = await play_on(runtime.activities, await runtime.activities.get(Table, table_id))
        assert table.ending is Ending.PLAYED_OUT


def damage(path):
    """Blanks one page, which the bot can run for weeks without reading."""
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'figures'")
        [(size,)] = connection.execute("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.fixture
def two(tmp_path):
    copies = Backups(Path(shutil.copy(RELEASED, tmp_path / "club.db")), 2)
    for day in range(2):
        copies.daily(NOW + day * DAY)
    return copies


def test_a_damaged_database_is_reported_and_the_last_sound_copy_outlasts_it(two):
    damage(two.database)
    for day in range(2, 40):
        with pytest.raises(StorageError, match=r"club\.db is damaged"):
            two.daily(NOW + day * DAY)
    assert names(two) == ["2027-01-02-auto-daily.db"]

    shutil.copy(two.latest(), two.database)
    two.daily(NOW + 40 * DAY)
    assert names(two) == ["2027-02-10-auto-daily.db"]


def test_a_copy_that_is_itself_damaged_does_not_count_as_the_last_sound_one(two):
    damage(two.folder / "2027-01-02-auto-daily.db")
    damage(two.database)
    with pytest.raises(StorageError):
        two.daily(NOW + 40 * DAY)
    assert names(two) == ["2027-01-01-auto-daily.db"]


def test_a_full_backup_disk_is_not_blamed_on_the_database(two, monkeypatch):
    connect = sqlite3.connect

    def with_little_room(path):
        connection = connect(path)
        if path.suffix == ".partial":
            connection.execute("PRAGMA max_page_count = 3")
        return connection

    monkeypatch.setattr(sqlite3, "connect", with_little_room)
    with pytest.raises(StorageError, match=r"The backup .*01-03.* cannot be written: disk is full"):
        two.daily(NOW + 2 * DAY)
    assert len(names(two)) == 2
