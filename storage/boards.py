"""The leaderboards: their names and periods, who is listed, and reading them. `standings` adds to them."""

from collections.abc import Mapping
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from storage.database import Reader, Transaction
from storage.seasons import current_season

FORTUNE, ALL_WINNINGS = "fortune", "winnings"
CLUB, DAILY = "club", "daily"
ALL_TIME = "all"


def rating(game: str) -> str:
    """Returns the stored name of a game's rating board. Its score is the rating gained in the period."""
    return f"rating:{game}"


def winnings(game: str) -> str:
    return f"winnings:{game}"


class Period(StrEnum):
    # Only the daily deal has a board for a day, which is the server's own day.
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


class Ladder(NamedTuple):
    """One board of one server over one stretch of time."""

    server_id: int
    board: str
    period: str


class Standing(NamedTuple):
    # Equal scores share a rank. The position counts rows from 0.
    rank: int
    position: int
    player_id: int
    user_id: int
    name: str
    proven: bool
    score: int
    games: int
    wins: int
    best: int
    username: str = ""
    avatar: str = ""


_ON = "standings.server_id = ? AND board = ? AND period = ?"
_LISTED = f"{_ON} AND standings.has_left = 0"
_BEST_FIRST = "proven DESC, score DESC, player_id DESC"
_DETAILS = "player_id, user_id, name, proven, score, games, wins, best, username, avatar"


def period_keys(day: int, season: int) -> dict[Period, str]:
    """Names the periods that hold one of a server's days, which are counted from 1970."""
    return {
        # Weeks begin on Monday, and day 0 was a Thursday.
        Period.WEEK: f"w{(day + 3) // 7}",
        Period.MONTH: f"m{date(1970, 1, 1) + timedelta(days=day):%Y%m}",
        Period.SEASON: f"s{season}",
        Period.ALL: ALL_TIME,
    }


def day_key(day: int) -> str:
    return f"d{day}"


def daily(server_id: int, day: int) -> Ladder:
    return Ladder(server_id, DAILY, day_key(day))


async def ladder(database: Reader, server_id: int, board: str, period: Period, day: int) -> Ladder:
    if period is Period.DAY:
        return Ladder(server_id, board, day_key(day))
    return Ladder(server_id, board, period_keys(day, await current_season(database, server_id))[period])


async def size(database: Reader, ladder: Ladder) -> int:
    return int(await database.value(f"SELECT count(*) FROM standings WHERE {_LISTED}", *ladder))


async def page(database: Reader, ladder: Ladder, first: int, count: int) -> list[Standing]:
    # The rows that are skipped are read from the index alone.
    rows = await database.rows(
        f"""SELECT {_DETAILS} FROM standings JOIN players ON id = player_id
            WHERE board = ? AND period = ? AND player_id IN (
                SELECT player_id FROM standings WHERE {_LISTED} ORDER BY {_BEST_FIRST} LIMIT ? OFFSET ?)
            ORDER BY {_BEST_FIRST}""",
        *(ladder.board, ladder.period, *ladder, count, first),
    )
    found: list[Standing] = []
    for position, row in enumerate(rows, first):
        standing = Standing(position + 1, position, *row)
        if not found:
            standing = standing._replace(rank=position + 1 - await _tied_above(database, ladder, standing))
        elif (standing.proven, standing.score) == (found[-1].proven, found[-1].score):
            standing = standing._replace(rank=found[-1].rank)
        found.append(standing)
    return found


async def standing_of(database: Reader, ladder: Ladder, player_id: int) -> Standing | None:
    rows = await database.rows(
        f"SELECT {_DETAILS} FROM standings JOIN players ON id = player_id WHERE player_id = ? AND {_LISTED}",
        *(player_id, *ladder),
    )
    if not rows:
        return None
    own = Standing(0, 0, *rows[0])
    ahead = await database.value(
        f"""SELECT (SELECT count(*) FROM standings WHERE {_LISTED} AND proven > ?)
                 + (SELECT count(*) FROM standings WHERE {_LISTED} AND proven = ? AND score > ?)""",
        *(*ladder, own.proven, *ladder, own.proven, own.score),
    )
    return own._replace(rank=ahead + 1, position=ahead + await _tied_above(database, ladder, own))


async def _tied_above(database: Reader, ladder: Ladder, own: Standing) -> int:
    tied: int = await database.value(
        f"SELECT count(*) FROM standings WHERE {_LISTED} AND proven = ? AND score = ? AND player_id > ?",
        *(*ladder, own.proven, own.score, own.player_id),
    )
    return tied


async def leavers(
    database: Reader, ladder: Ladder, above: Standing | None, below: Standing | None, count: int
) -> list[int]:
    """Returns the users who have left the server, and would stand between these two if they came back."""
    rows = await database.rows(
        f"""SELECT user_id FROM standings JOIN players ON id = player_id
            WHERE {_ON} AND standings.has_left = 1
            AND (proven, score) <= (?, ?) AND (proven, score) >= (?, ?) ORDER BY {_BEST_FIRST} LIMIT ?""",
        *ladder,
        *((above.proven, above.score) if above else (2, 0)),
        *((below.proven, below.score) if below else (-1, 0)),
        count,
    )
    return [user_id for (user_id,) in rows]


async def note_members(transaction: Transaction, server_id: int, names: Mapping[int, str | None]) -> None:
    """Stores members' current names, given by user id. A name of None marks someone who has left."""
    members = [(server_id, user_id, name) for user_id, name in names.items()]
    # Standings repeat `has_left`, so that their index answers alone. They go first, to see whose differs.
    await transaction.run_each(
        """UPDATE standings SET has_left = ?3 IS NULL WHERE player_id = (
               SELECT id FROM players WHERE server_id = ?1 AND user_id = ?2 AND has_left != (?3 IS NULL))""",
        members,
    )
    await transaction.run_each(
        """UPDATE players SET name = coalesce(?3, name), has_left = ?3 IS NULL
           WHERE server_id = ?1 AND user_id = ?2 AND (name != ?3 OR has_left != (?3 IS NULL))""",
        members,
    )


async def note_faces(transaction: Transaction, server_id: int, faces: Mapping[int, tuple[str, str]]) -> None:
    """Stores members' current usernames and avatars, given by user id."""
    await transaction.run_each(
        """UPDATE players SET username = ?3, avatar = ?4
           WHERE server_id = ?1 AND user_id = ?2 AND (username, avatar) != (?3, ?4)""",
        [(server_id, user_id, *face) for user_id, face in faces.items()],
    )
