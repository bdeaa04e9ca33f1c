"""What a hand of stud adds to its players' statistics."""

from collections.abc import Iterator

from bot.games.interface import Event
from bot.games.stud.events import Settled
from bot.games.stud.naming import has_sevens


def earned(event: Event) -> Iterator[tuple[int, str]]:
    """Side pots and shares count with their hand, as one pot. Sevens that were never shown stay secret."""
    if not isinstance(event, Settled):
        return
    shown = dict(event.shown)
    for seat in sorted({seat for award in event.awards for seat in award.winners}):
        yield seat, "pots"
        if has_sevens(shown.get(seat, ())):
            yield seat, "pots with sevens"
