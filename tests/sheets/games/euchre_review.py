"""The hand review, at each size of table and with each kind of pile."""

from functools import partial

from bot.features.review import screens
from bot.games.euchre.review.marks import judge
from tests.features.review.games import Played
from tests.sheets.people import sitters

TABLES = {
    "review": [{"variant": "standard"}, {"variant": "two-hand-dummy"}, {"variant": "twelve-card"}],
    "review-exchanges": [{"variant": "three-hand-dummy"}, {"variant": "shooter"}, {"variant": "railroad"}],
    "review-large": [
        {"variant": "double-deck"},
        {"variant": "six-suit"},
        {"variant": "call-partner", "players": 10},
    ],
}


def positions(forms):
    for options in forms:
        game = Played(options | {"hands": 1})
        pages = game.pages(len(game.deals) - 1, sitters(len(game.table.seats)))
        judgements = {
            bookmark: judgement
            for bookmark, position in pages[0].choices.items()
            if (judgement := judge(position.decision.view, position.decision.move))
        }
        worst = max(judgements, key=lambda bookmark: judgements[bookmark].gap).step
        fullest = max(pages, key=lambda page: max(map(len, page.position.held))).bookmark.step
        for step in sorted({0, fullest, worst, len(pages) // 2, len(pages) - 1}):
            picture = screens.viewer(pages[step], judgements).picture
            yield f"{options['variant']}, step {step}", picture.draw(picture.subject)


SHEETS = {name: partial(positions, forms) for name, forms in TABLES.items()}
