"""How tall a message is in Discord's app on a phone of 390 by 844 px, whose feed shows 560 px of it."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.text.signs import SIGN, bare, on_a_button
from bot.values.phrases import lines
from bot.values.screen import LONGEST_TEXT, Button, Link, Row, Screen, Select

WIDTH, FEED = 310, 560
# The sender's name above a message; a picture of 1,000 by 780; a line of controls.
# A hand's picture is lower than that, and what it saves is left free for a mention under it.
_HEADER, _PICTURE, _CONTROLS = 24, 248, 40
# By how a line begins: the characters that fit across, and its height.
_TYPE = {"-# ": (48, 18), "#": (28, 30), "": (39, 22)}
_HEADING = re.compile(r"^-?#+ ")
_AS_SHOWN = (
    (re.compile(r"<t:\d+:\w>"), "in 90 seconds"),
    # Only a link's brackets are hidden. A domino's are shown.
    (re.compile(r"\[((?:\\.|[^\[\]\\])*)\]\(<https:[^>]*>\)"), r"\1"),
    (re.compile(r"<(?:@&?|#)\d+>"), "@someone"),
    (re.compile(r"[*_`\\\ufe0e\ufe0f]"), ""),
)


def fits(screen: Screen) -> bool:
    # Escapes and mentions make a text longer than it looks.
    return (
        len(screen.text) <= LONGEST_TEXT and _room(screen.text, screen.rows, screen.picture is not None) >= 0
    )


def has_room(text: str, rows: Iterable[Row], picture_height: int) -> bool:
    """Whether a message fits with a picture that is 1,000 px wide and so many tall."""
    return (
        len(text) <= LONGEST_TEXT and _room(text, rows, has_picture=False) >= _PICTURE * picture_height / 780
    )


def with_news(
    heading: str,
    news: Sequence[str],
    ending: Iterable[str | None],
    rows: Iterable[Row],
    *,
    has_picture: bool = False,
    feed: int = FEED,
) -> str:
    """A message's text, with as many of the last lines of its news as leave it within `feed` pixels."""
    below, kept = lines(*ending), list[str]()
    room = _room(lines(heading, below), rows, has_picture) + feed - FEED
    for line in reversed(news):
        if (room := room - text_height(line)) < 0:
            break
        kept.insert(0, line)
    return lines(heading, *kept, below)


def _room(text: str, rows: Iterable[Row], has_picture: bool) -> int:
    return FEED - _HEADER - text_height(text) - _PICTURE * has_picture - rows_height(rows)


def text_height(text: str) -> int:
    return sum(map(_line_height, text.splitlines()))


# Most lines are on several screens, and on the next too.
@lru_cache(maxsize=4096)
def _line_height(line: str) -> int:
    """With each sign as wide as it is at its widest, plain or as an emoji."""
    line = SIGN.sub(lambda sign: bare(sign[0]).ljust(3, "W"), line)
    for markup, shown in _AS_SHOWN:
        line = markup.sub(shown, line)
    across, height = next(size for start, size in _TYPE.items() if line.startswith(start))
    return height * max(1, math.ceil(len(_HEADING.sub("", line)) / across))


def rows_height(rows: Iterable[Row]) -> int:
    return _CONTROLS * sum(1 if isinstance(row, Select) else _lines_of(row) for row in rows)


def _lines_of(row: Iterable[Button | Link]) -> int:
    """Buttons that do not fit across wrap."""
    count, room = 0, 0
    for width in map(_width, row):
        count, room = (count, room - 6 - width) if 6 + width <= room else (count + 1, WIDTH - width)
    return count


def _width(control: Button | Link) -> int:
    width = 24 + 8 * len(control.label)
    if isinstance(control, Link):
        width += 22
    elif control.emoji:
        emoji, label = on_a_button(control.emoji, control.label)
        width = max(width + 22, 24 + 8 * len(label) + 22 * bool(emoji))
    return max(50, width)
