"""The languages that there are, and their translations, read from `.po` files."""

import gettext
import io
import logging
import re
from codecs import BOM_UTF8
from contextlib import suppress
from functools import cache, lru_cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

ENGLISH = "en-US"
PLUGIN_GROUP = "sevens_club.cogs"

# A blank, or a brace that is not part of one.
_BRACES = re.compile(r"\{\w+\}|[{}]")
log = logging.getLogger(__name__)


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
