"""Each person's total and place."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from bot.features.tournaments.night import COMPUTER, Format, Night, Round


class Standing(NamedTuple):
    # From 1. Equal totals share a place.
    place: int
    player: int
    total: Fraction
    stayed: bool


def standings(night: Night) -> list[Standing]:
    """Of those who have played a round. Someone who has left comes after everyone who stayed."""
    totals: dict[int, Fraction] = {}
    for each in night.scored_rounds:
        for player, score in _scores(each, night.format):
            totals[player] = totals.get(player, Fraction()) + score
    totals.pop(COMPUTER, None)
    merits = {player: (player in night.entrants, total) for player, total in totals.items()}
    return sorted(
        Standing(1 + sum(other > (stayed, total) for other in merits.values()), player, total, stayed)
        for player, (stayed, total) in merits.items()
    )


def _scores(played: Round, night_format: Format) -> Iterator[tuple[int, Fraction]]:
    """Progressive: the side's points. Duplicate: its lead, less the mean lead with those cards elsewhere."""
    results = [*played.points, played.comparison]
    for number, (four, points) in enumerate(zip(played.seating, played.points, strict=True)):
        others = [other[0] - other[1] for n, other in enumerate(results) if other and n != number]
        if points and night_format is Format.PROGRESSIVE:
            by_team = Fraction(points[0]), Fraction(points[1])
        elif points and others:
            gain = points[0] - points[1] - Fraction(sum(others), len(others))
            by_team = gain, -gain
        else:
            by_team = Fraction(), Fraction()
        yield from ((player, by_team[seat % 2]) for seat, player in enumerate(four))
