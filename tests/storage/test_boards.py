"""The standings, against sums worked out by hand or in Python."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path
from random import Random

import pytest

from bot.features.leaderboards import standings
from storage import boards, ledger, personal, players, results, schema, spins, tables
from storage.boards import Period
from storage.database import open_database
from storage.ledger import Account, Reason, Transfer
from storage.results import Result
from storage.seasons import start_season
from storage.standings import held_for

EUCHRE = boards.rating("euchre")
BANK = Account(1, "bank")
KEYS = map(str, count())


def moment(text):
    return datetime.fromisoformat(text + "Z").timestamp()


NOW = moment("2026-03-20T12:00")


@pytest.fixture(autouse=True)
async def six_players(database):
    for user in range(1, 7):
        await players.meet(database, 1, 100 + user, f"Player {user}")


async def gain(database, player, points, at=NOW, games=1, server=1):
    rivals = [each for each in range(1, 7) if each != player]
    async with database.transaction() as transaction:
        for game in range(games):
            table = await tables.add(transaction, 1, 1, "euchre")
            result = Result(table, player, "euchre", at, points > 0, None, 1000, 0 if game else points)
            await results.add(transaction, [result, *(result._replace(player_id=each) for each in rivals)])
            await standings.count_results(transaction, server, [result])


async def move(database, source, target, chips, reason, game=None, at=NOW):
    source, target = (Account(1, "wallet", end) if isinstance(end, int) else end for end in (source, target))
    transfer = Transfer(next(KEYS), at, source, target, chips, reason, game)
    async with database.transaction() as transaction:
        await ledger.record(transaction, transfer)
        await standings.count_transfer(transaction, transfer)


async def rows(database, board=EUCHRE, period=Period.ALL, now=NOW, server=1):
    ladder = await boards.ladder(database, server, board, period, int(now // 86_400))
    return await boards.page(database, ladder, 0, 99)


async def scores(*arguments, **options):
    return {row.player_id: row.score for row in await rows(*arguments, **options)}


async def test_ties_share_a_rank_on_any_page_and_the_provisional_come_last(database):
    for player, points, games in ((1, 50, 5), (2, 80, 5), (3, 50, 6), (4, 50, 5), (5, 900, 4), (6, -20, 5)):
        await gain(database, player, points, games=games)
    ladder, whole = boards.Ladder(1, EUCHRE, "all"), await rows(database)
    assert {row.player_id: row.rank for row in whole} == {2: 1, 1: 2, 3: 2, 4: 2, 6: 5, 5: 6}
    assert [row.proven for row in whole] == [True] * 5 + [False]
    for position, row in enumerate(whole):
        assert await boards.standing_of(database, ladder, row.player_id) == row
        assert await boards.page(database, ladder, position, 2) == whole[position : position + 2]
    await gain(database, 5, 0)
    assert (await rows(database))[0].player_id == 5


@pytest.mark.parametrize(
    ("period", "begins", "ends"),
    [
        (Period.WEEK, "2026-03-16", "2026-03-23"),
        (Period.WEEK, "2026-12-28", "2027-01-04"),
        (Period.MONTH, "2026-12-01", "2027-01-01"),
        (Period.MONTH, "2028-02-01", "2028-03-01"),
    ],
)
async def test_a_period_holds_its_first_moment_and_its_last(database, period, begins, ends):
    first, after = moment(begins + "T00:00"), moment(ends + "T00:00")
    for points, at in ((1, first - 0.0001), (10, first), (100, after - 0.0001), (1000, after)):
        await gain(database, 1, points, at)
    for now, expected in ((first - 0.0001, 1), (first, 110), (after - 0.0001, 110), (after, 1000)):
        assert await scores(database, period=period, now=now) == {1: expected}


async def test_a_new_season_empties_only_that_servers_season(database):
    stranger = (await players.meet(database, 2, 101, "Player 1")).id
    await gain(database, 1, 30)
    await gain(database, stranger, 7, server=2)
    async with database.transaction() as transaction:
        assert await start_season(transaction, 1, NOW) == 2
    assert await scores(database, period=Period.SEASON) == {}
    await gain(database, 1, 5)
    await gain(database, stranger, 1, server=2)
    periods = Period.WEEK, Period.MONTH, Period.SEASON, Period.ALL
    assert [await scores(database, period=period) for period in periods] == [
        {1: 35},
        {1: 35},
        {1: 5},
        {1: 35},
    ]
    assert await scores(database, period=Period.SEASON, server=2) == {stranger: 8}


async def test_chips_in_play_are_no_loss_and_count_in_the_period_that_settles_them(database):
    table, stud, next_week = Account(1, "escrow", 1), boards.winnings("stud"), NOW + 7 * 86_400
    for player in (1, 2, 3):
        await move(database, BANK, player, 1000, Reason.WELCOME)
        await move(database, player, table, 200, Reason.BET, "stud")
    await move(database, table, 1, 350, Reason.PAYOUT, "stud")
    assert await scores(database, boards.FORTUNE) == {1: 1150, 2: 1000, 3: 1000}
    assert await scores(database, stud) == {}
    await move(database, table, 2, 250, Reason.PAYOUT, "stud", next_week)
    assert await scores(database, boards.FORTUNE) == {1: 1150, 2: 1050, 3: 800}
    assert await scores(database, stud, Period.WEEK, next_week) == {1: 150, 2: 50, 3: -200}
    assert await scores(database, stud, Period.WEEK) == {}


async def test_only_games_are_winnings_whatever_the_order_of_transfers(database):
    rng, won, everyone = Random(7), Counter(), range(1, 7)
    for player in everyone:
        await move(database, BANK, player, 5000, Reason.WELCOME)
    for number in range(1, 25):
        one, other = rng.sample(everyone, 2)
        escrow, chips, share = Account(1, "escrow", number), rng.randint(1, 60), rng.randint(1, 99)
        await move(database, one, escrow, 50, Reason.BET, "euchre")
        await move(database, one, other, chips, Reason.GIFT)
        await move(database, other, escrow, 50, Reason.BET, "euchre")
        await move(database, BANK, one, chips, rng.choice([Reason.DAILY, Reason.CORRECTION]))
        await move(database, escrow, one, share, Reason.PAYOUT, "euchre")
        await move(database, other, BANK, chips, Reason.BET, "slots")
        await move(database, escrow, other, 100 - share, Reason.REFUND, "euchre")
        won.update({one: share - 50, other: 50 - share - chips})
    wallets = {player: await ledger.balance(database, Account(1, "wallet", player)) for player in everyone}
    assert await scores(database, boards.FORTUNE) == wallets
    assert await scores(database, boards.ALL_WINNINGS, Period.MONTH) == dict(won)
    assert await database.rows("SELECT * FROM in_play") == []


async def test_the_biggest_win_is_that_of_the_period(database):
    async with database.transaction() as transaction:
        for at, won in ((NOW - 7 * 86_400, 900), (NOW, 40), (NOW, 0)):
            spin_id = await spins.add(transaction, 1, 1, "any", 9, at)
            await spins.close(transaction, 1, spin_id)
            await standings.count_spin(transaction, await spins.finish(transaction, spin_id, won))
        await spins.add(transaction, 1, 1, "any", 9, NOW)
    for period, expected in ((Period.WEEK, (2, 40)), (Period.ALL, (3, 900))):
        [row] = await rows(database, boards.winnings("slots"), period)
        assert (row.games, row.best) == expected


async def test_someone_unlinked_is_on_no_board_even_after_a_later_result(database):
    await gain(database, 1, 50)
    await gain(database, 2, 10)
    async with database.transaction() as transaction:
        await personal.unlink(transaction, await players.find(transaction, 1, 101))
    await gain(database, 1, 50)
    await move(database, BANK, 1, 50, Reason.PAYOUT, "slots")
    assert [(row.player_id, row.rank) for row in await rows(database)] == [(2, 1)]
    assert await database.rows("SELECT * FROM standings WHERE player_id = 1") == []


async def test_a_players_rows_go_with_them(database):
    await gain(database, 1, 50)
    async with database.transaction() as transaction:
        await results.count_figures(transaction, "euchre", [(1, "calls")])
        await transaction.run("DELETE FROM players WHERE server_id = 1")
    for table in ("results", "figures", "standings"):
        assert await database.rows(f"SELECT * FROM {table}") == []


async def test_an_upgrade_fills_the_boards_from_what_was_stored(tmp_path):
    path = tmp_path / "old.db"
    people = '[{"player":1},{"player":2}]'
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        old.executescript("".join(migration.read_text() for migration in schema.MIGRATIONS[:3]))
        old.executescript(
            f"""PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 3;
                INSERT INTO players VALUES (1, 1, 101, 'Ada', NULL), (2, 1, 102, 'Bo', NULL);
                INSERT INTO tables VALUES
                    (1, 1, 1, 'fantan', 'closed', 1, '{{"seats":{people},"places":[1,0]}}', 1),
                    (2, 1, 1, 'fantan', 'closed', 1, '{{"seats":[{{"player":1}},{{}}],"places":[0,1]}}', 1),
                    (3, 1, 1, 'fantan', 'closed', 1, '{{"seats":{people},"places":[]}}', 1),
                    (4, 1, 1, 'stud', 'closed', 1, '{{"seats":{people},"nets":{{"1":5,"2":-5}}}}', 1),
                    (5, 1, 1, 'stud', 'closed', 1, 'torn', 1);
                INSERT INTO journal SELECT id, id, {NOW} + id, '' FROM tables;
                INSERT INTO spins (server_id, player_id, machine, bet, won, at)
                VALUES (1, 2, 'any', 9, 70, {NOW}), (1, 2, 'any', 9, NULL, {NOW});"""
        )
    async with open_database(path) as database:
        stored = await database.rows("SELECT table_id, player_id, won FROM results ORDER BY 1, 2")
        assert stored == [(1, 1, 0), (1, 2, 1), (4, 1, 1), (4, 2, 0)]
        [row] = await rows(database, boards.winnings("slots"), Period.WEEK)
        assert (row.name, row.games, row.best) == ("Bo", 1, 70)


async def test_an_upgrade_counts_wallets_and_open_stakes(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-2.db", tmp_path / "old.db")
    async with open_database(path) as database:
        wallets = await database.rows("SELECT server_id, owner, balance FROM accounts WHERE kind = 'wallet'")
        held = [await held_for(database, Account(server, "wallet", own)) for server, own, _ in wallets]
        assert any(held)
        for (server, player, chips), more in zip(wallets, held, strict=True):
            assert (await scores(database, boards.FORTUNE, server=server))[player] == chips + more


@pytest.mark.parametrize("number", [4, 5, 6])
async def test_an_upgrade_keeps_the_standings_that_triggers_made(tmp_path, number):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures" / f"format-{number}.db", tmp_path / "old.db")
    queries = ("SELECT * FROM standings", "SELECT * FROM in_play")
    with closing(sqlite3.connect(path)) as old:
        stored = [old.execute(sql).fetchall() for sql in queries]
    async with open_database(path) as database:
        assert [await database.rows(sql) for sql in queries] == stored
