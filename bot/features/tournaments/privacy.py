"""The export and deletion of a person's part in club nights and leagues."""

from bot.features.personal_data import PersonalData
from bot.features.tournaments.leagues import matches
from bot.features.tournaments.nights import programme
from storage import export

NIGHT_DATA = PersonalData(
    export=export.exporters("club_nights", "club_night_entries"), forget=programme.drop_out
)
LEAGUE_DATA = PersonalData(export=export.exporters("league_titles", "leagues"), forget=matches.drop_out)
