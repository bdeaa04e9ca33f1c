"""A league's private lists, a phone's screen at a time."""

from functools import partial

from bot.features.games import LeagueForm
from bot.features.tournaments.ids import LeagueId
from bot.features.tournaments.leagues import words
from bot.features.tournaments.leagues.league import League
from bot.features.tournaments.leagues.scoring import champions, standings
from bot.features.tournaments.leagues.screens import current_round
from bot.text import pages
from bot.values.language import tr
from bot.values.phrases import lines, listed
from bot.values.screen import Screen


def all_standings(league: League, form: LeagueForm, people: words.People, page: int) -> Screen:
    winners = listed(words.called(league, people, entry) for entry in champions(league))
    text = lines(
        f"{words.title(form)} · {tr('standings', context='league')}",
        "🏆 " + tr("Won by **{names}**", context="league", names=winners) if winners else None,
        *(words.row(league, words.in_full(league, people, each.entry), each) for each in standings(league)),
        f"-# {words.TIE_BREAKS}",
    )
    return pages.page(text, page, partial(LeagueId, league.id, "standings"))


def fixtures(league: League, form: LeagueForm, people: words.People, player: int, page: int) -> Screen:
    """Returns a page that lists this round's fixtures, and then all of the reader's own."""
    now, entry = current_round(league), league.entry_of(player)
    this_round = [each for each in league.fixtures if each.round == now]
    idle = set(range(len(league.entries))).difference(*(each.sides for each in this_round))
    said = [
        f"{words.title(form)} · {tr('fixtures', context='league')}",
        f"**{words.dated_round(league, now)}**",
        *(words.fixture_line(league, people, each) for each in this_round),
        *(
            tr("{name}: bye", name=words.called(league, people, each))
            for each in idle
            if now < league.round_count
        ),
        words.if_unplayed(league),
    ]
    if own := {each.round: each for each in league.fixtures if entry in each.sides}:
        said.append(f"**{tr('Yours', context='fixtures')}**")
        for number in range(max(league.round_count, max(own) + 1)):
            label = number + 1 if number < league.round_count else words.round_name(league, number)
            fixture = own.get(number)
            line = words.fixture_line(league, people, fixture) if fixture else tr("Bye", context="league")
            deadline = league.deadline(number) if fixture and not fixture.result else None
            by = " · " + tr("by {date}", context="deadline", date=f"<t:{deadline:.0f}:d>") if deadline else ""
            said.append(f"`{label:>2}` {line}{by}")
    rulings = [each for each in league.fixtures if each.is_ruled]
    if elsewhere := [each for each in rulings if each.round != now and entry not in each.sides]:
        said += [
            f"**{tr('Other rulings')}**",
            *(words.fixture_line(league, people, each) for each in elsewhere),
        ]
    return pages.page(lines(*said), page, partial(LeagueId, league.id, "fixtures"))
