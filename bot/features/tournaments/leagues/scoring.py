"""A league's standings, and its champions."""

from collections import Counter
from typing import NamedTuple

from bot.features.tournaments.leagues.league import Fixture, How, League, Phase
from bot.features.tournaments.tournament import places

WIN, DRAW = 2, 1


class Standing(NamedTuple):
    # From 1. Those whom no tie-break parts share a place, and are listed by lot.
    place: int
    entry: int
    points: int
    won: int
    drawn: int
    lost: int


def standings(league: League) -> list[Standing]:
    """Ranks the round robin: by points, then points against those who are level, then played wins."""
    decided = [each for each in league.fixtures if each.result and each.round < league.round_count]
    points, among_equals, played_wins = Counter[int](), Counter[int](), Counter[int]()
    record = Counter[tuple[int, int]]()
    for fixture in decided:
        for entry in fixture.sides:
            points[entry] += _points(fixture, entry)
            record[entry, _points(fixture, entry)] += 1
    for fixture in decided:
        assert fixture.result
        if points[fixture.sides[0]] == points[fixture.sides[1]]:
            among_equals.update({entry: _points(fixture, entry) for entry in fixture.sides})
        if fixture.result.winner is not None and fixture.result.how is not How.UNPLAYED:
            played_wins[fixture.result.winner] += 1
    placed = places({n: (points[n], among_equals[n], played_wins[n]) for n in range(len(league.entries))})
    return sorted(
        Standing(place, n, points[n], record[n, WIN], record[n, DRAW], record[n, 0])
        for n, place in placed.items()
    )


def contenders(league: League) -> list[Standing]:
    return [each for each in standings(league) if not league.has_withdrawn(each.entry)]


def champions(league: League) -> list[int]:
    """The entries that win the title. It takes a game played in the league, and a point of one's own."""
    if league.phase is not Phase.FINISHED or not any(each.was_played for each in league.fixtures):
        return []
    scored = {entry for each in league.fixtures if each.result for entry in each.result.scorers}
    if league.play_offs:
        return [entry for entry in scored if entry == league.play_offs[-1].goes_through]
    ranked = [each for each in contenders(league) if each.entry in scored]
    return [each.entry for each in ranked if each.place == ranked[0].place]


def _points(fixture: Fixture, entry: int) -> int:
    if fixture.result is None or entry not in fixture.result.scorers:
        return 0
    return DRAW if fixture.result.winner is None else WIN
