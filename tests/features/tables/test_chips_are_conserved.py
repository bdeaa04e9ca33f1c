"""Whatever people do, in whatever order, every chip is in a wallet or in a game that can pay it out."""

import asyncio
import tempfile
from contextlib import AsyncExitStack, suppress
from functools import partial
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.features.chips import gifts
from bot.features.chips.wallets import Wallet
from bot.features.imports import batches, job
from bot.features.roles import purchases
from bot.features.servers.settings import RoleOffer
from bot.features.tables import admission, cash_seat, leaving, lobby, play, timeouts
from bot.features.tables.effects import Mover
from bot.features.tables.records import Stage
from bot.features.tables.table import Table
from bot.features.tables.terms import DAY_SECONDS
from bot.runtime.activity import Timing
from bot.runtime.ports import Role, TryLater, Unreachable
from bot.values.refusal import Refusal
from storage import ledger, players, tables
from storage.database import open_database
from storage.ledger import Account
from tests.bench import CHANNEL, draft, running, seat

PLAYERS = range(1, 7)
someone = st.sampled_from(PLAYERS)
any_number = st.integers(0, 1000)
FAILURES = st.sampled_from([None, Unreachable, TryLater])
TABLES = [
    ("stud", {"buy_in": 30, "hands": 4}, 0),
    ("stud", {"buy_in": 400, "betting": "no-limit", "hands": 3}, 0),
    ("holdem", {"buy_in": 20, "hands": 12}, 0),
    ("holdem", {"buy_in": 101, "format": "tournament"}, 0),
    ("dominoes", {}, 333),
    ("euchre", {"variant": "cut-throat", "hands": 1, "stick_the_dealer": True}, 101),
]


class Roles:
    """Discord, which answers a request for a role as it is told to."""

    failure = None

    def role(self, server_id, role_id):
        return Role("Regular", (1, 0), is_managed=False, powers=(), bot_height=(2, 0))

    async def members(self, server_id, user_ids):
        return {}

    async def set_role(self, server_id, user_id, role_id, held):
        if self.failure:
            raise self.failure


