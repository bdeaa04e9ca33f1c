"""The boards come out as they do in format 6, whose triggers are the referee."""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from bot.features.chips.wallets import Short, Wallet
from bot.features.leaderboards import standings
from bot.features.tables.terms import DAY_SECONDS
from storage import boards, ledger, personal, players, results, schema, seasons, spins, tables
from storage.ledger import Account, Reason
from storage.results import Result
from tests.features.slots.floor import on_the_floor

ROOT = Path(__file__).parents[3]
SERVERS, USERS = (1, 2), range(101, 105)
REASONS_OF_FORMAT_6 = list(Reason)[: list(Reason).index(Reason.REFUND) + 1]
GAMES = ("euchre", "stud")
# 28 December 2026, so that a run crosses into a new year.
START = 1_798_416_000
# Format 6 did not ask whom anyone had met, so `tests/features/tables/test_farming.py` has who is provisional.
COMPARED = (
    """SELECT player_id, board, period, server_id, has_left, score, games, wins, best
       FROM standings ORDER BY 1, 2, 3""",
    "SELECT * FROM in_play ORDER BY 1, 2, 3",
)


class Referee:
    """A format 6 database. It is given the rows that cause a change, and works out the boards itself."""

    # Each before those that refer to it. Balances are left for the referee's own ledger to add up.
    CAUSES = (
        ("players", "id, server_id, user_id, name, has_left"),
        ("seasons", "server_id, number, began_at"),
        ("tables", "id, server_id, channel_id, game, status"),
        ("accounts", "id, server_id, kind, owner"),
        ("transfers", "id, server_id, key, at, source, target, chips, reason, game"),
        ("results", "id, table_id, player_id, game, at, won, gain"),
        ("spins", "id, server_id, player_id, machine, bet, at, won"),
    )

    def __init__(self, connection):
        self.connection, self._seen = connection, set()
        connection.executescript("".join(migration.read_text() for migration in schema.MIGRATIONS[:6]))
        # No trigger reads these, and later formats keep them elsewhere.
        connection.executescript("ALTER TABLE tables DROP version; ALTER TABLE tables DROP snapshot")

    async def follow(self, database):
        for table, columns in self.CAUSES:
            names = columns.split(", ")
            for row in await database.rows(f"SELECT {columns} FROM {table} ORDER BY 1, 2"):
                if (table, row) not in self._seen:
                    self.connection.execute(
                        f"""INSERT INTO {table} ({columns}) VALUES ({", ".join("?" * len(names))})
                            ON CONFLICT DO UPDATE SET ({columns}) = ({", ".join("?" * len(names))})""",
                        row * 2,
                    )
                    # A player can go back to what they were.
                    if table != "players":
                        self._seen.add((table, row))


