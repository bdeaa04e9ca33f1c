"""A league's standings and bracket, at each stage."""

from itertools import cycle

from bot.features.tournaments.leagues.screens import LeagueScreens
from bot.runtime.screens import Context
from storage.players import Player
from tests.features.tournaments.leagues.season import beat, by_the_book, drawn
from tests.registry import SPECS
from tests.sheets.people import AWKWARD_NAMES

PEOPLE = {n: Player(n, 1, n, name, None) for n, name in zip(range(1, 65), cycle(AWKWARD_NAMES), strict=False)}


def screens():
    semis = by_the_book(drawn(6))
    final = beat(beat(semis, 3, 0), 1, 2)
    for caption, league in {
        "six": by_the_book(drawn(6), 10),
        "twelve pairs": by_the_book(drawn(12, 2), 40),
        "two, finished": by_the_book(drawn(2)),
        "semi-finals": semis,
        "the final": final,
        "a champion": beat(final, 3, 1),
    }.items():
        picture = LeagueScreens(SPECS).public(Context(league, PEOPLE)).picture
        yield caption, picture.draw(picture.subject)


SHEETS = {"league": screens}
