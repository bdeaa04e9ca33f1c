"""How each table ended for each person, and each game's own counts."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from storage.database import Reader, Transaction


class Result(NamedTuple):
    table_id: int
    player_id: int
    game: str
    at: float
    won: bool
    team: int | None = None
    # The rating afterwards, and how far it moved.
    rating: int | None = None
    gain: int | None = None


class Partner(NamedTuple):
    player_id: int
    games: int
    wins: int


_COLUMNS = ", ".join(Result._fields)
# How far back into one day a player's repeated opponents are counted. Long before it, a repeat gains nothing.
MOST_GAMES_A_DAY = 200


async def add(transaction: Transaction, results: Collection[Result]) -> None:
    await transaction.run_each(f"INSERT INTO results ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", results)
    await transaction.run_each(
        """INSERT OR IGNORE INTO meetings SELECT own.player_id, own.game, other.player_id
           FROM results AS own CROSS JOIN results AS other USING (table_id)
           WHERE table_id = ? AND other.player_id != own.player_id""",
        {(each.table_id,) for each in results},
    )


async def of_table(database: Reader, table_id: int) -> list[Result]:
    rows = await database.rows(f"SELECT {_COLUMNS} FROM results WHERE table_id = ? ORDER BY id", table_id)
    return [Result(*row) for row in rows]


async def of_player(database: Reader, player_id: int) -> list[Result]:
    """Returns a player's results, oldest first."""
    rows = await database.rows(f"SELECT {_COLUMNS} FROM results WHERE player_id = ? ORDER BY id", player_id)
    return [Result(*row) for row in rows]


async def games_with_each(database: Reader, player_id: int, game: str, since: float) -> dict[int, int]:
    """Counts a player's games with each other player since a moment, among their latest."""
    return dict(
        await database.rows(
            """SELECT player_id, count(*) FROM (
                   SELECT table_id FROM results WHERE player_id = ?1 AND game = ?2 AND at >= ?3
                   ORDER BY at DESC LIMIT ?4
               ) CROSS JOIN results USING (table_id) WHERE player_id != ?1 GROUP BY player_id""",
            *(player_id, game, since, MOST_GAMES_A_DAY),
        )
    )


async def has_met(database: Reader, player_id: int, game: str | None, people: int) -> bool:
    """Whether a player has results with so many other people, at one game or at any.

    A player whose data was deleted does not count, since the same person may have come back as another.
    """
    found = await database.rows(
        """SELECT DISTINCT other_id FROM meetings CROSS JOIN players ON id = other_id
           WHERE player_id = ?1 AND game = coalesce(?2, game) AND user_id IS NOT NULL LIMIT ?3""",
        *(player_id, game, people),
    )
    return len(found) == people


async def best_partner(database: Reader, player_id: int) -> Partner | None:
    """Returns the teammate with whom a player has won most, in the fewest games. Skips the deleted."""
    rows = await database.rows(
        """SELECT mate.player_id, count(*) AS games, sum(own.won AND mate.won) AS wins FROM results AS own
           JOIN results AS mate USING (table_id, team) JOIN players ON players.id = mate.player_id
           WHERE own.player_id = ?1 AND mate.player_id != ?1 AND user_id IS NOT NULL
           GROUP BY mate.player_id HAVING wins > 0 ORDER BY wins DESC, games, max(own.id) DESC LIMIT 1""",
        player_id,
    )
    return Partner(*rows[0]) if rows else None


async def count_figures(transaction: Transaction, game: str, earned: Iterable[tuple[int, str]]) -> None:
    """Adds one for each (player, figure)."""
    await transaction.run_each(
        "INSERT INTO figures VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
        [(player_id, game, figure) for player_id, figure in earned],
    )


async def figures(database: Reader, player_id: int, game: str) -> dict[str, int]:
    return dict(
        await database.rows(
            "SELECT figure, count FROM figures WHERE player_id = ? AND game = ?", player_id, game
        )
    )
