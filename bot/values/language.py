"""The language being spoken, and `tr`, which gives a sentence in it. English stands in the code."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar, Token
from functools import lru_cache
from typing import cast

from babel.lists import format_list
from babel.numbers import format_decimal

from bot.values.catalogues import ENGLISH, catalogue, customs, nearest

_spoken = ContextVar("spoken", default=ENGLISH)


class Phrase:
    """`tr`'s arguments, kept until the reader is known. `str`, `tr` or a blank puts it in their language."""

    __slots__ = ("blanks", "context", "message", "plural")

    def __init__(self, message: str, plural: str = "", /, *, context: str = "", **blanks: object) -> None:
        self.message, self.plural, self.context, self.blanks = message, plural, context, blanks

    def __str__(self) -> str:
        return tr(self)

    def __repr__(self) -> str:
        return f"Phrase({self.message!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and all(
            getattr(self, name) == getattr(other, name) for name in self.__slots__
        )

    def __hash__(self) -> int:
        return hash(self.message)


# Words that are shown later, perhaps to several readers. A plain string is shown as it is.
Text = str | Phrase


def tr(message: Text, plural: str = "", /, *, context: str = "", **blanks: object) -> str:
    """Returns a sentence in the language being spoken, with its `{blanks}` filled.

    With a plural, the blank `n` chooses the form. `context` tells apart two meanings of the same English.
    A whole number is written in thousands, so a year or an id must come as a string. A tuple is listed.
    """
    if isinstance(message, Phrase):
        return tr(message.message, message.plural, context=message.context, **(message.blanks | blanks))
    locale = _spoken.get()
    translations = catalogue(locale)
    if plural:
        args = message, plural, abs(cast("int", blanks["n"]))
        text = translations.npgettext(context, *args) if context else translations.ngettext(*args)
    else:
        text = translations.pgettext(context, message) if context else translations.gettext(message)
    return text.format_map({name: _written(value, locale) for name, value in blanks.items()})


def spoken() -> str:
    """The locale of the language being spoken."""
    return _spoken.get()


def speak(locale: str) -> Token[str]:
    """Has this task, and any that it starts, speak one of Discord's locales as nearly as it can."""
    return _spoken.set(nearest(locale))


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    """Like `speak`, for the length of a block."""
    token = speak(locale)
    try:
        yield
    finally:
        _spoken.reset(token)


def _written(value: object, locale: str) -> object:
    if type(value) is tuple:
        return format_list([str(each) for each in value], locale=customs(locale))
    return _thousands(value, locale) if type(value) is int else value


@lru_cache(maxsize=4096)
def _thousands(number: int, locale: str) -> str:
    return f"{number:,}" if locale == ENGLISH else format_decimal(number, locale=customs(locale))
