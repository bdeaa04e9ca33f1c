"""A league's standings and bracket, at each stage."""

from itertools import cycle

from msgspec.structs import replace

from bot.features.tournaments.leagues.screens import LeagueScreens
from bot.runtime.screens import Context
from storage.players import Player
from tests.features.tournaments.leagues.season import beat, by_the_book, drawn
from tests.registry import SPECS
from tests.sheets.people import sitters

PEOPLE = {
    n: Player(n, 1, n, each.name, None, username=each.username, avatar=each.avatar)
    for n, each in zip(range(1, 65), cycle(sitters(10)), strict=False)
}


def screens():
    semis = by_the_book(drawn(6))
    pairs = by_the_book(drawn(6, 2))
    pairs = replace(pairs, entries=(replace(pairs.entries[0], name="The Right Bowers"), *pairs.entries[1:]))
    final = beat(beat(semis, 3, 0), 1, 2)
    for caption, league in {
        "six": by_the_book(drawn(6), 10),
        "twelve pairs": by_the_book(drawn(12, 2), 40),
        "two, finished": by_the_book(drawn(2)),
        "semi-finals": semis,
        "the final": final,
        "a champion pair": beat(beat(beat(pairs, 0, 3), 2, 1), 0, 2),
        "a champion": beat(final, 3, 1),
    }.items():
        picture = LeagueScreens(SPECS).public(Context(league, PEOPLE)).picture
        yield caption, picture.draw(picture.subject)


SHEETS = {"league": screens}
