"""A full table's long names and large stacks do not fit a phone in the words that suit three friends."""

import re
from collections.abc import Callable

from bot.games.poker.view import PokerView
from bot.games.scene import Scene
from bot.text.phone import text_height

# The scene, and whether to be terse.
Writer = Callable[[Scene[PokerView], bool], list[str]]

# An escape stays with its letter.
_LETTER = re.compile(r"\\.|.")
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def within(height: int, scene: Scene[PokerView], write: Writer) -> list[str]:
    """In full if that fits, or else tersely, with names cut no shorter than they must be."""
    lines = write(scene, False)
    for longest in (20, 12, 8, 5):
        if text_height("\n".join(lines)) <= height:
            break
        lines = write(with_short_names(scene, longest), True)
    return lines


def with_short_names(scene: Scene[PokerView], longest: int) -> Scene[PokerView]:
    return scene.spelled(lambda name: _cut(name, longest))


def _cut(name: str, longest: int) -> str:
    if name.startswith(_ISOLATE):
        return _ISOLATE + _cut(name[1:-1], longest - 2) + _END_ISOLATE
    letters = _LETTER.findall(name)
    return name if len(letters) <= longest else "".join(letters[: longest - 1]).rstrip() + "…"
