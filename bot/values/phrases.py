"""Lists, numbers and lines, as the language being spoken writes them."""

from collections.abc import Iterable
from typing import Literal

from babel.lists import format_list
from babel.numbers import format_decimal

from bot.values.catalogues import customs
from bot.values.language import Phrase, Text, speaking, spoken, tr

# By the rank's class in the language's rules for ordinals. Most languages have only the last.
_ORDINALS = {
    "one": Phrase("{rank}st"),
    "two": Phrase("{rank}nd"),
    "few": Phrase("{rank}rd"),
    "other": Phrase("{rank}th"),
}

CHIPS = Phrase("{n} chip", "{n} chips")


def listed(names: Iterable[Text], conjunction: Literal["and", "or"] = "and") -> str:
    """Reads "A", "A and B", "A, B and C"."""
    style: Literal["standard", "or"] = "or" if conjunction == "or" else "standard"
    return format_list([str(name) for name in names], style, customs(spoken()))


def either(keys: Iterable[str]) -> str:
    """Lists what can be typed, as in "`limit` or `no-limit`"."""
    return listed((f"`{key}`" for key in keys), "or")


def language_name(locale: str) -> str:
    """What a language calls itself: "Deutsch"."""
    with speaking(locale):
        # Translators: Not the word for English, but your own language's name for itself.
        return tr("English", context="own name")


def standalone(name: str) -> str:
    """Gives a suit's or a card's name the capital of a label. Unlike `capitalize`, it keeps "Herz-Bube"."""
    return name[:1].upper() + name[1:]


def figure(number: float, places: int = 0) -> str:
    """Reads "1,250" or, with two places, "0.25"."""
    return format_decimal(round(number, places), f"#,##0.{'0' * places}".rstrip("."), customs(spoken()))


def signed(number: float, places: int = 0) -> str:
    """Reads "+1,250", "−3" or "0"."""
    return ("+" if number > 0 else "−" if number else "") + figure(abs(number), places)


def percent(share: float, places: int = 0) -> str:
    """Reads "25%" for a quarter."""
    return tr("{figure}%", figure=figure(share * 100, places))


def ordinal(rank: int) -> str:
    """Reads "1st", "22nd"."""
    return tr(_ORDINALS.get(customs(spoken()).ordinal_form(rank), _ORDINALS["other"]), rank=rank)


def in_chips(count: int) -> str:
    return tr(CHIPS, n=count)


def in_players(least: int, most: int | None = None) -> str:
    """Reads "4 players" or "2 to 6 players"."""
    if most in (None, least):
        return tr("{n} player", "{n} players", n=least)
    return tr("{least} to {most} players", least=least, most=most)


def labelled(label: Text, value: Text, *, bold: bool = False) -> str:
    """Reads "Pace: Live". French has a space before the colon."""
    if bold:
        return tr("**{label}:** {value}", label=label, value=value)
    return tr("{label}: {value}", label=label, value=value)


def countdown(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def lines(*parts: Text | None) -> str:
    return "\n".join(map(str, filter(None, parts)))
