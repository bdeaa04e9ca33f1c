"""What a turn of dominoes or Fan Tan adds to its player's statistics."""

from collections.abc import Iterator

from bot.games.interface import Event
from bot.games.shedding.events import Drew, Passed, Played


def earned(event: Event) -> Iterator[tuple[int, str]]:
    match event:
        case Played(seat=seat):
            yield seat, "plays"
        case Drew(seat=seat):
            yield seat, "draws"
        case Passed(seat=seat):
            yield seat, "passes"
