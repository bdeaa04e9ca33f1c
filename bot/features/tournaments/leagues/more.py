"""The private screens under a league's "More": what would crowd its own message."""

from collections.abc import Sequence

from bot.features.games import LeagueForm
from bot.features.tables.screens.paces import PACE_WORDS
from bot.features.tournaments.ids import LeagueId, ResultsId
from bot.features.tournaments.leagues import words
from bot.features.tournaments.leagues.league import Fixture, League, Phase
from bot.features.tournaments.leagues.screens import button, current_round
from bot.features.tournaments.leagues.words import People
from bot.values import names
from bot.values.language import tr
from bot.values.phrases import lines
from bot.values.screen import MOST_OPTIONS, Button, Option, Row, Screen, Select, in_rows

_ASKERS_SHOWN = 5


def screen(
    league: League,
    form: LeagueForm,
    rules: Sequence[str],
    people: People,
    player: int,
    fixture: Fixture | None,
    *,
    runs_it: bool,
) -> Screen:
    """Offers only what this reader may do. `fixture` is the one that they would play, if they have any."""
    is_entered = player in league.entered and player not in league.gone
    buttons = (
        [button(league, tr("Standings", context="tournament"), "standings")]
        if league.phase is Phase.PLAYING
        else []
    )
    if is_entered and league.size > 1 and league.phase is Phase.SIGN_UP:
        buttons.append(button(league, tr("Name our pair"), "naming"))
    if is_entered and league.size > 1 and fixture:
        buttons.append(button(league, tr("Substitute", context="league"), "substitutes"))
    if is_entered and league.phase is Phase.PLAYING:
        buttons.append(button(league, tr("Leave…", context="league"), "leaving"))
    if not league.is_open:
        buttons.append(button(league, tr("Open another", context="tournament"), "again", "success"))
    if runs_it and league.fixtures and not league.is_final:
        buttons.append(Button(tr("Set a result"), str(ResultsId(league.id, current_round(league)))))
    if runs_it and league.is_open:
        buttons.append(button(league, tr("End…", context="tournament"), "ending", "danger"))
    text = lines(
        words.title(form),
        words.terms(league, form, rules),
        "-# " + tr("Its organiser or a moderator can set a result, or end it.")
        if league.is_open and not runs_it
        else None,
        words.own_fixture(league, people, fixture, player) if fixture else None,
    )
    menus = _ways_to_play(league, people, player, fixture) if fixture else ()
    return Screen(text, (*menus, *in_rows(buttons)))


def partner_choice(league: League, people: People, askers: Sequence[int]) -> Screen:
    text = lines(
        tr("This league is for pairs. Choose your partner, who then agrees by tapping **Join**."),
        *(
            "-# " + tr("{name} has asked for you.", name=names.escaped(people[each].name))
            for each in askers[:_ASKERS_SHOWN]
        ),
    )
    return Screen(
        text, (Select(tr("Choose your partner"), str(LeagueId(league.id, "partner")), of_members=True),)
    )


def substitutes(league: League, people: People, player: int, fixture: Fixture) -> Screen:
    """Has a menu for each of the pair's seats, and a button for any that its owner can have back."""
    pair, stand_ins = league.entries[league.own_entry(player)].players, dict(fixture.stand_ins)
    called = {each: names.plain(people[each].name) for each in pair}
    menus = (
        Select(
            tr("In place of {name}", name=called[each]),
            str(LeagueId(league.id, "substitute", each)),
            of_members=True,
        )
        for each in pair
    )
    restorers = (
        Button(tr("{name} plays after all", name=called[each]), str(LeagueId(league.id, "restore", each)))
        for each in pair
        if each in stand_ins and each not in league.gone
    )
    text = lines(
        words.own_fixture(league, people, fixture, player),
        tr("Choose someone from outside the league to play this one fixture. I will mention them here."),
    )
    return Screen(text, (*menus, *in_rows(restorers)))


def _ways_to_play(league: League, people: People, player: int, fixture: Fixture) -> list[Row]:
    entry = league.side_of(fixture, player)
    paces = tuple(
        Option(str(each.name), pace, description=str(each.meaning)) for pace, each in PACE_WORDS.items()
    )
    opponent = league.entries[fixture.against(entry)].players[0]
    menus: list[Row] = []
    if player in league.line_up(fixture, entry):
        menus.append(Select(tr("Play it at a pace…"), str(LeagueId(league.id, "pace", opponent)), paces))
    others = tuple(
        Option(
            words.called(league, people, each.against(entry), names.plain),
            str(league.entries[each.against(entry)].players[0]),
            description=words.round_name(league, each.round),
        )
        for each in league.fixtures
        if player in league.entries[entry].players and entry in each.sides
        if not each.result and each != fixture
    )
    if others:
        menus.append(
            Select(tr("Another fixture…"), str(LeagueId(league.id, "opponent")), others[:MOST_OPTIONS])
        )
    return menus
