"""The export of a person's results and standings. Standings go when the player is unlinked."""

from bot.features.personal_data import PersonalData
from storage import export

BOARD_DATA = PersonalData(export=export.exporters("results", "ratings", "figures", "standings"))
