"""People's names, made safe to stand in a message."""

import re
import unicodedata
from functools import lru_cache
from itertools import dropwhile

from bot.values.language import Phrase, tr

LONGEST = 20
NAMELESS = "Player"
# What is stored in place of a name: for someone who has none, and for someone whose data was deleted.
_STAND_INS = {
    each.message: each for each in (Phrase("Player", context="name"), Phrase("Former player", context="name"))
}
# Letters, signs and unassigned codes that are drawn as nothing, such as the Hangul fillers and blank braille.
_BLANK = re.compile(
    "[\\s\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)
_MARKUP = re.compile(r"[\\*_~|`<>#\[\]()\-:.@♠♥♦♣★⭐☾🃏▮]")


def visible(name: str) -> str:
    """Returns a name on one line, and never blank."""
    kept = "".join(
        c
        for c in _BLANK.sub(" ", name)
        if c == "\N{ZERO WIDTH JOINER}" or unicodedata.category(c) not in ("Cc", "Cf")
    )
    # Joiners and marks show only on something that comes before them.
    shown = dropwhile(lambda c: unicodedata.category(c) in ("Cf", "Mn", "Me", "Zs"), " ".join(kept.split()))
    return "".join(shown) or NAMELESS


def plain(name: str) -> str:
    """Returns a name for alt text and labels: short, and unable to reverse the words around it."""
    return translated(_plain(name))


def escaped(name: str) -> str:
    """Returns a name for a message's text, where it must make no markup."""
    return translated(_escaped(name))


def translated(name: str) -> str:
    """Puts a stand-in for a name in the language being spoken. Any other name stays as it is."""
    return tr(_STAND_INS[name]) if name in _STAND_INS else name


@lru_cache(maxsize=8192)
def _plain(name: str) -> str:
    name = visible(name)
    if len(name) > LONGEST:
        name = name[: LONGEST - 1] + "…"
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


@lru_cache(maxsize=8192)
def _escaped(name: str) -> str:
    return literal(_plain(name))


def literal(text: str) -> str:
    """Escapes text so that it makes no markdown, mention, link or emoji."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\N{ZERO WIDTH SPACE}")
