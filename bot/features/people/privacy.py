"""The export of who a player is, and of where their messages are. Both go when the player is unlinked."""

from bot.features.personal_data import PersonalData
from storage import export

PLAYER_DATA = PersonalData(export=export.exporters("player", "messages"))
