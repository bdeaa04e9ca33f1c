"""The podium of a club night, with every kind of tie."""

from bot.render.podium import Podium, Step, draw_podium
from tests.sheets.people import AWKWARD_NAMES

POINTS = "31 points", "27 points", "1 point"


def podium(sharing, scores=POINTS, detail="Progressive · 4 rounds · 12 players"):
    """`sharing` is how many people stand on each step."""
    names, steps = AWKWARD_NAMES * 7, []
    for step, (count, score) in enumerate(zip(sharing, scores, strict=False)):
        ahead = sum(sharing[:step])
        steps.append(Step(ahead + 1, names[ahead : ahead + count], score))
    return Podium("Club night", detail, tuple(steps))


PODIUMS = {
    "no ties": podium((1, 1, 1)),
    "duplicate": podium((1, 1, 1), ("+12.5", "+0.0", "−103.5"), "Duplicate · 12 rounds · 64 players"),
    "partners level": podium((2, 2, 2)),
    "a tie for second": podium((1, 3, 1)),
    "four on every step": podium((4, 4, 4)),
    "crowds": podium((12, 20, 30)),
    "one table, one round": podium((2, 2)),
    "everyone level": podium((8,)),
}


def screens():
    for caption, each in PODIUMS.items():
        yield caption, draw_podium(each)


SHEETS = {"podium": screens}
