"""The languages that a server or a person can choose."""

from bot.values.catalogues import locales, nearest
from bot.values.language import tr
from bot.values.phrases import language_name
from bot.values.preferences import AUTOMATIC


def choices() -> dict[str, str]:
    """The names of a command's choices, by value."""
    return {locale: language_name(locale) for locale in locales()} | {AUTOMATIC: AUTOMATIC}


def name_of(choice: str) -> str:
    """A choice in words. A locale whose catalogue has been removed is named as what is spoken instead."""
    return tr("automatic", context="language") if choice == AUTOMATIC else language_name(nearest(choice))
