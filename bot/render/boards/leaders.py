"""The leader of every board."""

from collections.abc import Sequence

from PIL import Image

from bot.render.boards.emblems import emblem
from bot.render.boards.frame import LEFT, ROOM, frame
from bot.render.boards.page import score_colour
from bot.render.drawing.icons import trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, SMALL, fitted
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import BRASS, CREAM, GOLD, MIST, SLATE, STEEL, WHITE
from bot.render.drawing.sprites import Sprite, panel, put
from bot.render.table.badges import Tag, badge
from bot.values.boards import Page, ordinal

_GAP = 14
_WIDTH, _HEIGHT = (ROOM - _GAP) // 2, 186
_TEXT = 142
_ROOM = _WIDTH - _TEXT - 14


def draw_leaders(pages: Sequence[Page]) -> Image.Image:
    rows = -(-len(pages) // 2)
    picture, top = frame(rows * (_HEIGHT + _GAP) - _GAP, trophy(72, GOLD), "Leaders", value=pages[0].period)
    for n, page in enumerate(pages):
        down, across = divmod(n, 2)
        put(
            picture,
            _tile(page),
            LEFT + across * (_WIDTH + _GAP),
            top + down * (_HEIGHT + _GAP) + _HEIGHT / 2,
            0,
        )
    return picture


def _tile(page: Page) -> Sprite:
    leader = page.leader
    sprite = panel(_WIDTH, _HEIGHT, 26, SLATE, BRASS if leader else STEEL, 3).copy()
    put(sprite, emblem(page.board.emblem, 116), 73, _HEIGHT / 2)
    # A longer rank has no room here. The message has it.
    rank = page.own.rank if leader and page.own else None
    own = badge(Tag(f"You {ordinal(rank)}", CREAM)) if rank and rank < 100 else None
    if own:
        put(sprite, own, _WIDTH - 12, 34, 1)
    put(sprite, fitted(page.board.name, _ROOM - (own.width + 6 if own else 0), 32, GOLD), _TEXT, 36, 0)
    if leader is None:
        put(sprite, fitted("No leader yet" if page.lines else "Nobody yet", _ROOM, 42, MIST), _TEXT, 91, 0)
        put(sprite, fitted(page.board.command, _ROOM, 32, MIST, MEDIUM), _TEXT, 147, 0)
        return sprite
    put(sprite, fitted(drawable(leader.name), _ROOM, 46, WHITE), _TEXT, 91, 0)
    score = fitted(leader.score, _ROOM, 40, score_colour(leader.score), HEAVY)
    put(sprite, score, _TEXT, 147, 0)
    if leader.provisional:
        put(sprite, fitted("provisional", _ROOM - score.width - 10, SMALL, MIST, MEDIUM), _WIDTH - 16, 149, 1)
    return sprite
