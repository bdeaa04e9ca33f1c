"""The export of a person's results, badges and standings. The last two go when the player is unlinked."""

from bot.features.personal_data import PersonalData
from storage import export

BOARD_DATA = PersonalData(export=export.exporters("results", "ratings", "figures", "badges", "standings"))
