"""Records at practice tables, and with each partner."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Reader, Transaction


class PracticeResult(NamedTuple):
    player_id: int
    table_id: int
    game: str
    level: str | None
    won: bool
    team: int | None


class Record(NamedTuple):
    games: int
    wins: int


async def add(transaction: Transaction, results: Iterable[PracticeResult]) -> None:
    await transaction.run_each("INSERT OR IGNORE INTO practice_results VALUES (?, ?, ?, ?, ?, ?)", results)


async def by_level(database: Reader, player_id: int) -> dict[tuple[str, str | None], Record]:
    rows = await database.rows(
        """SELECT game, level, count(*), sum(won) FROM practice_results WHERE player_id = ?
           GROUP BY game, level ORDER BY game, level DESC""",
        player_id,
    )
    return {(game, level): Record(games, wins) for game, level, games, wins in rows}


async def by_partner(database: Reader, player_id: int) -> list[tuple[str, Record]]:
    """Returns each partner's name and record, rated or practice, most games first. Skips the deleted."""
    together = """SELECT mate.player_id AS id, own.won AND mate.won AS won FROM {0} AS own
                  JOIN {0} AS mate USING (table_id, team) WHERE own.player_id = ?1 AND mate.player_id != ?1"""
    rows = await database.rows(
        f"""SELECT name, count(*) AS games, sum(won)
            FROM ({together.format("results")} UNION ALL {together.format("practice_results")})
            CROSS JOIN players USING (id) WHERE user_id IS NOT NULL GROUP BY id ORDER BY games DESC, id""",
        player_id,
    )
    return [(name, Record(games, wins)) for name, games, wins in rows]
