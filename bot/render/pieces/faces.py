"""A person's or a computer's face, as a disc: an avatar, initials, or a robot."""

import re
from zlib import crc32

from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing import palette as p
from bot.render.drawing.caches import ART, WORDS
from bot.render.drawing.icons import robot
from bot.render.drawing.lettering import fitted
from bot.render.drawing.names import drawn_name
from bot.render.drawing.photos import put_photo
from bot.render.drawing.sprites import Sprite, panel, put
from bot.render.pieces.robots import robot_face

# Grounds and inks whose blends are in the palette. Gold is kept for winners, and green is the felt.
_COLOURS = (
    *((ground, p.PAPER) for ground in (p.RED, p.BLUE, p.AZURE, p.PLUM, p.AMBER)),
    *((ground, p.SLATE) for ground in (p.MINT, p.CORAL, p.TEAMS[0], p.TEAMS[2])),
    (p.CREAM, p.RED),
)


def put_face(onto: Image.Image, sitter: Sitter, x: float, y: float, size: int) -> None:
    """Centres a face, `size` across, on (x, y). `onto` must be the whole picture, not a sprite."""
    if sitter.computer and not (sitter.username or sitter.avatar):
        put(onto, robot_face(sitter.name, size), x, y)
        return
    if not put_photo(onto, sitter.avatar, x, y, size):
        ground, ink = _COLOURS[crc32(ascii(sitter.username or sitter.name).encode()) % len(_COLOURS)]
        put(onto, panel(size, size, size // 2, ground), x, y)
        put(onto, _lettered(initials(sitter), size, ink), x, y)
    if sitter.computer:
        mark = _stand_in_mark(size * 3 // 8)
        put(onto, mark, x + size / 2, y + (size - mark.height) / 2, 1)


def initials(sitter: Sitter) -> str:
    """The first letters of the first two words of the name that is drawn."""
    name = drawn_name(sitter)
    firsts = re.findall(r"(?<![^\W_])(?<!\w['’])[^\W\d_]", name)[:2] or [name[0]]
    return "".join(letter.upper()[0] for letter in firsts)


@WORDS.keep
def _lettered(letters: str, size: int, ink: p.Colour) -> Sprite:
    return fitted(letters, size * 3 // 4, size * (5 if len(letters) == 1 else 4) // 9, ink)


@ART.keep
def _stand_in_mark(size: int) -> Sprite:
    """Says that the computer is keeping a person's seat."""
    mark = panel(size, size, size // 2, p.SLATE, p.MIST).copy()
    put(mark, robot(size * 2 // 3, p.WHITE), size / 2, size / 2 - 1)
    return mark
