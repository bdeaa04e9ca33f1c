"""A player's badges: as a shelf on their card, and as a page that names each."""

import textwrap

from PIL import Image

from bot.render.boards.frame import LEFT, ROOM, personal_frame
from bot.render.boards.medallions import empty_place, medallion
from bot.render.drawing.lettering import MEDIUM, SMALL, fitted
from bot.render.drawing.palette import BRASS, GOLD, MIST, SLATE, WHITE, WOOD
from bot.render.drawing.sprites import Sprite, panel, put
from bot.values.boards import Badge, Card
from bot.values.language import tr

_LEVEL, _LARGEST = 112, 104
_GAP = 8
_WIDTH, _HEIGHT = (ROOM - _GAP) // 2, 116
# Larger medallions would take a full page past 100 kB.
_MEDALLION, _TEXT = 68, 90
_LETTERS_ACROSS = 25


def shelf(card: Card) -> Sprite:
    """Every badge in its own place, on two levels."""
    sprite = panel(ROOM, 2 * _LEVEL + 16, 22, SLATE, BRASS, 3).copy()
    across = -(-len(card.badges) // 2)
    pitch = (ROOM - 24) / across
    size = min(_LARGEST, int(pitch))
    for level in (1, 2):
        put(sprite, panel(ROOM - 28, 12, 5, WOOD), ROOM / 2, level * _LEVEL + 2)
    for n, badge in enumerate(card.badges):
        level, place = divmod(n, across)
        put(
            sprite,
            _sprite(card, badge, size),
            12 + pitch * (place + 0.5),
            (level + 1) * _LEVEL + 2 - size / 2,
        )
    return sprite


def draw_badges(card: Card) -> Image.Image:
    rows = -(-len(card.badges) // 2)
    count = tr("{earned} of {all}", earned=len(card.earned), all=len(card.badges))
    picture, top = personal_frame(rows * (_HEIGHT + _GAP) - _GAP, card.person, tr("Badges"), count)
    for n, badge in enumerate(card.badges):
        down, across = divmod(n, 2)
        y = top + down * (_HEIGHT + _GAP) + _HEIGHT / 2
        put(picture, _tile(card, badge), LEFT + across * (_WIDTH + _GAP), y, 0)
    return picture


def _tile(card: Card, badge: Badge) -> Sprite:
    is_earned, room = badge in card.earned, _WIDTH - _TEXT - 12
    sprite = panel(_WIDTH, _HEIGHT, 22, SLATE).copy()
    put(sprite, _sprite(card, badge, _MEDALLION), _TEXT / 2, _HEIGHT / 2)
    how = _two_lines(str(badge.how))
    top = _HEIGHT / 2 - 18 * len(how)
    put(sprite, fitted(str(badge.name), room, 34, GOLD if is_earned else WHITE), _TEXT, top, 0)
    for n, words in enumerate(how):
        put(sprite, fitted(words, room, SMALL, MIST, MEDIUM), _TEXT, top + 37 + 32 * n, 0)
    return sprite


def _two_lines(words: str) -> list[str]:
    """Wraps words onto two lines at most. Lines that must be longer than usual are narrowed when drawn."""
    across = _LETTERS_ACROSS
    while len(wrapped := textwrap.wrap(words, across, break_on_hyphens=False)) > 2:
        across += 1
    return wrapped


def _sprite(card: Card, badge: Badge, size: int) -> Sprite:
    return medallion(badge, size) if badge in card.earned else empty_place(badge, size)
