"""The upgrade removes the names of pairs whose people had already deleted their data."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from storage.database import open_database

LEAGUE = "SELECT snapshot FROM activities WHERE kind = 'league'"


async def test_only_a_deleted_persons_pair_loses_its_name(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-12.db", tmp_path / "club.db")
    with closing(sqlite3.connect(path)) as old, old:
        league = json.loads(old.execute(LEAGUE).fetchone()[0])
        league["entries"] = [{"players": [4, 5], "name": "Bowers"}, {"players": [2, 3], "name": "Aces"}]
        old.execute("UPDATE activities SET snapshot = ? WHERE kind = 'league'", [json.dumps(league)])
        old.execute("UPDATE players SET user_id = NULL WHERE id = 5")
    del league["entries"][0]["name"]
    async with open_database(path) as database:
        assert json.loads(await database.value(LEAGUE)) == league
