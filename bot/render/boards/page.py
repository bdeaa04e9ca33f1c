"""A page of one leaderboard."""

from itertools import groupby

from PIL import Image

from bot.render.boards.emblems import emblem, medal
from bot.render.boards.frame import LEFT, ROOM, frame
from bot.render.drawing.lettering import HEAVY, MEDIUM, NARROW, SMALL, fitted, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import CORAL, CREAM, GOLD, INK, MINT, MIST, NIGHT, SLATE, STEEL, WHITE, Colour
from bot.render.drawing.sprites import Sprite, blank, panel, put
from bot.render.table.badges import pill
from bot.render.table.felt import WIDTH
from bot.values.boards import Line, Measure, Page

_ROW, _GAP = 60, 6
_PADDING = 18
_PROVISIONAL = {Measure.RATING: "Provisional: early estimates", Measure.PAR: "Did not finish"}


def draw_page(page: Page) -> Image.Image:
    strips = _strips(page) if page.lines else _invitation(page)
    height = sum(strip.height + _GAP for strip in strips) - _GAP
    picture, y = frame(height, emblem(page.board.emblem, 104), page.board.name, page.scored_by, page.period)
    for strip in strips:
        put(picture, strip, LEFT + ROOM / 2, y + strip.height / 2)
        y += strip.height + _GAP
    return picture


def score_colour(score: str) -> Colour:
    return {"+": MINT, "−": CORAL}.get(score[:1], WHITE)


def _strips(page: Page) -> list[Sprite]:
    far_down = [page.own] if page.own and page.own not in page.lines else []
    ranks = max(56, *(_rank(line, WHITE).width for line in page.lines))
    scores = max(_score(line, WHITE).width for line in (*page.lines, *far_down))
    strips = []
    for provisional, lines in groupby(page.lines, lambda line: line.provisional):
        if provisional:
            strips.append(_caption(_PROVISIONAL.get(page.board.measure, "Provisional: too few opponents")))
        strips += [_row(line, ranks, scores) for line in lines]
    for line in far_down:
        strips += [_caption("Your rank" + ", provisional" * line.provisional), _row(line, ranks, scores)]
    return strips


def _row(line: Line, ranks: int, scores: int) -> Sprite:
    """`ranks` and `scores` are the widths of those columns."""
    fill, edge, strong, faint = (CREAM, GOLD, INK, INK) if line.own else (SLATE, STEEL, WHITE, MIST)
    sprite = panel(ROOM, _ROW, 18, fill, edge, 3).copy()
    rank = _rank(line, faint)
    ranks, middle = max(ranks, rank.width), _ROW / 2
    put(sprite, rank, _PADDING + ranks / 2 - 4, middle)
    put(sprite, _score(line, INK if line.own else score_colour(line.score)), ROOM - _PADDING, middle, 1)
    left, right = _PADDING + ranks + 10, ROOM - _PADDING - scores - 24
    detail = text(line.detail, SMALL, faint, MEDIUM, NARROW)
    put(sprite, detail, right, middle, 1)
    put(sprite, fitted(drawable(line.name), right - detail.width - 14 - left, 38, strong), left, middle, 0)
    return sprite


def _rank(line: Line, colour: Colour) -> Sprite:
    if line.has_medal:
        return medal(line.rank)
    return text(f"{line.rank:,}", 36, colour, stretch=NARROW)


def _score(line: Line, colour: Colour) -> Sprite:
    return text(line.score, 40, colour, HEAVY)


def _caption(words: str) -> Sprite:
    return pill(text(words, SMALL, MIST, MEDIUM), 42, NIGHT, padding=22)


def _invitation(page: Page) -> list[Sprite]:
    return [
        blank(WIDTH, 30),
        text("The top place is free", 60, WHITE, HEAVY),
        blank(WIDTH, 8),
        pill(text(page.board.command, 44, INK), 76, GOLD, padding=34, edge=CREAM),
        blank(WIDTH, 44),
    ]
