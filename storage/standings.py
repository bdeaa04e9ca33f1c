"""Writing the leaderboards: a row for each player, board and period, and the chips that are in play."""

from collections.abc import Sequence
from typing import NamedTuple

from storage.boards import ALL_TIME, period_keys
from storage.database import Reader, Transaction
from storage.ledger import Account
from storage.seasons import current_season


class Credit(NamedTuple):
    """What to add to one player's standing on one board."""

    player_id: int
    board: str
    # It counts for all time and, unless this is None, for this day's week and month and for the season.
    day: int | None
    score: int = 0
    games: int = 0
    wins: int = 0
    # Not added up: the highest is kept.
    best: int = 0
    # With fewer games than this in a period, the standing there is provisional, unless it once was not.
    # With 0, a standing stays as it is, and a new one is not provisional.
    games_to_prove: int = 0


_ESCROW = "(SELECT id FROM accounts WHERE server_id = ? AND kind = ? AND owner = ?)"


async def add(
    transaction: Transaction, server_id: int, credits: Sequence[Credit], also_in: str | None = None
) -> None:
    """Adds credits to the standings, skipping deleted players. `also_in` is one more period to count in."""
    dated = any(credit.day is not None for credit in credits)
    season = await current_season(transaction, server_id) if dated else 0
    await transaction.run_each(
        """INSERT INTO standings
               (player_id, board, period, server_id, has_left, score, games, wins, best, proven)
           SELECT id, ?2, ?3, server_id, has_left, ?4, ?5, ?6, ?7, ?5 >= ?8
           FROM players WHERE id = ?1 AND user_id IS NOT NULL
           ON CONFLICT DO UPDATE SET
               score = score + excluded.score, games = games + excluded.games, wins = wins + excluded.wins,
               best = max(best, excluded.best),
               proven = proven OR (?8 AND games + excluded.games >= ?8)""",
        [
            (player_id, board, period, *amounts)
            for player_id, board, day, *amounts in credits
            for period in ([ALL_TIME] if day is None else [*period_keys(day, season).values(), also_in])
            if period
        ],
    )


async def is_proven(database: Reader, player_id: int, board: str) -> bool:
    return bool(
        await database.value(
            "SELECT proven FROM standings WHERE (player_id, board, period) = (?, ?, ?)",
            *(player_id, board, ALL_TIME),
        )
    )


async def set_proven(
    transaction: Transaction, player_id: int, board: str, period: str | None = None, *, proven: bool
) -> None:
    """Makes a player's standing on a board provisional or not, in one period or in all of them."""
    await transaction.run(
        """UPDATE standings SET proven = ?4
           WHERE player_id = ?1 AND board = ?2 AND period = coalesce(?3, period) AND proven != ?4""",
        *(player_id, board, period, proven),
    )


async def in_play(database: Reader, escrow: Account) -> dict[int, int]:
    """Returns each player's chips in an escrow: as last settled, plus what they have moved since."""
    return dict(
        await database.rows(f"SELECT player_id, chips FROM in_play WHERE escrow = {_ESCROW}", *escrow)
    )


async def set_in_play(transaction: Transaction, escrow: Account, player_id: int, chips: int) -> None:
    await transaction.run(f"REPLACE INTO in_play VALUES ({_ESCROW}, ?, ?)", *escrow, player_id, chips)


async def clear_in_play(transaction: Transaction, escrow: Account, player_id: int) -> None:
    await transaction.run(
        f"DELETE FROM in_play WHERE escrow = {_ESCROW} AND player_id = ?", *escrow, player_id
    )


async def held_for(database: Reader, wallet: Account) -> int:
    """The chips that a wallet's owner has at open tables."""
    chips: int = await database.value(
        """SELECT coalesce(sum(max(0, chips)), 0) FROM seats
           CROSS JOIN accounts ON (server_id, kind, owner) = (?1, 'escrow', table_id)
           CROSS JOIN in_play ON (escrow, in_play.player_id) = (accounts.id, ?2)
           WHERE seats.player_id = ?2""",
        *(wallet.server_id, wallet.owner),
    )
    return chips
