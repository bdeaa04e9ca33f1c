"""The podium of a club night, with every kind of tie."""

from itertools import cycle, islice

from bot.render.podium import Podium, Step, draw_podium
from tests.sheets.people import sitters

POINTS = "31 points", "27 points", "1 point"


def podium(sharing, scores=POINTS, detail="Progressive Euchre · 4 rounds · 12 players", size=1):
    """`sharing` is how many sides of `size` people stand on each step."""
    people, steps = cycle(each for each in sitters(10) if not each.computer), []
    for step, (count, score) in enumerate(zip(sharing, scores, strict=False)):
        sides = tuple(tuple(islice(people, size)) for _ in range(count))
        steps.append(Step(sum(sharing[:step]) + 1, sides, score))
    return Podium("Club night", detail, tuple(steps))


PODIUMS = {
    "no ties": podium((1, 1, 1)),
    "duplicate": podium(
        (1, 1, 1), ("+12.5", "+0.0", "−103.5"), "Duplicate Guernsey · 12 rounds · 64 players"
    ),
    "partners level": podium((2, 2, 2)),
    "pairs": podium((1, 2, 3), size=2),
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
