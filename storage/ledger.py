"""The chips of every server: double-entry, append-only, in whole numbers."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from storage.database import Reader, Transaction


class Account(NamedTuple):
    server_id: int
    kind: Literal["bank", "wallet", "escrow"]
    owner: int = 0


class Reason(StrEnum):
    WELCOME = "welcome"
    DAILY = "daily"
    # For finishing the daily deal.
    PRIZE = "prize"
    GIFT = "gift"
    CORRECTION = "correction"
    # Back to the bank, from someone whose data is deleted.
    CLOSING = "closing"
    # Into a game: a stake, a buy-in or a spin.
    BET = "bet"
    # Out of one: winnings, or a stack cashed out.
    PAYOUT = "payout"
    REFUND = "refund"
    # The stakes of a game that was handed over before any real play. They are nobody's winnings.
    WALKOVER = "walkover"
    IMPORT = "import"
    IMPORT_UNDONE = "import_undone"
    # Of a role.
    PURCHASE = "purchase"
    PURCHASE_REFUND = "purchase_refund"


class Transfer(NamedTuple):
    key: str
    at: float
    source: Account
    target: Account
    chips: int
    reason: Reason
    game: str | None = None
    made_by: int | None = None


class StatementLine(NamedTuple):
    """A transfer, as one account sees it."""

    id: int
    at: float
    change: int
    reason: Reason
    game: str | None
    # The player at the other end, or who made it.
    other: int | None


class Overdraft(Exception):
    """The source does not hold that much."""


async def record(transaction: Transaction, transfer: Transfer) -> bool:
    """Makes a transfer. Returns False, with nothing moved, if its key has been used before.

    Only `Wallet` calls this, since the leaderboards must hear of every transfer.
    """
    key, at, source, target, *rest = transfer
    if source.server_id != target.server_id:
        raise ValueError("Chips never leave their server")
    ends = [await open_account(transaction, account) for account in (source, target)]
    try:
        made = await transaction.rows(
            """INSERT INTO transfers (server_id, key, at, source, target, chips, reason, game, made_by)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (server_id, key) DO NOTHING RETURNING id""",
            *(source.server_id, key, at, *ends, *rest),
        )
    except sqlite3.IntegrityError as error:
        if "no_overdraft" in str(error):
            raise Overdraft from error
        raise
    return bool(made)


async def record_each(transaction: Transaction, transfers: Sequence[Transfer]) -> None:
    """Makes many transfers at once. Each needs a new key, open accounts and enough chips."""
    account = f"(SELECT id FROM accounts WHERE {_IS})"
    await transaction.run_each(
        f"""INSERT INTO transfers (server_id, key, at, source, target, chips, reason, game, made_by)
            VALUES (?, ?, ?, {account}, {account}, ?, ?, ?, ?)""",
        [
            (source.server_id, key, at, *source, *target, *rest)
            for key, at, source, target, *rest in transfers
        ],
    )


async def has(database: Reader, server_id: int, key: str) -> bool:
    return bool(
        await database.value("SELECT 1 FROM transfers WHERE server_id = ? AND key = ?", server_id, key)
    )


async def balance(database: Reader, account: Account) -> int | None:
    """Returns an account's chips, or None if it has never been opened."""
    chips: int | None = await database.value(f"SELECT balance FROM accounts WHERE {_IS}", *account)
    return chips


async def balances(database: Reader, server_id: int, players: Iterable[int]) -> dict[int, int]:
    """Returns the chips of each of these players who has a wallet."""
    rows = await database.rows(
        """SELECT owner, balance FROM accounts
           WHERE server_id = ? AND kind = 'wallet' AND owner IN (SELECT value FROM json_each(?))""",
        *(server_id, json.dumps(list(players))),
    )
    return dict(rows)


async def history(
    database: Reader, account: Account, count: int, before: int | None = None
) -> list[StatementLine]:
    """Returns an account's transfers, newest first. `before` is a transfer's id."""
    own = await database.value(f"SELECT id FROM accounts WHERE {_IS}", *account)
    latest = "SELECT * FROM (SELECT * FROM transfers WHERE {} = ?1 AND id < ?3 ORDER BY id DESC LIMIT ?2)"
    rows = await database.rows(
        f"""SELECT own.id, at, iif(target = ?1, chips, -chips), reason, game,
                   iif(kind = 'wallet', owner, made_by)
            FROM ({latest.format("source")} UNION ALL {latest.format("target")}) AS own
            JOIN accounts ON accounts.id = iif(target = ?1, source, target) ORDER BY own.id DESC LIMIT ?2""",
        *(own, count, before or 2**63 - 1),
    )
    return [
        StatementLine(number, at, change, Reason(reason), *rest) for number, at, change, reason, *rest in rows
    ]


async def given_since(database: Reader, wallet: Account, moment: float) -> int:
    chips: int = await database.value(
        f"""SELECT coalesce(sum(chips), 0) FROM transfers
            WHERE source = (SELECT id FROM accounts WHERE {_IS}) AND reason = 'gift' AND at >= ?""",
        *(*wallet, moment),
    )
    return chips


async def deposits(database: Reader, escrow: Account) -> dict[int, int]:
    """Returns what each player has put into an escrow, less what they have had out of it."""
    own = await database.value(f"SELECT id FROM accounts WHERE {_IS}", *escrow)
    rows = await database.rows(
        """SELECT owner, sum(iif(target = ?1, chips, -chips)) FROM transfers
           JOIN accounts ON accounts.id = iif(target = ?1, source, target)
           WHERE source = ?1 OR target = ?1 GROUP BY owner ORDER BY min(transfers.id)""",
        own,
    )
    return dict(rows)


async def faults(database: Reader) -> list[str]:
    """Describes each balance that differs from its transfers, and each closed table that holds chips."""
    wrong = await database.rows(
        """SELECT * FROM (
               SELECT kind, owner, server_id, balance,
                      (SELECT coalesce(sum(chips), 0) FROM transfers WHERE target = accounts.id)
                    - (SELECT coalesce(sum(chips), 0) FROM transfers WHERE source = accounts.id) AS moved
               FROM accounts WHERE server_id NOT IN (SELECT server_id FROM departures WHERE erasing))
           WHERE balance != moved"""
    )
    stranded = await database.rows(
        """SELECT owner, balance FROM accounts LEFT JOIN tables ON tables.id = owner
           WHERE kind = 'escrow' AND balance != 0 AND status IS NOT 'open'
           AND accounts.server_id NOT IN (SELECT server_id FROM departures WHERE erasing)"""
    )
    return [
        *(
            f"{kind} {owner} on server {server} holds {held:,} chips, but its transfers come to {moved:,}"
            for kind, owner, server, held, moved in wrong
        ),
        *(f"{held:,} chips are held for table {table}, which is not open" for table, held in stranded),
    ]


_IS = "server_id = ? AND kind = ? AND owner = ?"


async def open_account(transaction: Transaction, account: Account) -> int:
    account_id: int = await transaction.value(
        """INSERT INTO accounts (server_id, kind, owner) VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET owner = owner RETURNING id""",
        *account,
    )
    return account_id


async def open_accounts(transaction: Transaction, accounts: Iterable[Account]) -> None:
    await transaction.run_each(
        "INSERT OR IGNORE INTO accounts (server_id, kind, owner) VALUES (?, ?, ?)", accounts
    )
