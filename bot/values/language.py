"""The language being spoken, and `tr`, which gives a sentence in it. English stands in the code."""

import gettext
import io
import logging
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar, Token
from functools import cache, lru_cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import cast

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal

ENGLISH = "en-US"
PLUGIN_GROUP = "sevens_club.cogs"

_spoken = ContextVar("spoken", default=ENGLISH)
# A blank, or a brace that is not part of one.
_BRACES = re.compile(r"\{\w+\}|[{}]")
log = logging.getLogger(__name__)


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


@lru_cache(maxsize=64)
def nearest(locale: str) -> str:
    """One of `locales()`: the same, or another of its language as `es-ES` is for `es-419`, or English."""
    alike = (each for each in locales() if each.split("-")[0] == locale.split("-")[0])
    return locale if locale in locales() else next(alike, ENGLISH)


@cache
def locales() -> tuple[str, ...]:
    """English, and each locale that has a file in `bot/locales`."""
    return ENGLISH, *sorted({file.stem for file in _files("bot", "*") if _names_a_locale(file)} - {ENGLISH})


@cache
def customs(locale: str) -> Locale:
    """How a language writes numbers, lists and dates."""
    # Our English is British, with no comma before "and".
    return Locale.parse("en-GB" if locale == ENGLISH else locale, sep="-")


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    """A language's translations: the bot's own, and then each plug-in's. They are compiled as they load."""
    translations = gettext.NullTranslations()
    plugins = sorted({each.module.split(".")[0] for each in metadata.entry_points(group=PLUGIN_GROUP)})
    for file in (file for package in ("bot", *plugins) for file in _files(package, locale)):
        try:
            translations.add_fallback(_compiled(file))
        except (OSError, ValueError, LookupError, PoFileError) as error:
            log.error("%s cannot be read, so it is not used. It must be a .po file in UTF-8: %s", file, error)
    return translations


def _compiled(file: Path) -> gettext.GNUTranslations:
    messages = read_po(file.read_bytes().removeprefix(BOM_UTF8).splitlines(), abort_invalid=True)
    for message in messages:
        if message.id and not message.fuzzy and has_wrong_blanks(message):
            log.error(
                "%s, line %s: its blanks are not those of the English, so it is not used.",
                file,
                message.lineno,
            )
            message.flags.add("fuzzy")
    write_mo(compiled := io.BytesIO(), messages)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def has_wrong_blanks(message: Message) -> bool:
    """Whether a translation lacks one of the English blanks, or has another. A singular may spell its `n`."""
    english, theirs = (
        [set(_BRACES.findall(form)) for form in ([text] if isinstance(text, str) else text or ()) if form]
        for text in (message.id, message.string)
    )
    number = {"{n}"} if message.pluralizable else set()
    least, most = (english[0] & english[-1]) - number, english[0] | english[-1] | number
    return bool(theirs) and not (english[-1] <= theirs[-1] and all(least <= each <= most for each in theirs))


def _files(package: str, locale: str) -> list[Path]:
    """Finds a package's catalogues without importing it, since a plug-in's import may fail."""
    folders = (spec.submodule_search_locations or ()) if (spec := find_spec(package)) else ()
    return [file for folder in folders for file in Path(folder).glob(f"locales/{locale}.po")]


def _names_a_locale(file: Path) -> bool:
    with suppress(UnknownLocaleError):
        if re.fullmatch(r"[a-z]{2}(-[A-Z]{2}|-419)?", file.stem) and customs(file.stem):
            return True
    log.warning("%s is not named after one of Discord's locales, as pt-BR.po is, so it is not used.", file)
    return False


def _written(value: object, locale: str) -> object:
    if type(value) is tuple:
        return format_list([str(each) for each in value], locale=customs(locale))
    return _thousands(value, locale) if type(value) is int else value


@lru_cache(maxsize=4096)
def _thousands(number: int, locale: str) -> str:
    return f"{number:,}" if locale == ENGLISH else format_decimal(number, locale=customs(locale))
