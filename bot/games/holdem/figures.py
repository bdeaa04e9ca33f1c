"""What a hand of Hold'em adds to its players' statistics."""

from collections.abc import Iterator

from bot.games.interface import Event
from bot.games.poker.events import Settled


def earned(event: Event) -> Iterator[tuple[int, str]]:
    """Side pots and shares count with their hand, as one pot."""
    if isinstance(event, Settled):
        for seat in event.winners:
            yield seat, "pots"
            if event.shown:
                yield seat, "pots at showdown"
