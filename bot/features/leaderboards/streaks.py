"""Streaks at the daily deal, which a day on which the bot was down does not end."""

from bot.features.servers import days
from bot.features.servers import settings as server_settings
from bot.runtime import downtime
from storage import daily
from storage.database import Transaction

# An upgrade or a restart keeps nobody from playing.
DOWN_SECONDS = 3_600


async def streak(transaction: Transaction, server_id: int, player: int | None, day: int) -> int:
    """Returns a player's streak as of a day, or with None the server's.

    It first stores the days that were down, since a streak outlasts the runtime's record of downtime.
    """
    zone = (await server_settings.load(transaction, server_id)).tz
    spells = await downtime.recorded(transaction, server_id)

    def seconds_down(each: int) -> float:
        began, ended = days.beginning_of(each, zone), days.beginning_of(each + 1, zone)
        return downtime.length_since(began, spells) - downtime.length_since(ended, spells)

    touched = {
        each
        for spell in spells
        for each in range(days.local_day(spell.began, zone), days.local_day(spell.ended, zone) + 1)
    }
    await daily.add_days_down(transaction, server_id, (d for d in touched if seconds_down(d) >= DOWN_SECONDS))
    return await daily.streak(transaction, server_id, player, day)
