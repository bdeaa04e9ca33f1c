"""An export is held to the schema: whatever is stored is exported, or listed here with a reason."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import export
from storage.database import open_database
from tests.registry import REGISTRY

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*.db"))
LEFT_OUT = {
    "it names no player": """
        notes.key notes.value server_settings.server_id server_settings.settings
        departures.server_id departures.at departures.erasing
        daily_days.id daily_days.server_id daily_days.day daily_days.finishers
        days_down.server_id days_down.day
        seasons.server_id seasons.number seasons.began_at
        schedules.id schedules.server_id
        spin_totals.server_id spin_totals.machine spin_totals.spins spin_totals.bet spin_totals.won""",
    "it repeats what the player's own row says": """
        activities.server_id leagues.server_id nights.server_id spins.server_id standings.server_id
        standings.has_left tables.server_id transfers.server_id""",
    "it repeats what the results say, and names others": "meetings.player_id meetings.game meetings.other_id",
    "it is the runtime's bookkeeping": """
        activities.channel_id activities.version activities.due activities.shown activities.parent_kind
        activities.parent_id messages.kind messages.name messages.state
        messages.is_original messages.announced messages.spared results.id""",
    "it is a copy of a snapshot that could not be read": "activities.set_aside",
    "it is a keyed hash, which no row ties to a player": "grants_had.server_id grants_had.mark",
}


def unexported(connection):
    """SQLite itself says which columns the queries read."""
    tables = connection.execute(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite*'"
    )
    columns = {
        f"{table}.{row[1]}"
        for (table,) in tables.fetchall()
        for row in connection.execute(f"PRAGMA table_info({table})")
    }

    def strike_off(action, table, column, *_):
        if action == sqlite3.SQLITE_READ:
            columns.discard(f"{table}.{column}")
        return sqlite3.SQLITE_OK

    connection.set_authorizer(strike_off)
    for sql in (export.OF_A_PLAYER | export.OF_A_USER).values():
        connection.execute(sql, (1,))
    return columns


@pytest.mark.parametrize(
    ("added", "missed"),
    [
        ("", set()),
        ("ALTER TABLE players ADD COLUMN motto TEXT", {"players.motto"}),
        ("ALTER TABLE seasons ADD COLUMN opener INTEGER", {"seasons.opener"}),
        ("CREATE TABLE medals (holder INTEGER)", {"medals.holder"}),
    ],
)
async def test_every_column_is_exported_or_accounted_for_and_a_new_one_is_noticed(database, added, missed):
    with closing(sqlite3.connect(database.path)) as connection:
        connection.execute(added)
        assert unexported(connection) == set(" ".join(LEFT_OUT.values()).split()) | missed


def test_every_query_is_claimed_by_a_feature():
    claimed = {heading for feature in REGISTRY.personal_data for heading in feature.export}
    assert claimed >= export.OF_A_PLAYER.keys()


def test_every_kind_of_snapshot_that_holds_something_of_a_person_is_exported():
    """A day of the daily deal only repeats its board, and a schedule names nobody."""
    queries = " ".join(export.OF_A_PLAYER.values())
    assert {kind for kind in REGISTRY.handlers if f"kind = '{kind}'" not in queries} == {
        "stocktake",
        "daily",
        "schedule",
    }


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_an_upgrade_finds_whom_each_old_snapshot_names(fixture, tmp_path):
    async with open_database(Path(shutil.copy(fixture, tmp_path))) as database:
        named = {
            (player, kind, number)
            for kind, number, snapshot in await database.rows("SELECT kind, id, snapshot FROM activities")
            for player in REGISTRY.handlers[kind].decode(snapshot).named
        }
        assert named
        assert set(await database.rows("SELECT * FROM participants")) == named
