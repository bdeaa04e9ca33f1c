"""The forms that the games offer to leagues, and how long a fixture is."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.features.games import GameSpec, LeagueForm
from bot.features.servers.settings import ServerSettings
from bot.features.tables.terms import PACE_RULES, TablePace
from bot.features.tournaments.leagues.league import League
from bot.features.tournaments.tournament import MOST_HANDS, must_be_within, with_house_rules
from bot.games.interface import Options
from bot.values.refusal import Refusal

# Discord's limit for one option of a command.
MOST_CHOICES = 25

log = logging.getLogger(__name__)


def on_offer(games: Mapping[str, GameSpec]) -> dict[str, tuple[str, LeagueForm]]:
    """Returns each form and its game's key, by the form's key. Every game's usual form comes first."""
    specs = sorted(games.values(), key=lambda spec: spec.board.order)
    usual = [(spec.key, form) for spec in specs for form in spec.league_forms[:1]]
    others = [(spec.key, form) for spec in specs for form in spec.league_forms[1:]]
    offered: dict[str, tuple[str, LeagueForm]] = {}
    for game_key, form in (*usual, *others):
        if form.key in offered:
            log.warning("The league form %r of %s is left out: its key is taken", form.key, game_key)
        elif len(offered) == MOST_CHOICES:
            log.warning("The league form %r of %s is left out: the command is full", form.key, game_key)
        else:
            offered[form.key] = game_key, form
    return offered


def of(league: League, games: Mapping[str, GameSpec]) -> LeagueForm:
    """Returns the form whose options the league has, or else the usual form, named for its variant."""
    forms = games[league.game_key].league_forms if league.game_key in games else ()
    if not forms:
        # The game is not loaded, but the league's standings can still be shown.
        return LeagueForm(league.game_key, league.game_key.capitalize(), league.options, league.size)
    if offered := next((form for form in forms if form.options.items() <= league.options.items()), None):
        return offered
    variant = league.options.get("variant")
    names = (each.names[0] for each in games[league.game_key].forms if each.option == variant)
    return replace(forms[0], name=next(names, forms[0].name))


def house_rules(league: League, games: Mapping[str, GameSpec]) -> Sequence[str]:
    """Returns a few words on each of the league's options, such as its target, but not on its hands."""
    if not ((spec := games.get(league.game_key)) and spec.presentation):
        return ()
    options = {name: value for name, value in league.options.items() if name != "hands"}
    return spec.presentation.words.house_rules(spec.game.rules(**options))


def options(game_key: str, form: LeagueForm, settings: ServerSettings, hands: int | None) -> Options:
    if hands is None:
        return with_house_rules(settings, game_key, form.options)
    if form.slow_hands is None:
        raise Refusal(form.why_no_hands)
    must_be_within("hands", hands, MOST_HANDS)
    return with_house_rules(settings, game_key, form.options | {"hands": hands})


def at_pace(league: League, form: LeagueForm, pace: TablePace) -> Options:
    """Returns a fixture's options, with fewer hands where the pace calls for a short game."""
    if form.slow_hands is None or not PACE_RULES[pace].prefers_short_game:
        return league.options
    return league.options | {"hands": min(form.slow_hands, int(league.options.get("hands", form.slow_hands)))}