class CardRoom(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.folder = asyncio.Runner(), tempfile.TemporaryDirectory()
        self.now, self.requests = 0.0, count()
        # Counted here, by the rules that players are told, and not from the ledger.
        self.minted, self.dailies = 1000 * len(PLAYERS), set()
        self.roles, self.unanswered, self.imports = Roles(), [], []
        self.run(self.start())

    async def start(self):
        self.stack = AsyncExitStack()
        self.database = await self.stack.enter_async_context(open_database(Path(self.folder.name, "club.db")))
        runtime = await self.stack.enter_async_context(
            running(self.database, handlers=[purchases.Purchases(self.roles)], clock=lambda: self.now)
        )
        # Deadlines come only when a rule says so.
        await runtime.tasks.stop()
        self.activities = runtime.activities
        self.activities.timing = Timing(90, 1)
        for player in PLAYERS:
            await players.meet(self.database, 1, player, f"Player {player}")
            await self.with_wallet(player, Wallet.balance)
        await runtime.timers.resume()

    def teardown(self):
        self.run(self.stack.aclose())
        self.runner.close()
        self.folder.cleanup()

    def run(self, work):
        with suppress(Refusal):
            return self.runner.run(work)

    async def with_wallet(self, player, use):
        async with self.database.transaction() as transaction:
            return await use(Wallet(transaction, 1, player, self.now))

    def open_tables(self):
        ids = self.run(tables.open_in_channel(self.database, 1, CHANNEL))
        return [self.run(self.activities.get(Table, table_id)) for table_id in ids]

    def at_a_table(self, pick, transition, *arguments):
        if found := self.open_tables():
            self.run(self.activities.change(found[pick % len(found)], transition, *arguments))

    @initialize(kind=st.sampled_from(TABLES[:4]))
    def first_table(self, kind):
        self.sit_down(kind, [1, 2, 3])

    @rule(kind=st.sampled_from(TABLES), people=st.lists(someone, min_size=2, max_size=3, unique=True))
    def sit_down(self, kind, people):
        if table := self.run(seat(self.activities, draft(*kind), people[0])):
            for player in people[1:]:
                self.run(self.activities.change(table, lobby.join, player))
            self.run(self.activities.change(table, lobby.start, people[0]))

    @rule(giver=someone, receiver=someone, amount=st.sampled_from(["1", "600", "all", "-5", "1k"]))
    def give(self, giver, receiver, amount):
        def gift(wallet):
            return gifts.give(
                wallet, Wallet(wallet.transaction, 1, receiver, self.now), amount, next(self.requests)
            )

        self.run(self.with_wallet(giver, gift))

    @rule(player=someone, days=st.integers(0, 1))
    def daily(self, player, days):
        self.now += days * DAY_SECONDS
        self.run(self.with_wallet(player, Wallet.claim_daily))
        self.dailies.add((player, self.now // DAY_SECONDS))

    @rule(pick=any_number, choices=st.lists(any_number, min_size=3, max_size=12))
    def play_on(self, pick, choices):
        for choice in choices:
            if not (found := self.open_tables()):
                return
            table = found[pick % len(found)]
            if turn := next((turn for turn in table.turns if not turn.automatic), None):
                legal = table.game.legal(table.view(turn.seat))
                move = partial(self.activities.change, table, play.move, turn.seat, turn.decision)
                for _ in range(2):
                    self.run(move(str(legal[choice % len(legal)]), Mover.PERSON))
            elif table.stage is Stage.PLAYING:
                self.time_out(pick)

    @rule(pick=any_number, player=someone)
    def buy_in(self, pick, player):
        self.at_a_table(pick, admission.buy_in, player)

    @rule(pick=any_number, player=someone)
    def leave(self, pick, player):
        self.at_a_table(pick, leaving.leave, player)

    @rule(pick=any_number, player=someone, amount=st.sampled_from(["", "1", "5k"]))
    def top_up(self, pick, player, amount):
        self.at_a_table(pick, cash_seat.top_up, player, amount)

    @rule(pick=any_number, player=someone, change=st.sampled_from([cash_seat.sit_out, cash_seat.deal_in]))
    def sit_out_or_in(self, pick, player, change):
        self.at_a_table(pick, change, player)

    @rule(pick=any_number)
    def call_off(self, pick):
        self.at_a_table(pick, leaving.end_as_moderator, 99)

    @rule(pick=any_number)
    def time_out(self, pick):
        if found := self.open_tables():
            table = found[pick % len(found)]
            self.now = max(self.now, table.timer.due, *(turn.due for turn in table.turns))
            if any(turn.remind_at for turn in table.turns):
                table = self.run(self.activities.change(table, timeouts.pass_time))
            self.run(self.activities.handlers[table.kind].when_due(self.activities, table))

    def held(self, player):
        return self.run(ledger.balance(self.database, Account(1, "wallet", player)))

    @rule(
        chips=st.dictionaries(someone, st.sampled_from([0, 40, 1000, 2500]), min_size=1), undo=st.booleans()
    )
    def import_wallets(self, chips, undo):
        added = {player: chips[player] - self.held(player) for player in chips}
        moderator = self.run(players.find(self.database, 1, 1))
        staged, _ = self.run(batches.stage(self.activities, moderator, chips))
        self.twice(staged, job.confirm)
        assert {player: self.held(player) for player in chips} == chips
        self.minted += sum(added.values())
        self.imports.append((staged, added))
        if undo and len(self.imports) > 1:
            self.undo_an_import()

    @rule()
    def undo_an_import(self):
        if self.imports:
            made, added = self.imports[-1]
            held = {player: self.held(player) for player in added}
            left = {player: max(0, held[player] - chips) for player, chips in added.items()}
            playing = {p for t in self.open_tables() if t.is_for_chips and t.state for p in t.players}
            self.twice(made, job.undo)
            if any(held[player] < added[player] for player in playing & set(added)):
                left = held
            else:
                self.imports.pop()
            self.minted += sum(left.values()) - sum(held.values())
            assert {player: self.held(player) for player in left} == left

    def twice(self, made, transition):
        for _ in range(2):
            self.run(batches.carry_on(self.activities, self.run(self.activities.change(made, transition, 1))))

    @rule(player=someone, price=st.sampled_from([5, 300, 1500]), failure=FAILURES)
    def buy_a_role(self, player, price, failure):
        async def pay():
            async with self.activities.batch() as batch:
                buyer = await players.find(batch.transaction, 1, player)
                return await purchases.pay(batch, buyer, RoleOffer(9, price))

        can_pay = self.held(player) >= price
        purchase = self.run(pay())
        assert (purchase is not None) == can_pay
        if purchase:
            self.minted -= price
            self.unanswered.append(purchase)
            self.ask_for_roles(failure)

    @rule(failure=FAILURES)
    def ask_for_roles(self, failure):
        self.roles.failure = failure
        for purchase in self.unanswered * 2:
            self.run(purchases.complete(self.activities, self.roles, purchase))
        if failure is Unreachable:
            self.minted += sum(purchase.offer.price for purchase in self.unanswered)
        if failure is not TryLater:
            self.unanswered.clear()

    @rule()
    def restart(self):
        self.run(self.stack.aclose())
        self.run(self.start())

    @invariant()
    def every_chip_is_accounted_for(self):
        def balance(*account):
            return self.run(ledger.balance(self.database, Account(1, *account))) or 0

        in_games = 0
        for table in self.open_tables():
            if table.stage is Stage.LOBBY or not table.terms.counts:
                owed = 0
            elif table.cash_game:
                owed = sum(payment.chips for payment in table.cash_game.call_off(table.state))
            else:
                owed = table.price * len(table.seats)
            assert balance("escrow", table.id) == owed
            in_games += owed
        assert sum(balance("wallet", player) for player in PLAYERS) + in_games == self.minted + 200 * len(
            self.dailies
        )
        assert self.run(ledger.faults(self.database)) == []
        fortunes = self.run(self.database.value("SELECT sum(score) FROM standings WHERE board = 'fortune'"))
        assert self.open_tables() or fortunes == sum(map(self.held, PLAYERS))


TestCardRoom = CardRoom.TestCase
TestCardRoom.settings = settings(max_examples=15, stateful_step_count=40)
