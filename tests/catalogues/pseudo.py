"""A language in which every marked letter is Cyrillic, so that whatever is left in English stands out."""

import re
from gettext import NullTranslations
from string import ascii_lowercase
from unittest.mock import patch

import pytest

from bot.features.tables.screens.parts import COMPUTER_NAMES
from bot.render.drawing import caches, lettering
from bot.values import catalogues, language
from bot.values.language import speaking
from bot.values.screen import Select

# The locale that it stands in for. Its lists and dates come from Babel, and are Cyrillic too.
LOCALE = "ru"
_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())
_KEPT = r"(\{\w+\}|`[^`]*`|<[^>]*>)"
_NO_WORDS = re.compile(rf"{_KEPT}|/\w+( [a-z]+)?")
_TITLES = r"UTC|Sevens (Club|Take All)|Euchre|Fan Tan|(Texas )?Hold'em|Triple Red( Hot)? (7s|777)"
# Lettering that is part of a sign, a card or a reel's symbol.
_ART = r"SEVENS CLUB|TRIPLE RED( HOT)? (7s|777)|BAR|BONUS|FREE|WILD|JOKER|HI|LO"
_NAMES = re.compile(rf"\b({_TITLES}|{_ART}|{'|'.join(COMPUTER_NAMES)})\b|(Hi|Lo)🃏")


class _Pseudo(NullTranslations):
    def gettext(self, message):
        parts = re.split(_KEPT, message)
        return "".join(part if n % 2 else part.translate(_CYRILLIC) for n, part in enumerate(parts))

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)

    def npgettext(self, context, one, many, n):
        return self.ngettext(one, many, n)


@pytest.fixture
def pseudo(monkeypatch):
    real, nearest = language.catalogue, language.nearest
    monkeypatch.setattr(language, "catalogue", lambda locale: _Pseudo() if locale == LOCALE else real(locale))
    monkeypatch.setattr(catalogues, "locales", lambda known=catalogues.locales(): (*known, LOCALE))  # noqa: B008
    nearest.cache_clear()
    with speaking(LOCALE):
        yield
    nearest.cache_clear()


def english_in(*texts):
    """The lines that have a Latin word. A single letter is a card's index, or a team's."""
    lines = (line for text in texts for line in (text or "").splitlines())
    return {line for line in lines if re.search(r"[A-Za-z]{2}", _NAMES.sub("", _NO_WORDS.sub("", line)))}


def texts_of(screen):
    yield from (screen.text, screen.text_alone, screen.picture and screen.picture.alt_text)
    for row in screen.rows:
        if isinstance(row, Select):
            yield row.placeholder
            yield from (text for option in row.options for text in (option.label, option.description))
        else:
            yield from (control.label for control in row)


def drawn_words(pictures):
    """The words in pictures, drawn just after their English. So one that a cache kept in English shows."""
    lines, line = set(), lettering._line

    def drawn(picture, locale):
        with speaking(locale):
            image = picture.draw(picture.subject)
        return image if isinstance(image, bytes) else image.tobytes()

    for picture in pictures:
        drawn(picture, catalogues.ENGLISH)
    warm = [drawn(picture, LOCALE) for picture in pictures]
    for cache in caches.CACHES:
        if cache is not caches.LETTERS:
            cache.clear()
    with patch.object(lettering, "_line", lambda words, *rest: lines.add(words) or line(words, *rest)):
        assert [
            each.alt_text for each, was in zip(pictures, warm, strict=True) if drawn(each, LOCALE) != was
        ] == []
    return lines
