"""The export of a person's roles, and the taking back of those for leading a board."""

from bot.features.personal_data import PersonalData
from bot.features.roles import leaders
from bot.runtime.activities import Batch
from storage import export
from storage.players import Player


async def _review_leaders(batch: Batch, player: Player) -> None:
    await leaders.look_now(batch, player.server_id)


ROLE_DATA = PersonalData(export=export.exporters("roles_bought", "leaders_roles"), forget=_review_leaders)
