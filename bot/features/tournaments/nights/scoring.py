"""Each person's total, place and season points."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from bot.features.tournaments.nights.night import COMPUTER, Format, Night, Round
from bot.features.tournaments.tournament import places


class Standing(NamedTuple):
    # From 1. Equal totals share a place.
    place: int
    player: int
    total: Fraction
    stayed: bool


def totals(night: Night) -> dict[int, Fraction]:
    found: dict[int, Fraction] = {}
    for each in night.scored_rounds:
        for player, score in _scores(each, night.format):
            found[player] = found.get(player, Fraction()) + score
    found.pop(COMPUTER, None)
    return found


def standings(night: Night) -> list[Standing]:
    """Ranks everyone who had a seat. Whoever left before the last counted round, or never came, is last."""
    if not (scores := totals(night)):
        return []
    stayed = {*night.everyone, *_seated(night.scored_rounds[-1])} & turned_up(night)
    merits = {player: (player in stayed, total) for player, total in scores.items()}
    # Partners with the same score take one place between them.
    follows = {b: a for a, b in night.pairs if a in merits and merits[a] == merits.get(b)}
    placed = places({player: merit for player, merit in merits.items() if player not in follows})
    firsts = {player: follows.get(player, player) for player in merits}
    ranked = sorted(merits, key=lambda player: (placed[firsts[player]], firsts[player], player))
    return [Standing(placed[firsts[each]], each, scores[each], each in stayed) for each in ranked]


def turned_up(night: Night) -> set[int]:
    return {player for each in night.scored_rounds for player in _seated(each) if player not in each.absent}


def season_points(night: Night) -> dict[int, int]:
    """Gives each player who turned up a point for each such player not placed above them, self included."""
    came = turned_up(night)
    field = [each for each in standings(night) if each.player in came]
    return {each.player: sum(other.place >= each.place for other in field) for each in field}


def _seated(played: Round) -> Iterator[int]:
    return (player for four in played.seating for player in four)


def _scores(played: Round, night_format: Format) -> Iterator[tuple[int, Fraction]]:
    """Yields each player's score for a round: their side's points.

    In duplicate it is their side's lead, less the mean lead with those cards elsewhere.
    """
    results = [*played.points, played.comparison]
    for number, (four, points) in enumerate(zip(played.seating, played.points, strict=True)):
        others = [other[0] - other[1] for n, other in enumerate(results) if other and n != number]
        if points and night_format is not Format.DUPLICATE:
            by_team = Fraction(points[0]), Fraction(points[1])
        elif points and others:
            gain = points[0] - points[1] - Fraction(sum(others), len(others))
            by_team = gain, -gain
        else:
            by_team = Fraction(), Fraction()
        yield from ((player, by_team[seat % 2]) for seat, player in enumerate(four))
