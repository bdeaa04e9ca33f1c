"""Leagues made by their own transitions, with no tables."""

from random import Random

from bot.features.tournaments.leagues import progress, rulings
from bot.features.tournaments.leagues.league import How, League, LeagueEntry, Result
from bot.runtime.activity import Timing, TransitionContext


def at(now=1.0):
    return TransitionContext(now, Random(7), Timing(90, 0))


def entered(count, size=1):
    entries = tuple(LeagueEntry(tuple(range(n * size + 1, (n + 1) * size + 1))) for n in range(count))
    game = "euchre" if size > 1 else "dominoes"
    draft = League(
        id=1, server_id=1, channel_id=1, organiser=1, game_key=game, options={}, size=size, entries=entries
    )
    return progress.open_sign_up(draft, at())


def drawn(count, size=1):
    return progress.start(entered(count, size), at())


def beat(league, winner, loser):
    """In a game, at their later meeting."""
    number = rulings.meetings(league, (winner, loser))[-1]
    return progress.settle(league.with_fixture(number, result=Result(How.PLAYED, (winner,))), at())


def ruled(league, *scorers, against=None):
    """At their later meeting."""
    number = rulings.meetings(league, {*scorers, against} - {None})[-1]
    return rulings.rule(league, at(), number, scorers)


def by_the_book(league, count=None):
    """The lower number wins each of the fixtures that are drawn, or so many of them."""
    for fixture in [each for each in league.fixtures if not each.result][:count]:
        league = beat(league, *sorted(fixture.sides))
    return league
