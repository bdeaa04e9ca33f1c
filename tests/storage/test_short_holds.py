"""However much one server stores, it keeps the writer only briefly. Work is counted in SQLite's own steps."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.features.badges.earning import landmarks
from bot.features.servers.departures import GuildCleanup, GuildCleanups
from bot.host.checkup import problems
from bot.host.settings import Settings
from storage import departures, notes, players, results
from storage.database import open_database
from storage.results import Result
from tests.bench import running
from tests.benchmarks.requests import history

SERVER = 1


class Steps:
    """Counts the writer's work in tens of steps: in all, and in its longest transaction."""

    def __init__(self):
        self.total = self.longest = self._current = 0

    async def watch(self, database):
        await database._writer.set_progress_handler(self._step, 10)
        await database._writer.set_trace_callback(self._statement)
        return self

    def _step(self):
        self.total, self._current = self.total + 1, self._current + 1
        self.longest = max(self.longest, self._current)

    def _statement(self, sql):
        if sql.startswith("BEGIN"):
            self._current = 0


@pytest.fixture
def departed(tmp_path, monkeypatch):
    """Makes a database whose one server left long ago, with so many games, wallets and spins."""
    monkeypatch.setattr(departures, "BATCH_ROWS", 20)
    monkeypatch.setattr(history, "WHOLE_GAMES", 2)

    async def make(size):
        for name in ("WALLETS", "GAMES", "SPINS"):
            monkeypatch.setattr(history, name, size)
        await history.fill(path := tmp_path / f"{size}.db", SERVER, range(1, 5))
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("INSERT INTO departures (server_id, at) VALUES (?, 0)", [SERVER])
        return path

    return make


async def holding_rows(database):
    """The tables that have any row, but for the stocktake's own."""
    counts = {
        table: await database.value(f"SELECT count(*) FROM {table}") for table in departures.ROWS_OF_A_SERVER
    }
    return {table for table, count in counts.items() if count > (table == "activities")}


async def take_stock(database, servers):
    async with running(database) as runtime:
        stocktake = await runtime.activities.get(GuildCleanup, 1)
        await GuildCleanups(SimpleNamespace(servers=servers)).when_due(runtime.activities, stocktake)


async def crash_while_erasing(path):
    async with open_database(path) as database:
        transfers = await database.value("SELECT count(*) FROM transfers")
        erasing = asyncio.create_task(departures.erase(database, SERVER))
        while await database.value("SELECT count(*) FROM transfers") == transfers:
            pass
        erasing.cancel()
        await asyncio.wait([erasing])
        assert "transfers" in await holding_rows(database)


async def test_no_transaction_of_an_erasing_grows_with_the_server(departed):
    longest = []
    for size in (40, 200):
        async with open_database(await departed(size)) as database:
            steps = await Steps().watch(database)
            await take_stock(database, dict)
            assert await holding_rows(database) == set()
            longest.append(steps.longest)
    assert longest[1] < 1.2 * longest[0]


@pytest.mark.parametrize("present", [None, {SERVER: "Club"}])
async def test_an_erasing_that_a_crash_cut_short_is_no_fault_and_is_finished(departed, present):
    await crash_while_erasing(path := await departed(40))
    assert await problems(Settings("token", path)) == []
    async with open_database(path) as database:
        await take_stock(database, lambda: present)
        assert await holding_rows(database) == set()


async def test_a_server_that_comes_back_half_erased_begins_afresh_and_keeps_what_is_new(departed):
    await crash_while_erasing(path := await departed(40))
    async with open_database(path) as database:
        *met, _ = await asyncio.gather(
            players.meet(database, SERVER, 1, "Ada"),
            players.meet(database, SERVER, 2, "Bo"),
            take_stock(database, lambda: {SERVER: "Club"}),
        )
        assert await holding_rows(database) == {"players"}
        assert await database.rows("SELECT id FROM players ORDER BY user_id") == [(p.id,) for p in met]


async def test_a_server_that_comes_back_before_its_turn_is_spared(departed):
    async with open_database(await departed(40)) as database:
        before = await holding_rows(database)
        await take_stock(database, iter([{}, {SERVER: "Club"}]).__next__)
        assert await holding_rows(database) == before


async def test_taking_stock_does_not_read_every_player(database):
    steps, counts = await Steps().watch(database), []
    for users in (10, 1000):
        async with database.transaction() as transaction:
            for server in (1, 2, 3):
                await players.meet_each(transaction, server, list(range(users)), "")
            steps.total = 0
            await departures.take_stock(transaction, [2], 0)
            counts.append(steps.total)
    assert await departures.before(database, 0) == [1, 3]
    assert counts[1] <= counts[0] + 5


@pytest.mark.parametrize(
    "look_up",
    [
        lambda reader: results.games_with_each(reader, 1, "dominoes", 0),
        lambda reader: results.has_met(reader, 1, None, 3),
        lambda reader: results.has_met(reader, 1, "stud", 3),
        lambda reader: landmarks(reader, 1, ["dominoes", "stud"], 0),
    ],
)
async def test_what_a_last_move_reads_does_not_grow_with_a_couples_games(database, look_up):
    steps, counts = await Steps().watch(database), []
    async with database.transaction() as transaction:
        await players.meet_each(transaction, SERVER, [1, 2], "")
        for games in (range(1, 301), range(301, 1501)):
            rows = [(game,) for game in games]
            await transaction.run_each("INSERT INTO tables VALUES (?, 1, 1, 'dominoes', 'closed')", rows)
            played = [Result(n, each, "dominoes", n, (n + each) % 2) for n in games for each in (1, 2)]
            await results.add(transaction, played)
            steps.total = 0
            await look_up(transaction)
            counts.append(steps.total)
    assert counts[1] <= counts[0] + 5


async def test_an_upgrade_knows_who_had_met(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-17.db", tmp_path))
    async with open_database(path) as database:
        [(player, game), _] = await database.rows("SELECT player_id, game FROM results")
        assert [await results.has_met(database, player, game, people) for people in (1, 2)] == [True, False]


async def test_a_backup_under_way_does_not_make_a_deletion_hold_the_writer(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM notes")
        async with database.transaction() as transaction:
            await notes.write(transaction, "before", "")
        emptying = asyncio.create_task(database.empty_log())
        await asyncio.sleep(0)
        async with database.transaction() as transaction:
            await notes.write(transaction, "meanwhile", "")
        assert not emptying.done()
    await emptying
    assert database.path.with_suffix(".db-wal").stat().st_size == 0
