"""The badges that players have earned, and the counts that landmarks are judged by."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from storage.database import Reader, Transaction


class Career(NamedTuple):
    # In games among people: all of them, and those since the last game that was not won.
    wins: int
    wins_in_a_row: int
    has_beaten_computers: bool
    # The keys of the games that were played to a result.
    games: frozenset[str]


async def add(transaction: Transaction, player_id: int, keys: Sequence[str]) -> set[str]:
    """Stores badges, and returns those that are new. A deleted player gets none."""
    rows = await transaction.rows(
        """INSERT OR IGNORE INTO badges SELECT players.id, value FROM players CROSS JOIN json_each(?2)
           WHERE players.id = ?1 AND user_id IS NOT NULL RETURNING badge""",
        *(player_id, json.dumps(keys)),
    )
    return {key for (key,) in rows}


async def of_player(database: Reader, player_id: int) -> set[str]:
    return {key for (key,) in await database.rows("SELECT badge FROM badges WHERE player_id = ?", player_id)}


async def career(database: Reader, player_id: int, games: Iterable[str], enough: int) -> Career:
    """Reads no more of a history than it must: each count stops at `enough`, and only `games` are sought."""
    # Only whoever walked out has a result from a walkover, so it has no winner.
    [(wins, in_a_row, against_computers, played)] = await database.rows(
        """WITH latest AS (SELECT id, won FROM results WHERE player_id = ?1 ORDER BY id DESC LIMIT ?3)
           SELECT (SELECT count(*) FROM (SELECT 1 FROM results WHERE player_id = ?1 AND won LIMIT ?3)),
                  (SELECT count(*) FROM latest
                   WHERE id > (SELECT coalesce(max(id), 0) FROM latest WHERE NOT won)),
                  EXISTS (SELECT 1 FROM practice_results WHERE player_id = ?1 AND won),
                  (SELECT json_group_array(value) FROM json_each(?2)
                   WHERE EXISTS (SELECT 1 FROM practice_results WHERE player_id = ?1 AND game = value)
                   OR EXISTS (SELECT 1 FROM results AS own WHERE player_id = ?1 AND game = value
                              AND EXISTS (SELECT 1 FROM results WHERE table_id = own.table_id AND won)))""",
        *(player_id, json.dumps(list(games)), enough),
    )
    return Career(wins, in_a_row, bool(against_computers), frozenset(json.loads(played)))