class Events:
    """Each is something that can happen to one wallet's owner, and then to others on the server."""

    def __init__(self, rng):
        self.rng = rng

    def key(self):
        # Few enough that some come twice.
        return str(self.rng.randrange(1500))

    def escrow(self, wallet):
        return Account(wallet.server_id, "escrow", self.rng.randint(1, 2))

    def cause(self):
        return self.rng.choice(REASONS_OF_FORMAT_6), self.rng.choice([*GAMES, "slots", None])

    async def pay(self, wallet, others):
        to = self.rng.choice([wallet.bank, self.rng.choice(others).account])
        await wallet.pay(self.key(), to, self.rng.randint(1, 600), *self.cause())

    async def receive(self, wallet, others):
        await wallet.receive(self.key(), wallet.bank, self.rng.randint(0, 300), *self.cause())

    async def stake(self, wallet, others):
        await wallet.pay(self.key(), self.escrow(wallet), self.rng.choice([10, 20, 50]), *self.cause())

    async def cash_out(self, wallet, others):
        escrow = self.escrow(wallet)
        held = await ledger.balance(wallet.transaction, escrow) or 0
        await wallet.receive(self.key(), escrow, min(held, self.rng.choice([10, 20, held])), *self.cause())

    async def correct(self, wallet, others):
        change = self.rng.randint(-await wallet.balance(), 500) or 1
        await wallet.correct(self.key(), change, others[0].player)

    async def daily(self, wallet, others):
        await wallet.claim_daily()

    async def end_a_game(self, wallet, others):
        rng, game = self.rng, self.rng.choice(GAMES)
        table = await tables.add(wallet.transaction, wallet.server_id, 1, game)
        ended = [
            Result(
                table, each.player, game, wallet.now, rng.random() < 0.5, gain=rng.choice([None, 0, 9, -7])
            )
            for each in (wallet, *rng.sample(others, 2))
        ]
        await results.add(wallet.transaction, ended)
        await standings.count_results(wallet.transaction, wallet.server_id, ended)

    async def buy_a_spin(self, wallet, others):
        spin_id = await spins.add(wallet.transaction, wallet.server_id, wallet.player, "any", 9, wallet.now)
        await spins.close(wallet.transaction, wallet.player, spin_id)

    async def finish_a_spin(self, wallet, others):
        """One of the last few, which may be finished already."""
        newest = await wallet.transaction.value("SELECT max(id) FROM spins") or 0
        spin_id, won = newest - self.rng.randrange(3), self.rng.choice([0, self.rng.randint(1, 900)])
        if finished := await spins.finish(wallet.transaction, spin_id, won):
            await standings.count_spin(wallet.transaction, finished)

    async def come_and_go(self, wallet, others):
        names = {user: self.rng.choice([None, "Ada", "Bo"]) for user in self.rng.sample(USERS, 2)}
        await boards.note_members(wallet.transaction, wallet.server_id, names)

    async def start_a_season(self, wallet, others):
        await seasons.start_season(wallet.transaction, wallet.server_id, wallet.now)

    async def be_forgotten(self, wallet, others):
        [player] = (await players.by_id(wallet.transaction, [wallet.player])).values()
        await personal.remember_grants(wallet.transaction, player, await wallet.close())
        await personal.unlink(wallet.transaction, player)

    def any(self):
        common = [self.pay, self.receive, self.stake, self.cash_out, self.end_a_game]
        rarer = [self.correct, self.daily, self.buy_a_spin, self.finish_a_spin, self.come_and_go]
        return self.rng.choice([*common * 12, *rarer * 4, self.start_a_season, self.be_forgotten])


@pytest.mark.parametrize("seed", range(6))
async def test_the_boards_are_those_that_the_triggers_of_format_6_make(database, seed):
    rng, now, everyone = Random(seed), START, {server: set() for server in SERVERS}
    events = Events(rng)
    with closing(sqlite3.connect(":memory:")) as connection:
        referee = Referee(connection)
        for step in range(250):
            server = rng.choice(SERVERS)
            # Whoever was forgotten comes back as a new player, and things still happen to the old one.
            everyone[server] |= {(await players.meet(database, server, user, "Ada")).id for user in USERS}
            now += rng.choice([0, 0, 0, rng.uniform(0, DAY_SECONDS), DAY_SECONDS - now % DAY_SECONDS])
            at, event = now - rng.choice([0, 0.0001]), events.any()
            async with database.transaction() as transaction:
                wallets = [Wallet(transaction, server, player, at) for player in sorted(everyone[server])]
                rng.shuffle(wallets)
                with suppress(Short):
                    await event(wallets[0], wallets[1:])
            await referee.follow(database)
            for sql in COMPARED:
                assert await database.rows(sql) == connection.execute(sql).fetchall(), (step, event.__name__)


async def test_a_spin_reaches_the_boards(database):
    async with on_the_floor(database) as floor:
        await floor.spin()
        await floor.until_closed()
    spin = await spins.get(database, 1)
    [row] = await boards.page(database, boards.Ladder(1, boards.winnings("slots"), boards.ALL_TIME), 0, 9)
    assert (row.score, row.games, row.best) == (spin.won - spin.bet, 1, spin.won)


async def test_the_only_triggers_left_keep_the_ledger_and_the_machines_totals(database):
    left = await database.rows("SELECT name FROM sqlite_schema WHERE type IN ('trigger', 'view') ORDER BY 1")
    assert [name for (name,) in left] == [
        "finished_spins_are_totalled",
        "transfers_are_not_deleted",
        "transfers_are_not_edited",
        "transfers_move_chips",
    ]


def test_only_a_wallet_writes_to_the_ledger():
    """Any other way in would move chips without the boards hearing."""
    way_in = re.compile(r"\bledger\.record|ledger import (\([^)]*|.*)\brecord")
    sources = [path for room in ("bot", "cogs", "storage") for path in (ROOT / room).rglob("*.py")]
    found = [path.name for path in sources for _ in way_in.finditer(path.read_text(encoding="utf-8"))]
    assert found == ["wallets.py"] * 2
