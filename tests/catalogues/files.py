"""The bot's own `.po` files, as they stand."""

from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

from bot.values.catalogues import locales

FOLDER = Path(__file__).parents[2] / "bot" / "locales"


@cache
def messages(locale):
    with (FOLDER / f"{locale}.po").open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def longest():
    """The language that takes the most letters."""
    return max(
        locales()[1:], key=lambda locale: sum(len(forms(each.string)[-1]) for each in messages(locale))
    )
