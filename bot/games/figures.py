"""The games that count figures of their own for `/stats`. A figure's name is stored, so it is permanent."""

from collections.abc import Callable, Iterable

from bot.games.euchre import figures as euchre
from bot.games.interface import Event
from bot.games.shedding import figures as shedding
from bot.games.stud import figures as stud

# For each game: the (seat, figure) pairs that an event adds one to.
FIGURES: dict[str, Callable[[Event], Iterable[tuple[int, str]]]] = {
    "euchre": euchre.earned,
    "dominoes": shedding.earned,
    "fantan": shedding.earned,
    "stud": stud.earned,
}
