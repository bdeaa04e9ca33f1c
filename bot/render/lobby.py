"""A table before its game: who has sat down, and the chairs that are still empty."""

from enum import Enum, auto
from typing import NamedTuple

from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import HEAVY, MEDIUM, SMALL, fitted, text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import BRASS, CREAM, GOLD, MIST, NIGHT, SLATE, STEEL, TEAMS, WHITE, Colour
from bot.render.drawing.sketch import Sketch
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.pieces.chips import chip
from bot.render.pieces.faces import put_face
from bot.render.table.felt import WIDTH, felt
from bot.values.language import tr

# Lower than a game's picture, since a lobby has up to four lines of buttons.
HEIGHT = 560
_FACE, _RIM = 112, 6
_SHORT_TITLE = 22
# From the top or the bottom: the table's edge, a chair's centre, and its name.
_EDGE, _CHAIR, _NAME = 124, 118, 30


class Presence(Enum):
    HOST = auto()
    SEATED = auto()
    # The chair is being kept for them.
    AWAITED = auto()


class Chair(NamedTuple):
    # None if it is empty.
    sitter: Sitter | None
    presence: Presence = Presence.SEATED
    # The team's number and letter, in a game with teams.
    team: tuple[int, str] | None = None


class Lobby(NamedTuple):
    title: str
    # How many have come, and how many it takes.
    headcount: str
    # What a seat costs, or nothing.
    price: str
    chairs: tuple[Chair, ...]


def draw_lobby(lobby: Lobby) -> Image.Image:
    picture = felt(HEIGHT, top=_EDGE, bottom=HEIGHT - _EDGE)
    size = 64 if len(lobby.title) <= _SHORT_TITLE else 48
    put(picture, fitted(lobby.title, WIDTH - 180, size, WHITE, HEAVY), WIDTH / 2, HEIGHT / 2 - 36)
    facts = [text(lobby.headcount, 40, CREAM)]
    facts += [row(chip(42), text(lobby.price, 40, GOLD))] if lobby.price else []
    put(picture, row(*facts, gap=36), WIDTH / 2, HEIGHT / 2 + 38)
    # Clockwise from the top left, so that partners sit across from each other.
    far = -(-len(lobby.chairs) // 2)
    for chairs, is_far in ((lobby.chairs[:far], True), (lobby.chairs[far:][::-1], False)):
        pitch = min(380, (WIDTH - 40) // far)
        for n, chair in enumerate(chairs):
            _draw_chair(picture, chair, WIDTH / 2 + (n - (len(chairs) - 1) / 2) * pitch, pitch - 12, is_far)
    return picture


def _draw_chair(picture: Image.Image, chair: Chair, x: float, room: int, is_far: bool) -> None:
    y, name_y = (_CHAIR, _NAME) if is_far else (HEIGHT - _CHAIR, HEIGHT - _NAME)
    colour = TEAMS[chair.team[0] % len(TEAMS)] if chair.team else BRASS
    is_here = chair.sitter is not None and chair.presence is not Presence.AWAITED
    size = _FACE + 2 * _RIM
    put(picture, panel(size, size, size // 2, SLATE, colour if is_here or chair.team else STEEL, _RIM), x, y)
    if chair.sitter and is_here:
        put_face(picture, chair.sitter, x, y, _FACE)
    else:
        put(
            picture,
            text("…", 64, MIST, HEAVY) if chair.sitter else _empty_chair(),
            x,
            y - 18 * bool(chair.sitter),
        )
    signs = [_letter(chair.team[1], colour)] if chair.team else []
    signs += [_crown()] if chair.presence is Presence.HOST else []
    room -= sum(sign.width + 8 for sign in signs)
    called = drawn_name(chair.sitter) if chair.sitter else tr("Empty", context="seat")
    name = fitted(called, room, 40) if is_here else fitted(called, room, 36, MIST, MEDIUM)
    put(picture, row(*signs, name), x, name_y)


@ART.keep
def _empty_chair() -> Sprite:
    sketch = Sketch(68, 68, unit=68)
    sketch.box(0.22, 0.02, 0.78, 0.5, 0.12, STEEL)
    sketch.box(0.1, 0.55, 0.9, 0.72, 0.07, MIST)
    for x in (0.18, 0.72):
        sketch.box(x, 0.68, x + 0.1, 1, 0.03, MIST)
    return sketch.finish()


@ART.keep
def _crown() -> Sprite:
    """Marks the host."""
    sketch = Sketch(34, 34, unit=34)
    sketch.shape([(0.1, 0.85), (0, 0.25), (0.3, 0.5), (0.5, 0.1), (0.7, 0.5), (1, 0.25), (0.9, 0.85)], GOLD)
    return sketch.finish()


@ART.keep
def _letter(letter: str, colour: Colour) -> Sprite:
    sprite = panel(38, 38, 10, colour).copy()
    put(sprite, text(letter, SMALL, NIGHT, HEAVY), 19, 19)
    return sprite
