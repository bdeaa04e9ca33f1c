"""The podium of a club night, with every kind of tie."""

from itertools import cycle, islice

from bot.features.tournaments.nights.sign_up_screens import NAME, ROUNDS
from bot.render.podium import Podium, Step, draw_podium
from bot.text.euchre.facts import in_points
from bot.values.language import tr
from bot.values.phrases import in_players, signed
from tests.sheets.people import sitters


def podium(sharing, scores=None, form=("Progressive {game}", "Euchre", 4, 12), size=1):
    """`sharing` is how many sides of `size` people stand on each step."""
    name, game, rounds, players = form
    detail = f"{tr(name, game=game)} · {tr(ROUNDS, n=rounds)} · {in_players(players)}"
    scores = scores or [in_points(each) for each in (31, 27, 1)]
    people, steps = cycle(each for each in sitters(10) if not each.computer), []
    for step, (count, score) in enumerate(zip(sharing, scores, strict=False)):
        sides = tuple(tuple(islice(people, size)) for _ in range(count))
        steps.append(Step(sum(sharing[:step]) + 1, sides, score))
    return Podium(tr(NAME), detail, tuple(steps))


def podiums():
    margins = [signed(each, 1) for each in (12.5, 0, -103.5)]
    return {
        "no ties": podium((1, 1, 1)),
        "duplicate": podium((1, 1, 1), margins, ("Duplicate {game}", "Guernsey", 12, 64)),
        "partners level": podium((2, 2, 2)),
        "pairs": podium((1, 2, 3), size=2),
        "a tie for second": podium((1, 3, 1)),
        "four on every step": podium((4, 4, 4)),
        "crowds": podium((12, 20, 30)),
        "one table, one round": podium((2, 2)),
        "everyone level": podium((8,)),
    }


def screens():
    for caption, each in podiums().items():
        yield caption, draw_podium(each)


SHEETS = {"podium": screens}
