"""Sharing an escrow out, and gifts that race."""

import asyncio

import pytest

from bot.features.chips import gifts
from bot.features.chips.wallets import Wallet
from bot.features.tables import lobby
from bot.features.tables.stakes import Escrow
from bot.values.refusal import Refusal
from storage import players
from storage.ledger import Reason
from tests.bench import draft

TABLE = lobby.lay_out(draft("euchre", {}, table_id=1))


@pytest.fixture(autouse=True)
async def three_players(database):
    for user in (1, 2, 3):
        await players.meet(database, 1, user, "Player")


@pytest.fixture
async def escrow(database):
    async with database.transaction() as transaction:
        escrow = Escrow(transaction, TABLE, 0)
        for player in (1, 2, 3):
            await escrow.hold(player, 101)
        yield escrow


async def test_an_odd_chip_goes_to_the_first_winner(escrow):
    await escrow.share({2: 1, 3: 1}, Reason.PAYOUT)
    assert await escrow.nets() == {1: -101, 2: 51, 3: 50}


async def test_a_refund_after_someone_left_with_winnings_is_borne_in_proportion(escrow):
    await escrow.hold(3, 101)
    await escrow.pay(1, 134)
    await escrow.refund()
    assert await escrow.nets() == {1: 33, 2: -11, 3: -22}


async def test_gifts_sent_twice_or_at_once_never_spend_the_same_chips(database):
    async def give(to, amount, request):
        async with database.transaction() as transaction:
            return await gifts.give(
                Wallet(transaction, 1, 1, 0), Wallet(transaction, 1, to, 0), amount, request
            )

    sent = [give(2, "400", 1), give(2, "400", 1), give(3, "601", 2), give(3, "all", 3), give(2, "all", 4)]
    results = await asyncio.gather(*sent, return_exceptions=True)
    assert [None if isinstance(result, Refusal) else result for result in results] == [
        400,
        None,
        None,
        600,
        None,
    ]
