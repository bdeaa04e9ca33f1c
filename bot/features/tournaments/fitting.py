"""Cuts a tournament's lists to what one message can show."""

from collections.abc import Callable, Sequence

from bot.text import phone
from bot.values.language import tr
from bot.values.phrases import listed
from bot.values.screen import Screen


def fullest(showing: Callable[[int], Screen], most: int) -> Screen:
    """Returns the screen with the most items, up to `most`, that still fits a phone."""
    return next(filter(phone.fits, map(showing, range(most, 0, -1))), None) or showing(0)


def some(items: Sequence[str], count: int) -> str:
    """Lists items as "A, B and 5 more". Pairs are parted by commas: "A & B and C & D" reads as a four."""
    if items[count:]:
        # Translators: The last of a list of names, after its "and".
        more = tr("{n} more", "{n} more", context="entrants", n=len(items) - count)
        return listed([*items[:count], more])
    return ", ".join(items) if any(" & " in each for each in items) else listed(items)


def house_rules_line(rules: Sequence[str]) -> str | None:
    return "-# " + tr("House rules: {rules}", rules=" · ".join(rules)) if rules else None
