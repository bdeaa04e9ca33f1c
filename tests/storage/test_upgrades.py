"""Whatever a release stored opens in every later one. The fixtures are never edited."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.checkup import problems
from bot.features.tables import lobby, play
from bot.features.tables.journal import Mover
from bot.features.tables.table import Ending, Stage
from bot.settings import Settings
from storage import schema
from storage.database import open_database
from tests.bench import running

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("number", range(1, len(schema.MIGRATIONS) + 1))
async def test_each_format_opens_whole_and_its_games_play_on(tmp_path, number):
    path = shutil.copy(FIXTURES / f"format-{number}.db", tmp_path / "club.db")
    with closing(sqlite3.connect(path)) as old:
        assert old.execute("PRAGMA user_version").fetchone() == (number,)
        journal = old.execute("SELECT id, table_id, at, entry FROM journal").fetchall()
        statuses = old.execute("SELECT id, status FROM tables").fetchall()
    assert {status for _, status in statuses} == {"open", "closed"}

    async with open_database(path) as database, running(database) as tables:
        assert await database.rows("SELECT id, table_id, at, entry FROM journal") == journal
        await tables.resume()
        for table_id, _ in statuses:
            assert (await play_out(tables, table_id)).ending is Ending.PLAYED_OUT
    assert await problems(Settings("token", path)) == []


async def play_out(tables, table_id):
    rng = Random(7)
    async with asyncio.timeout(60):
        while (table := await tables.get(table_id)).stage is not Stage.ENDED:
            if table.stage is Stage.LOBBY:
                await tables.change(table_id, lobby.start, table.host)
            elif turn := next((turn for turn in table.turns if not turn.automatic), None):
                move = str(table.game.on_timeout(table.view(turn.seat), rng))
                await tables.change(table_id, play.move, turn.seat, turn.decision, move, Mover.PERSON)
    return table
