import sqlite3

import pytest

from storage import ledger
from storage.ledger import Account, Reason, Transfer

BANK, ADA, BO = Account(1, "bank"), Account(1, "wallet", 1), Account(1, "wallet", 2)


async def record(database, key, source, target, chips):
    async with database.transaction() as transaction:
        return await ledger.record(transaction, Transfer(key, 0, source, target, chips, Reason.GIFT))


async def tamper(database, sql):
    async with database.transaction() as transaction:
        await transaction.run(sql)


@pytest.fixture(autouse=True)
async def ada_has_100(database):
    await record(database, "first", BANK, ADA, 100)


async def test_a_key_moves_chips_once(database):
    assert [await record(database, "gift", ADA, BO, 60) for _ in range(2)] == [True, False]
    assert [await ledger.balance(database, account) for account in (BANK, ADA, BO)] == [-100, 40, 60]
    assert await ledger.faults(database) == []


async def test_an_overdraft_moves_nothing_even_if_its_transaction_goes_on(database):
    async with database.transaction() as transaction:
        with pytest.raises(ledger.Overdraft):
            await ledger.record(transaction, Transfer("gift", 0, ADA, BO, 101, Reason.GIFT))
    assert [await ledger.balance(database, account) for account in (ADA, BO)] == [100, 0]
    assert not await ledger.has(database, 1, "gift")


@pytest.mark.parametrize("chips", [0, -5, 1.5])
async def test_only_whole_positive_amounts_are_recorded(database, chips):
    with pytest.raises(sqlite3.IntegrityError):
        await record(database, "gift", ADA, BO, chips)


async def test_chips_never_leave_their_server(database):
    with pytest.raises(ValueError, match="never leave"):
        await record(database, "gift", ADA, Account(2, "wallet", 3), 1)


@pytest.mark.parametrize("sql", ["UPDATE transfers SET chips = 1", "DELETE FROM transfers"])
async def test_the_ledger_is_append_only(database, sql):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        await tamper(database, sql)


async def test_faults_finds_a_wrong_balance_and_an_escrow_with_no_table(database):
    await record(database, "stake", ADA, Account(1, "escrow", 9), 30)
    await tamper(database, "UPDATE accounts SET balance = 71 WHERE kind = 'wallet'")
    assert await ledger.faults(database) == [
        "wallet 1 on server 1 holds 71 chips, but its transfers come to 70",
        "30 chips are held for table 9, which is not open",
    ]
