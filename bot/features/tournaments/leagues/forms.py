"""The games that a league can be for, and how long a fixture is."""

from typing import NamedTuple

from bot.features.servers.settings import ServerSettings
from bot.features.tables.terms import PACE_RULES, TablePace
from bot.features.tournaments.leagues.league import League
from bot.features.tournaments.nights.night import MOST_HANDS
from bot.features.tournaments.tournament import with_house_rules
from bot.games.euchre.variants.options import variants_for
from bot.games.interface import Options
from bot.values.refusal import Refusal

# Each side deals once: some fifty turns for pairs, which is a week at three or four hours each.
SLOW_HANDS = 2


class Form(NamedTuple):
    name: str
    game_key: str
    options: Options
    size: int = 1


FORMS = {
    "euchre": Form("Euchre", "euchre", {"variant": "standard", "players": 4}, size=2),
    "dominoes": Form("Dominoes", "dominoes", {"players": 2}),
    **{each.key: Form(each.name, "euchre", {"variant": each.key, "players": 2}) for each in variants_for(2)},
}


def options(form: Form, settings: ServerSettings, hands: int | None) -> Options:
    if hands is None:
        return with_house_rules(settings, form.game_key, form.options)
    if form.game_key != "euchre":
        raise Refusal("A game of dominoes is a single deal, so `hands` is only for Euchre.")
    if not 1 <= hands <= MOST_HANDS:
        raise Refusal(f"`hands` must be a whole number from 1 to {MOST_HANDS}.")
    return with_house_rules(settings, form.game_key, form.options | {"hands": hands})


def at_pace(league: League, pace: TablePace) -> Options:
    if not PACE_RULES[pace].prefers_short_game or league.game_key != "euchre":
        return league.options
    return league.options | {"hands": min(SLOW_HANDS, int(league.options.get("hands", SLOW_HANDS)))}


def name_of(league: League) -> str:
    return FORMS.get(str(league.options.get("variant")), FORMS[league.game_key]).name
