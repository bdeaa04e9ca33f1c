"""The export and deletion of a person's attempts at the daily deal."""

from bot.features.daily.attempts import had_today
from bot.features.personal_data import PersonalData
from bot.runtime.activities import Batch
from storage import export, personal
from storage.players import Player


async def _bar_second_attempt(batch: Batch, player: Player) -> None:
    await personal.remember_grants(batch.transaction, player, await had_today(batch, player))


DAILY_DATA = PersonalData(export=export.exporters("daily_deals"), forget=_bar_second_attempt)
