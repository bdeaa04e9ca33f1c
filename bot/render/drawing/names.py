"""People's names, in a form that the font can draw."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

from bot.games.scene import Sitter
from bot.render.drawing.lettering import has_glyph
from bot.values.names import NAMELESS, visible

# Spelling out can make a name far longer than any plate.
_LONGEST = 48
# How anyascii spells an emoji.
_EMOJI = re.compile(r":(\w+):")
# Scripts from Armenian up to the phonetic letters need shaping or run right to left.
_SHAPED = range(0x0530, 0x1D00)


def drawn_name(sitter: Sitter) -> str:
    return drawable(sitter.name)


@lru_cache(8192)
def drawable(name: str) -> str:
    """Never empty. Emoji are left out, unless the name has nothing else: then the first is named."""
    name = unicodedata.normalize("NFKC", visible(name))
    words = " ".join("".join(map(_spelled, name)).split())
    if not words and (emoji := _EMOJI.search(anyascii(name))):
        words = emoji[1].replace("_", " ").capitalize()
    return words[:_LONGEST].strip() or NAMELESS


def _spelled(character: str) -> str:
    if character.isspace():
        return " "
    kind = unicodedata.category(character)
    shaped = ord(character) in _SHAPED
    # Accents that could join their letters already have. In shaped scripts, marks are the vowels.
    if kind[0] == "C" or (kind[0] == "M" and not shaped):
        return ""
    if not shaped and has_glyph(character):
        return character
    return _EMOJI.sub(" ", anyascii(character)).replace("`", "")
