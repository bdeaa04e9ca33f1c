"""Every state that was ever committed. Triggers record it, so it owes nothing to the bot's own account."""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec

from bot.games import GAMES
from bot.tables.spins.spin import Snapshot
from bot.tables.table import Table
from storage.database import open_database
from storage.players import Player

_CHIPS = """(SELECT json_group_object(owner, balance) FROM accounts WHERE kind = 'wallet'),
            (SELECT coalesce(sum(balance), 0) FROM accounts WHERE kind = 'escrow')"""
_RECORDER = f"""
    CREATE TABLE history (moment, id, snapshot, wallets, escrow, journalled);
    CREATE TRIGGER table_history AFTER UPDATE OF snapshot ON tables BEGIN
        INSERT INTO history VALUES (moment(), new.id, new.snapshot, {_CHIPS}, (SELECT count(*) FROM journal));
    END;
    CREATE TRIGGER spin_history AFTER INSERT ON open_spins BEGIN
        INSERT INTO history VALUES (moment(), new.spin_id, new.snapshot, {_CHIPS}, 0);
    END;
"""


class Version(NamedTuple):
    moment: int
    id: int
    # A table, or a spin's snapshot.
    stored: Any
    wallets: dict[int, int]
    escrow: int
    # The journal's length before this version added to it.
    journalled: int


@cache
def empty_database():
    """Migrating takes longer than a game does, so each seed starts from a copy of these bytes."""

    async def migrate(path):
        async with open_database(path):
            pass

    with TemporaryDirectory() as folder:
        path = Path(folder, "empty.db")
        asyncio.run(migrate(path))
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(_RECORDER)
        return path.read_bytes()


@cache
def _decoder(game):
    return msgspec.json.Decoder(Snapshot if game == "slots" else Table[GAMES[game].state_type])


class History:
    def __init__(self, path, game, faults):
        self._connection, self._decode = sqlite3.connect(path), _decoder(game).decode
        self._faults, self._read_at, self._versions = faults, 0, []

    def close(self):
        self._connection.close()

    def rows(self, sql, *values):
        return self._connection.execute(sql, values).fetchall()

    def versions(self):
        if self._read_at == self._faults.commit_points:
            return self._versions
        self._read_at = self._faults.commit_points
        for moment, key, snapshot, wallets, *rest in self.rows(
            "SELECT * FROM history WHERE rowid > ?", len(self._versions)
        ):
            chips = {int(player): balance for player, balance in json.loads(wallets).items()}
            self._versions.append(Version(moment, key, self._decode(snapshot), chips, *rest))
        return self._versions

    def latest(self):
        return versions[-1].stored if (versions := self.versions()) else None

    def journal(self):
        return [json.loads(entry) for (entry,) in self.rows("SELECT entry FROM journal ORDER BY id")]

    def people(self):
        rows = self.rows("SELECT id, server_id, user_id, name, dm_channel_id FROM players")
        return {row[0]: Player(*row) for row in rows}

    def is_all_over(self):
        return not self.rows("SELECT 1 FROM tables WHERE NOT published UNION ALL SELECT 1 FROM open_spins")
