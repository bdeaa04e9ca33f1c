"""The first three people on a page of a leaderboard. The message's text lists them all."""

from PIL import Image

from bot.render.boards.emblems import emblem, medal
from bot.render.boards.frame import LEFT, ROOM, frame
from bot.render.boards.people import FACE, name_of, put_person
from bot.render.drawing.lettering import HEAVY, fitted, text
from bot.render.drawing.palette import BRASS, CORAL, CREAM, GOLD, INK, MINT, MIST, SLATE, STEEL, WHITE, Colour
from bot.render.drawing.sprites import Sprite, panel, put
from bot.render.table.badges import pill
from bot.render.table.felt import WIDTH
from bot.values.boards import Line, Page
from bot.values.language import tr

PICTURED = 3
# Ten lines of text and the controls leave a phone no more room than this, so the tiles use the margins too.
_CONTENT, _HEIGHT = 184, 216
_GAP = 12
_WIDTH = (ROOM - 2 * _GAP) // PICTURED


def draw_page(page: Page) -> Image.Image:
    sign = emblem(page.board.emblem, 104)
    picture, top = frame(_CONTENT, sign, str(page.board.name), str(page.scored_by.label), page.period)
    middle = top + _CONTENT / 2
    if not page.lines:
        put(picture, fitted(tr("The top place is free"), ROOM, 60, WHITE, HEAVY), WIDTH / 2, middle - 50)
        command = pill(text(page.board.command, 44, INK), 76, GOLD, padding=34, edge=CREAM)
        put(picture, command, WIDTH / 2, middle + 46)
    shown = page.lines[:PICTURED]
    for n, line in enumerate(shown):
        x = LEFT + ROOM / 2 + (n - (len(shown) - 1) / 2) * (_WIDTH + _GAP)
        put(picture, _tile(line), x, middle)
        put_person(picture, line.person, x, middle - _HEIGHT / 2 + 14 + FACE / 2)
    return picture


def score_colour(score: str) -> Colour:
    return {"+": MINT, "−": CORAL}.get(score[:1], WHITE)


def _tile(line: Line) -> Sprite:
    fill, edge = (CREAM, GOLD) if line.own else (SLATE, BRASS if line.has_medal else STEEL)
    sprite, room = panel(_WIDTH, _HEIGHT, 24, fill, edge, 3).copy(), _WIDTH - 24
    if line.has_medal:
        put(sprite, medal(line.rank), 48, 42)
    # A longer rank has no room here. The text has it.
    elif line.rank < 1000:
        put(sprite, fitted(str(line.rank), 72, 40, INK if line.own else MIST), 48, 42)
    put(sprite, fitted(name_of(line.person), room, 38, INK if line.own else WHITE), _WIDTH / 2, 143)
    score = fitted(line.score, room, 40, INK if line.own else score_colour(line.score), HEAVY)
    put(sprite, score, _WIDTH / 2, 186)
    return sprite
