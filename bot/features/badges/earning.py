"""Awards badges, in the transaction of the result that earned them."""

from collections.abc import Collection, Iterable

from bot.features.badges.catalogue import EVERY_GAME, FIFTY_WINS, FIRST_WIN, FIVE_IN_A_ROW, FULL_WEEK
from storage import badges
from storage.database import Reader, Transaction


async def award(transaction: Transaction, player: int, keys: Iterable[str]) -> tuple[str, ...]:
    """Gives a player badges, and returns the keys of those that are new, in the order given."""
    wanted = list(dict.fromkeys(keys))
    new = await badges.add(transaction, player, wanted) if wanted else set()
    return tuple(key for key in wanted if key in new)


async def landmarks(database: Reader, player: int, games: Collection[str], daily_streak: int) -> list[str]:
    """Returns the keys of the landmarks that a player has reached. `games` are those that can be played."""
    career = await badges.career(database, player, games, enough=50)
    reached = {
        FIRST_WIN: career.wins > 0 or career.has_beaten_computers,
        EVERY_GAME: len(games) > 1 and career.games.issuperset(games),
        FIVE_IN_A_ROW: career.wins_in_a_row >= 5,
        FIFTY_WINS: career.wins >= 50,
        FULL_WEEK: daily_streak >= 7,
    }
    return [badge.key for badge, is_reached in reached.items() if is_reached]
