"""People's names, in a form that the font can draw."""

import unicodedata
from functools import lru_cache

from bot.games.scene import Sitter
from bot.render.drawing.lettering import has_glyph
from bot.values.names import NAMELESS, translated, visible

# Scripts from Armenian up to the phonetic letters need shaping or run right to left.
_SHAPED = range(0x0530, 0x1D00)


def drawn_name(sitter: Sitter) -> str:
    """Returns the display name without its emoji or, if the font lacks any of its letters, the username."""
    return translated(drawable(sitter.name, sitter.username))


@lru_cache(8192)
def drawable(name: str, username: str = "") -> str:
    """Never empty. With no username, it is whatever can be drawn of the name."""
    shown = visible(name)
    whole = "" if shown == NAMELESS and NAMELESS not in name else unicodedata.normalize("NFKC", shown)
    lost = [character for character in whole if not _can_draw(character)]
    words = " ".join("".join(filter(_can_draw, whole)).split())
    is_spoiled = any(map(str.isalnum, lost)) or (lost and not any(map(str.isalnum, words)))
    if username and (is_spoiled or not words):
        return drawable(username)
    return words or NAMELESS


def _can_draw(character: str) -> bool:
    # Accents that could join their letters already have.
    if unicodedata.category(character)[0] in "CM" or ord(character) in _SHAPED:
        return False
    return character == " " or has_glyph(character)
