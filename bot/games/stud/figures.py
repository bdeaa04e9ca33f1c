"""What a hand of stud adds to its players' statistics."""

from collections.abc import Iterator

from bot.games.interface import Event
from bot.games.poker.events import Settled
from bot.games.stud.rules import has_sevens


def earned(event: Event) -> Iterator[tuple[int, str]]:
    """Side pots and shares count with their hand, as one pot. Sevens that were never shown stay secret."""
    if not isinstance(event, Settled):
        return
    shown = dict(event.shown)
    for seat in event.winners:
        yield seat, "pots"
        if has_sevens(shown.get(seat, ())):
            yield seat, "pots with sevens"
