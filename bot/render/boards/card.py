"""One player's statistics."""

from collections.abc import Sequence

from PIL import Image

from bot.render.boards.chart import chart
from bot.render.boards.emblems import emblem
from bot.render.boards.frame import LEFT, ROOM, personal_frame
from bot.render.boards.page import score_colour
from bot.render.boards.people import name_of, put_person
from bot.render.boards.shelf import shelf
from bot.render.drawing.lettering import HEAVY, MEDIUM, SMALL, fitted, text
from bot.render.drawing.palette import BRASS, GOLD, MIST, PAPER, SLATE, STEEL, WHITE
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.table.badges import Tag, badge
from bot.values.boards import Card, GameStats, Person
from bot.values.language import tr
from bot.values.phrases import ordinal

_GAP = 8
_TEXT = 108
_PARTNER = 130


def draw_card(card: Card) -> Image.Image:
    strips = [_totals(card.totals)] if card.totals else []
    return _stacked(card, [*strips, *map(_game_stats, card.game_stats), shelf(card)])


def draw_more(card: Card) -> Image.Image:
    """The chart of a rating and the best partner, of which the card must have at least one."""
    strips = [chart(tr("{game} rating", game=card.charted), card.ratings, ROOM)] if card.ratings else []
    if card.partner is None:
        return _stacked(card, strips)
    picture = _stacked(card, [*strips, _partner(*card.partner)])
    put_person(picture, card.partner[0], LEFT + 72, picture.height - LEFT - _PARTNER / 2)
    return picture


def _stacked(card: Card, strips: Sequence[Sprite]) -> Image.Image:
    picture, y = personal_frame(sum(strip.height + _GAP for strip in strips) - _GAP, card.person)
    for strip in strips:
        put(picture, strip, LEFT, y + strip.height / 2, 0)
        y += strip.height + _GAP
    return picture


def _totals(totals: Sequence[tuple[str, str]]) -> Sprite:
    sprite = panel(ROOM, 116, 22, SLATE, BRASS, 3).copy()
    cells = [
        (text(label, SMALL, MIST, MEDIUM), fitted(value, 280, 50, GOLD, HEAVY)) for label, value in totals
    ]
    widths = [max(part.width for part in cell) for cell in cells]
    gap = (ROOM - sum(widths)) / len(cells)
    x = gap / 2
    for (label, value), width in zip(cells, widths, strict=True):
        put(sprite, label, x + width / 2, 30)
        put(sprite, value, x + width / 2, 76)
        x += width + gap
    return sprite


def _game_stats(game: GameStats) -> Sprite:
    height = 102 if game.figures else 84
    sprite = panel(ROOM, height, 22, SLATE, STEEL, 3).copy()
    put(sprite, emblem(game.board.emblem, 78), 56, height / 2)
    y = 32 if game.figures else height / 2
    standing = text(game.score, 40, score_colour(game.score), HEAVY)
    if game.rank:
        words = tr("provisional") if game.provisional else ordinal(game.rank)
        leads = game.rank == 1 and game.has_medal
        standing = row(badge(Tag(words, GOLD if leads else PAPER)), standing, gap=12)
    put(sprite, standing, ROOM - 20, y, 1)
    name = text(str(game.board.name), 38, WHITE)
    put(sprite, name, _TEXT, y, 0)
    left = _TEXT + name.width + 16
    put(sprite, fitted(game.played, ROOM - 32 - standing.width - left, SMALL, MIST, MEDIUM), left, y + 3, 0)
    put(sprite, fitted(game.figures, ROOM - _TEXT - 20, SMALL, MIST, MEDIUM), _TEXT, 74, 0)
    return sprite


def _partner(person: Person, together: str) -> Sprite:
    sprite = panel(ROOM, _PARTNER, 22, SLATE, STEEL, 3).copy()
    put(sprite, text(tr("Best partner"), 32, GOLD), 144, 38, 0)
    put(sprite, fitted(together, 480, SMALL, MIST, MEDIUM), ROOM - 24, 38, 1)
    put(sprite, fitted(name_of(person), ROOM - 168, 46, WHITE), 144, 88, 0)
    return sprite
