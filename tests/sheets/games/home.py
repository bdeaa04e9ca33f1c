"""The home card, and each game's poster."""

from bot.render.home import Poster, draw_home, draw_poster
from tests.registry import SPECS


def screens():
    yield "the home card", draw_home()
    for spec in SPECS.values():
        yield spec.key, draw_poster(Poster(str(spec.name), spec.board.emblem))


SHEETS = {"home": screens}
