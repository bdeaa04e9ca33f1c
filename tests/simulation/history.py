"""Every state that was ever committed. Triggers record it, so it owes nothing to the bot's own account.

All that the simulation knows of the bot's schema is here.
"""

import asyncio
import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec

from bot.features.imports.job import Import
from bot.features.roles.leaders import Leaders
from bot.features.roles.purchases import Purchase
from bot.features.slots.spin import Spin
from bot.features.tables.records import Ending, Stage
from bot.features.tables.table import Table
from bot.features.tournaments.leagues.league import League
from bot.features.tournaments.nights.night import Night, Phase
from bot.games import GAMES
from storage.database import open_database
from storage.players import Player

# The checks and the people take the snapshots' own words from here.
__all__ = ["Ending", "History", "Phase", "Stage", "empty_database"]

_KINDS = {each.kind: each for each in (Spin, Night, League, Import, Purchase, Leaders)}
_WALLETS = "(SELECT json_group_object(owner, balance) FROM accounts WHERE kind = 'wallet')"
# A snapshot is the last thing that a change writes, so its chips and its journal are there by then.
_RECORD = f"""WHEN new.kind IN {("table", *_KINDS)} BEGIN
    INSERT INTO history VALUES (
        iif(new.kind = 'table', (SELECT game FROM tables WHERE id = new.id), new.kind),
        new.snapshot, {_WALLETS}, moment(), clock(), clock_error(), new.id,
        (SELECT coalesce(sum(balance), 0) FROM accounts WHERE kind = 'escrow' AND owner = new.id),
        (SELECT count(*) FROM journal WHERE table_id = new.id));
END"""
_RECORDER = f"""
    CREATE TABLE history (kind, snapshot, wallets, moment, at, clock_error, id, escrow, journalled);
    CREATE TRIGGER first_version AFTER INSERT ON activities {_RECORD};
    CREATE TRIGGER later_version AFTER UPDATE OF snapshot ON activities {_RECORD};
"""


class Version(NamedTuple):
    # "table" or one of `_KINDS`, and its snapshot.
    kind: str
    stored: Any
    # Everyone's, by player.
    wallets: dict[int, int]
    moment: int
    # The true time, and how far the bot's clock was from it.
    at: float
    clock_error: float
    id: int
    # For a table: its escrow, and its journal's length with what this version added.
    escrow: int
    journalled: int

    @property
    def by_its_clock(self):
        return self.at + self.clock_error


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
def _decoder(kind):
    return msgspec.json.Decoder(_KINDS.get(kind) or Table[GAMES[kind].state_type])


class History:
    def __init__(self, path, faults):
        self._connection, self._faults = sqlite3.connect(path), faults
        self._read_at, self._versions, self._users = 0, [], {}
        self._by_kind = defaultdict(dict)

    def close(self):
        self._connection.close()

    def versions(self):
        """Of everything, in the order in which they were stored."""
        if self._read_at != self._faults.commit_points:
            self._read_at = self._faults.commit_points
            for kind, snapshot, wallets, *rest in self._rows(
                "SELECT * FROM history WHERE rowid > ?", len(self._versions)
            ):
                chips = {int(player): balance for player, balance in json.loads(wallets).items()}
                stored = _decoder(kind).decode(snapshot)
                version = Version("table" if kind in GAMES else kind, stored, chips, *rest)
                self._versions.append(version)
                self._by_kind[version.kind].setdefault(version.id, []).append(version)
        return self._versions

    def of(self, kind):
        """The versions of each table, spin or night, by its id."""
        self.versions()
        return self._by_kind[kind]

    def latest(self, kind):
        return [versions[-1].stored for versions in self.of(kind).values()]

    def open_tables(self):
        return [table for table in self.latest("table") if table.stage is not Stage.ENDED]

    def journal(self, table_id):
        rows = self._rows("SELECT entry FROM journal WHERE table_id = ? ORDER BY id", table_id)
        return [json.loads(entry) for (entry,) in rows]

    def people(self):
        rows = self._rows("SELECT id, server_id, user_id, name, dm_channel_id FROM players")
        return {row[0]: Player(*row) for row in rows}

    def user(self, player):
        if player not in self._users:
            self._users = {each.id: each.user_id for each in self.people().values()}
        return self._users[player]

    def users(self, players):
        return [self.user(player) for player in players]

    def accounts(self):
        return self._rows("SELECT id, kind, owner, balance FROM accounts")

    def transfers(self):
        return self._rows("SELECT source, target, chips, reason FROM transfers")

    def places(self, night_id):
        return dict(self._rows("SELECT player_id, place FROM night_places WHERE night_id = ?", night_id))

    def club_points(self):
        return dict(
            self._rows("SELECT player_id, score FROM standings WHERE (board, period) = ('club', 'all')")
        )

    def schedules(self):
        return self._rows("SELECT id FROM schedules")

    def has_settings(self):
        return bool(self._rows("SELECT 1 FROM server_settings"))

    def roles_on_offer(self):
        rows = self._rows("SELECT value FROM server_settings, json_each(settings, '$.roles')")
        return [json.loads(offer)["role"] for (offer,) in rows]

    def champions(self, league_id):
        return [
            each
            for (each,) in self._rows("SELECT player_id FROM league_titles WHERE league_id = ?", league_id)
        ]

    def unfinished(self):
        """In words, each thing that the database holds open."""
        rows = self._rows(
            """SELECT 'Table ' || id || ' is ' || status FROM tables WHERE status != 'closed'
               UNION ALL SELECT 'Player ' || player_id || ' is still seated' FROM seats
               UNION ALL SELECT 'Spin ' || id || ' was never finished' FROM spins WHERE won IS NULL
               UNION ALL SELECT 'Spin ' || spin_id || ' is open' FROM open_spins
               UNION ALL SELECT 'Night ' || id || ' is open' FROM nights WHERE is_open"""
        )
        return [words for (words,) in rows]

    def has_obsolete_in(self, channel_id):
        return (channel_id,) in self._rows("SELECT channel_id FROM messages WHERE state = 'obsolete'")

    def is_obsolete(self, message_id):
        query = "SELECT 1 FROM messages WHERE state = 'obsolete' AND message_id = ?"
        return bool(self._rows(query, message_id))

    def is_all_shown(self):
        """By the bot's account: a restart would find nothing to take up."""
        is_swept = not self._rows("SELECT 1 FROM messages WHERE state = 'obsolete'")
        return is_swept and not self._rows("SELECT 1 FROM activities WHERE NOT shown")

    def _rows(self, sql, *values):
        return self._connection.execute(sql, values).fetchall()
