"""Words as sprites, in the one type family."""

from functools import lru_cache
from math import ceil
from threading import Lock

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from bot.render.drawing.caches import LETTERS, LINES, WORDS
from bot.render.drawing.palette import WHITE, Colour
from bot.render.drawing.sprites import Sprite, tinted

# The least size that can be read when a phone shrinks the picture to a third.
SMALL = 30
MEDIUM, BOLD, HEAVY = 550, 700, 800
# Stops on the font's width axis. Words are narrowed before they are cut short.
WIDE, SNUG, NARROW, NARROWEST = 100, 87, 75, 62

_SMALLEST = 26
_CAP_HEIGHT = 0.714
# Letters are spaced in whole pixels, which looks uneven unless they are drawn larger.
_OVERSAMPLE = 2
# Three shades between ink and ground look as smooth as all of them, and take a fifteenth off a file.
_SHADES = [round(round(cover / 255 * 4) / 4 * 255) for cover in range(256)]
# A FreeType face must not be used by two threads at once.
_FREETYPE = Lock()


# Each takes about a megabyte, and is needed only for a letter that is new at its size.
@lru_cache(24)
def _font(size: int, weight: int, stretch: int) -> ImageFont.FreeTypeFont:
    # The basic layout is on every host, so pictures do not depend on raqm.
    font = ImageFont.truetype(fontpkg.path("Noto Sans"), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight, stretch])
    return font


@WORDS.keep
def text(words: str, size: int, colour: Colour = WHITE, weight: int = BOLD, stretch: int = SNUG) -> Sprite:
    """One line, with its capitals centred on the sprite's middle."""
    return tinted(_line(words, size, weight, stretch), colour)


@LINES.keep
def _line(words: str, size: int, weight: int, stretch: int) -> Image.Image:
    """Set from kept letters, because FreeType is slow and holds the GIL, and names and sums never end."""
    line = Image.new("L", (_width(words, size, weight, stretch) * _OVERSAMPLE, _height(size) * _OVERSAMPLE))
    x: float = _OVERSAMPLE
    for character in words:
        letter = _letter(character, size, weight, stretch)
        line.paste(255, (round(x) + letter.info["left"], letter.info["top"]), letter)
        x += _advance(character, size, weight, stretch)
    return line.reduce(_OVERSAMPLE).point(_SHADES)


@LETTERS.keep
def _letter(character: str, size: int, weight: int, stretch: int) -> Image.Image:
    """Its `info` says how far it is from the pen, and from the top of the line."""
    with _FREETYPE:
        font = _font(size * _OVERSAMPLE, weight, stretch)
        left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
        letter = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(letter).text((-left, -top), character, 255, font, anchor="ls")
    baseline = round((_height(size) + size * _CAP_HEIGHT) / 2 * _OVERSAMPLE)
    letter.info.update(left=left, top=baseline + top)
    return letter


def _height(size: int) -> int:
    return 2 * ceil(size * 0.7)


def fitted(words: str, room: int, size: int, colour: Colour = WHITE, weight: int = BOLD) -> Sprite:
    """One line no wider than `room`: narrowed if that is enough, else cut short."""
    words, stretch = _fit(words, room, size, weight)
    # These are mostly names, so only the line is kept: a quarter of the bytes, and good for any colour.
    return tinted(_line(words, size, weight, stretch), colour)


def shrunk(words: str, room: int, size: int, colour: Colour = WHITE, weight: int = BOLD) -> Sprite:
    """Like `fitted`, in smaller letters if need be. It is for our own words, whose end may matter most."""
    whole = (each for each in (size, size - 4, size - 10) if _fit(words, room, each, weight)[0] == words)
    return fitted(words, room, max(next(whole, 0), _SMALLEST), colour, weight)


def number(value: int) -> str:
    """With a true minus sign, since a hyphen vanishes on a phone."""
    return str(value).replace("-", "−")


def shortened(words: str, room: int, size: int) -> str:
    """For a name within a sentence, so that a long one does not push the rest out."""
    return _fit(words, room, size, BOLD)[0]


@lru_cache(4096)
def _fit(words: str, room: int, size: int, weight: int) -> tuple[str, int]:
    for stretch in (SNUG, NARROW, NARROWEST):
        if _width(words, size, weight, stretch) <= room:
            return words, stretch
    while words and _width(words + "…", size, weight, NARROW) > room:
        words = words[:-1].rstrip()
    return words + "…", NARROW


def _width(words: str, size: int, weight: int, stretch: int) -> int:
    return ceil(sum(_advance(character, size, weight, stretch) for character in words) / _OVERSAMPLE) + 2


@lru_cache(16_384)
def _advance(character: str, size: int, weight: int, stretch: int) -> float:
    with _FREETYPE:
        return _font(size * _OVERSAMPLE, weight, stretch).getlength(character)


@lru_cache(4096)
def has_glyph(character: str) -> bool:
    """False where the font would draw its box for a missing letter, or nothing at all."""
    with _FREETYPE:
        font = _font(SMALL, BOLD, WIDE)
        drawn, missing = (bytes(font.getmask(each)) for each in (character, "\U0010ffff"))
    return any(drawn) and drawn != missing
