"""What the rating model believes of each player at each game."""

from collections.abc import Mapping
from typing import NamedTuple

from storage.database import Reader, Transaction


class Skill(NamedTuple):
    mu: float
    sigma: float


async def get(database: Reader, player_id: int, game: str) -> Skill | None:
    rows = await database.rows(
        "SELECT mu, sigma FROM skills WHERE player_id = ? AND game = ?", player_id, game
    )
    return Skill(*rows[0]) if rows else None


async def save(transaction: Transaction, game: str, by_player: Mapping[int, Skill]) -> None:
    await transaction.run_each(
        "INSERT OR REPLACE INTO skills VALUES (?, ?, ?, ?)",
        [(player_id, game, *skill) for player_id, skill in by_player.items()],
    )
