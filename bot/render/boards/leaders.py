"""The leader of every board."""

from collections.abc import Sequence

from PIL import Image

from bot.render.boards.emblems import emblem
from bot.render.boards.frame import LEFT, ROOM, frame
from bot.render.boards.page import score_colour
from bot.render.boards.people import name_of, put_person
from bot.render.drawing.icons import trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, SMALL, fitted
from bot.render.drawing.palette import BRASS, CREAM, GOLD, MIST, SLATE, STEEL, WHITE
from bot.render.drawing.sprites import Sprite, panel, put
from bot.render.table.badges import Tag, badge
from bot.values.boards import Page
from bot.values.language import tr
from bot.values.phrases import ordinal

_GAP = 14
_WIDTH, _HEIGHT = (ROOM - _GAP) // 2, 186
_TEXT = 142
_ROOM = _WIDTH - _TEXT - 14


def draw_leaders(pages: Sequence[Page]) -> Image.Image:
    rows = -(-len(pages) // 2)
    picture, top = frame(
        rows * (_HEIGHT + _GAP) - _GAP, trophy(72, GOLD), tr("Leaders"), value=pages[0].period
    )
    for n, page in enumerate(pages):
        down, across = divmod(n, 2)
        left, y = LEFT + across * (_WIDTH + _GAP), top + down * (_HEIGHT + _GAP)
        put(picture, _tile(page), left, y + _HEIGHT / 2, 0)
        if page.leader:
            put_person(picture, page.leader.person, left + 73, y + 120)
    return picture


def _tile(page: Page) -> Sprite:
    leader = page.leader
    sprite = panel(_WIDTH, _HEIGHT, 26, SLATE, BRASS if leader else STEEL, 3).copy()
    if leader is None:
        put(sprite, emblem(page.board.emblem, 116), 73, _HEIGHT / 2)
        put(sprite, fitted(str(page.board.name), _ROOM, 32, GOLD), _TEXT, 36, 0)
        put(
            sprite,
            fitted(tr("No leader yet") if page.lines else tr("Nobody yet"), _ROOM, 42, MIST),
            _TEXT,
            91,
            0,
        )
        put(sprite, fitted(page.board.command, _ROOM, 32, MIST, MEDIUM), _TEXT, 147, 0)
        return sprite
    put(sprite, emblem(page.board.emblem, 56), 46, 35)
    room = _WIDTH - 102
    # A longer rank has no room here. The alt text has it.
    if page.own and page.own.rank < 100:
        own = badge(Tag(tr("You {place}", place=ordinal(page.own.rank)), CREAM))
        put(sprite, own, _WIDTH - 12, 34, 1)
        room -= own.width
    put(sprite, fitted(str(page.board.name), room, 32, GOLD), 84, 36, 0)
    put(sprite, fitted(name_of(leader.person), _ROOM, 46, WHITE), _TEXT, 95, 0)
    score = fitted(leader.score, _ROOM, 40, score_colour(leader.score), HEAVY)
    put(sprite, score, _TEXT, 147, 0)
    if leader.provisional:
        put(
            sprite,
            fitted(tr("provisional"), _ROOM - score.width - 10, SMALL, MIST, MEDIUM),
            _WIDTH - 16,
            149,
            1,
        )
    return sprite
