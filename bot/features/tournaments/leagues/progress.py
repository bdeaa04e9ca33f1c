"""A league's way from the draw through its weeks and play-offs to its end."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from bot.features.tables import play
from bot.features.tables.table import AnyTable
from bot.features.tables.terms import DAY_SECONDS
from bot.features.tournaments.leagues.league import (
    LEAST_ENTRIES,
    PLAY_OFFS_FROM,
    WEEK_SECONDS,
    Fixture,
    How,
    League,
    Phase,
    Result,
)
from bot.features.tournaments.leagues.scoring import contenders, standings
from bot.features.tournaments.tournament import circle
from bot.runtime.activity import TransitionContext
from bot.runtime.downtime import DowntimeInterval, length_since
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal

SIGN_UP_WEEKS = 2


def open_sign_up(league: League, change: TransitionContext) -> League:
    return replace(league, due=change.now + SIGN_UP_WEEKS * WEEK_SECONDS)


def start(league: League, change: TransitionContext) -> League:
    league.must_be_in(Phase.SIGN_UP)
    if (count := len(league.entries)) < LEAST_ENTRIES:
        too_few = (
            Phrase("A league takes at least {least} pairs, and this one has {count}.")
            if league.size > 1
            else Phrase("A league takes at least {least} players, and this one has {count}.")
        )
        raise Refusal(tr(too_few, least=LEAST_ENTRIES, count=count))
    # With an odd count, whoever is drawn against the number past the last has a bye.
    fixtures = tuple(
        Fixture(number, sides)
        for number, drawn in enumerate(circle(range(count + count % 2), league.round_count))
        for sides in drawn
        if count not in sides
    )
    entries = tuple(change.rng.sample(league.entries, count))
    league = replace(league, phase=Phase.PLAYING, entries=entries, fixtures=fixtures, asks=(), asked_names=())
    return for_a_week(league, change)


def call_off(league: League, change: TransitionContext) -> League:
    league.must_be_in(league.phase)
    return replace(league, phase=Phase.CALLED_OFF, due=None, since=None, asks=(), asked_names=())


def pass_time(league: League, change: TransitionContext, in_play: Collection[int] = ()) -> League:
    """Reminds, or ends the week. `in_play` has the ids of the tables whose games have begun."""
    if league.due is None:
        return league
    due = league.due + league.lost_seconds
    league = replace(league, due=due, lost_seconds=0)
    if league.timer and league.timer.due > change.now:
        return league
    if due > change.now:
        unbegun = (
            n for n, each in enumerate(league.fixtures) if not (each.result or each.table_id in in_play)
        )
        return replace(league, reminded=tuple(n for n in unbegun if league.fixtures[n].round == league.round))
    if league.phase is Phase.SIGN_UP:
        return call_off(league, change)
    if league.phase is Phase.FINISHED:
        return replace(league, due=None, since=None)
    # The next stage is not drawn while a game plays on, so the weeks may go by with no new round.
    number = min(league.round, league.fixtures[-1].round) + 1
    # An early invitation may be ignored at no cost, so its wait counts only from now.
    fixtures = (
        replace(each, waits_from=change.now) if each.table_id and each.round == number else each
        for each in league.fixtures
    )
    return settle(for_a_week(replace(league, round=number, fixtures=tuple(fixtures)), change), change)


def add_downtime(league: League, change: TransitionContext, spells: Sequence[DowntimeInterval]) -> League:
    """Notes the time lost, leaving `pass_time` to move the deadline in one batch with the lobbies."""
    if not league.since:
        return league
    lost = league.lost_seconds + length_since(league.since, spells)
    return replace(league, lost_seconds=lost, since=change.now)


def table_ended(league: League, change: TransitionContext, table: AnyTable) -> League:
    number = next((n for n, each in enumerate(league.fixtures) if each.table_id == table.id), None)
    if number is None:
        return league
    fixture, league = league.fixtures[number], league.with_fixture(number, table_id=None)
    # The sides sit alternately.
    if table.state is None and fixture.round <= league.round:
        # Downtime keeps a lobby open, but is no wait.
        seconds = min(max(0, change.now - fixture.waits_from), table.pace_rules.lobby_seconds)
        people = (sum(seat.present for seat in table.seats[side::2]) for side in (0, 1))
        days = (
            had + count * seconds / DAY_SECONDS for had, count in zip(fixture.turnout, people, strict=True)
        )
        league = league.with_fixture(number, turnout=tuple(days))
    if fixture.result or not league.is_open:
        return league
    if table.places:
        best = [min(table.places[side::2]) for side in (0, 1)]
        scorers = tuple(entry for entry, place in zip(fixture.sides, best, strict=True) if place == min(best))
        how = How.FORFEITED if play.is_walkover(table) else How.PLAYED
        league = league.with_fixture(number, result=Result(how, scorers))
    return settle(league, change)


def can_no_longer_begin(league: League, fixture: Fixture) -> bool:
    return fixture.round < league.round or any(map(league.has_withdrawn, fixture.sides))


def settle(league: League, change: TransitionContext) -> League:
    """Awards what can no longer be played and, once every fixture has its result, goes on."""
    fixtures = tuple(
        replace(each, result=_unplayed(league, each))
        if not (each.result or each.table_id) and can_no_longer_begin(league, each)
        else each
        for each in league.fixtures
    )
    league = replace(league, fixtures=fixtures)
    if not all(each.result for each in fixtures):
        return league
    if not (drawn := _next_stage(league)):
        return for_a_week(replace(league, phase=Phase.FINISHED), change)
    league = replace(league, fixtures=(*fixtures, *drawn), round=drawn[0].round)
    return settle(for_a_week(league, change), change)


def _unplayed(league: League, fixture: Fixture) -> Result:
    """Awards an unplayed fixture to the side that is still in, or else to the one that waited more."""
    one, other = (
        -1 if league.has_withdrawn(entry) else waited
        for entry, waited in zip(fixture.sides, fixture.turnout, strict=True)
    )
    return Result(How.UNPLAYED, () if one == other else (fixture.sides[other > one],))


def _next_stage(league: League) -> list[Fixture]:
    if len(league.play_offs) == 2:
        through = [each.goes_through for each in league.play_offs]
        higher, lower = (each.entry for each in standings(league) if each.entry in through)
        return [Fixture(league.round_count + 1, (higher, lower))]
    seeds = [each.entry for each in contenders(league)]
    if league.play_offs or len(league.entries) < PLAY_OFFS_FROM or len(seeds) < 4:
        return []
    return [Fixture(league.round_count, (seeds[n], seeds[3 - n])) for n in (0, 1)]


def for_a_week(league: League, change: TransitionContext) -> League:
    return replace(league, due=change.now + WEEK_SECONDS, since=change.now, lost_seconds=0, reminded=None)
